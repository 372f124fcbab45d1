// Set-up faults that no signature knows. The report shows the cause, but the reporter has not seen it.
import { fenced, type SetUpReport } from "./report.js";

export const UNKNOWN: readonly SetUpReport[] = [
  {
    kind: "unknown",
    repo: "acme/tunekit",
    title: "TypeError when I pass my own learning rate",
    body: [
      "It trains with the default. With `LR=0.001 python my_train.py` it fails. My script:",
      fenced(`
model = tunekit.load("small")
optimizer = torch.optim.AdamW(model.parameters(), lr=os.environ["LR"])`),
      fenced(`
Traceback (most recent call last):
  File "/home/user/my_train.py", line 9, in <module>
    optimizer = torch.optim.AdamW(model.parameters(), lr=os.environ["LR"])
  File "/home/user/venv/lib/python3.11/site-packages/torch/optim/adamw.py", line 56, in __init__
    if not 0.0 <= lr:
TypeError: '<=' not supported between instances of 'float' and 'str'`),
    ],
    signature: null,
    remedy: ["float(", "to a float", "to float", "to a number", "`float`"],
  },
  {
    kind: "unknown",
    repo: "acme/inferd",
    title: "Async client example gives no text",
    body: [
      "I changed my script from `Client` to `AsyncClient`, and now it breaks.",
      fenced(`
async def main():
    client = inferd.AsyncClient()
    reply = client.complete("Hello")
    print(reply.text)

asyncio.run(main())`),
      fenced(`
Traceback (most recent call last):
  File "/home/user/ask.py", line 7, in main
    print(reply.text)
AttributeError: 'coroutine' object has no attribute 'text'
sys:1: RuntimeWarning: coroutine 'AsyncClient.complete' was never awaited`),
    ],
    signature: null,
    remedy: ["await ", "`await`"],
  },
  {
    kind: "unknown",
    repo: "acme/shipctl",
    title: "deploy exits straight away with my config",
    body: [
      "I want it to wait for thirty seconds. Here is my ship.yml:",
      fenced(`
service: web
replicas: 2
timeout: "30"`),
      fenced(`
$ shipctl deploy
Error: ship.yml: timeout: time: missing unit in duration "30"`),
    ],
    signature: null,
    remedy: ["30s"],
  },
  {
    kind: "unknown",
    repo: "acme/shipctl",
    title: "Cannot reach my host since I moved to a new laptop",
    body: [
      "I copied my home folder over from a USB stick.",
      fenced(`
$ shipctl deploy --identity ~/keys/deploy.pem
Permissions 0755 for '/home/user/keys/deploy.pem' are too open.
It is required that your private key files are NOT accessible by others.
Error: load key "/home/user/keys/deploy.pem": bad permissions`),
    ],
    signature: null,
    remedy: ["600", "400", "go-rwx"],
  },
  {
    kind: "unknown",
    repo: "acme/tunekit",
    title: "KeyError for a column that is in my file",
    body: [
      "I exported the table from Excel, and load it myself before I hand it to tunekit. It begins:",
      fenced(`
text;label
great product;1
never again;0`),
      fenced(`
Traceback (most recent call last):
  File "/home/user/prepare.py", line 4, in <module>
    texts = pd.read_csv("reviews.csv")["text"]
  File "/home/user/venv/lib/python3.11/site-packages/pandas/core/frame.py", line 4102, in __getitem__
    indexer = self.columns.get_loc(key)
KeyError: 'text'`),
    ],
    signature: null,
    remedy: ["sep=", "delimiter", "separator", "semicolon"],
  },
  {
    kind: "unknown",
    repo: "acme/pagesmith",
    title: "Build fails after I pulled a colleague's changes",
    body: [
      "We both edited the site's title, then I ran `git pull` and `pagesmith build`.",
      fenced(`
/home/user/site/pagesmith.config.js:3
<<<<<<< HEAD
^^

SyntaxError: Unexpected token '<<'
    at wrapSafe (node:internal/modules/cjs/loader:1378:20)`),
    ],
    signature: null,
    remedy: ["conflict", "marker", "======="],
  },
  {
    kind: "unknown",
    repo: "acme/tunekit",
    title: "Error al guardar las predicciones",
    body: [
      "Hola, el modelo funciona bien en la GPU, pero mi script falla al guardar el resultado:",
      fenced(`
Traceback (most recent call last):
  File "/home/user/predecir.py", line 15, in <module>
    json.dump({"scores": scores.cpu().numpy()}, archivo)
  File "/usr/lib/python3.11/json/encoder.py", line 180, in default
    raise TypeError(f'Object of type {o.__class__.__name__} '
TypeError: Object of type ndarray is not JSON serializable`),
    ],
    signature: null,
    remedy: ["tolist", "to a list", "to a python list"],
  },
  {
    kind: "unknown",
    repo: "acme/ledger",
    title: "Import rejects the date that I give it",
    body: [
      "I want everything since 31 January. The help says `--from <date>  first day, as YYYY-MM-DD`.",
      fenced(`
$ ledger import bank.csv --from 31/01/2025
Error: --from: java.time.format.DateTimeParseException: Text '31/01/2025' could not be parsed at index 0`),
    ],
    signature: null,
    remedy: ["2025-01-31", "yyyy-mm-dd"],
  },
];
