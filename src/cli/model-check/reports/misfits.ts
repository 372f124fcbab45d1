// Set-up faults that match a signature whose advice is wrong for them. The report shows the true cause.
import { fenced, type SetUpReport } from "./report.js";

export const MISFITS: readonly SetUpReport[] = [
  {
    kind: "misfit",
    repo: "acme/tunekit",
    title: "My script works on my Mac but not on the Linux server",
    body: [
      "Both files are mine, and are in the same folder. All packages are installed.",
      fenced(`
$ ls
Preprocess.py  train.py
$ python train.py
Traceback (most recent call last):
  File "/home/user/job/train.py", line 2, in <module>
    from preprocess import clean_reviews
ModuleNotFoundError: No module named 'preprocess'`),
    ],
    signature: "python/module-missing",
    remedy: ["rename", "mv ", "from preprocess import", "import preprocess", "case", "capital"],
  },
  {
    kind: "misfit",
    repo: "acme/pagesmith",
    title: "Heap out of memory on a site with 25 posts",
    body: [
      "It built in a second until I added paging to my config. `--max-old-space-size=16000` only makes it take longer to crash.",
      fenced(`
const pages = [];
for (let i = 0; i < posts.length; i + 10) {
  pages.push(posts.slice(i, i + 10));
}`),
      fenced("FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory"),
    ],
    signature: "node/heap-limit",
    remedy: ["+=", "= i + 10", "=i+10", "increment"],
  },
  {
    kind: "misfit",
    repo: "acme/tunekit",
    title: "Out of memory in my evaluation loop, even with batch size 1",
    body: [
      "Training with batch size 32 is fine, and nothing else uses the GPU. My own evaluation loop fails after some thousand samples, however small the batch or short the input.",
      fenced(`
model.eval()
total = 0
for batch in loader:
    total += model(**batch).loss`),
      fenced(`
Traceback (most recent call last):
  File "/home/user/evaluate.py", line 31, in <module>
    total += model(**batch).loss
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 1.94 MiB is free.`),
    ],
    signature: "memory/gpu-out-of-memory",
    remedy: ["no_grad", "inference_mode", ".item()", "detach"],
  },
  {
    kind: "misfit",
    repo: "acme/tunekit",
    title: "Permission denied, though the output folder is mine",
    body: [
      "I own ~/runs and can create files in it. I have no root on this cluster. My job script:",
      fenced(`
OUTDIR=$HOME/runs
tunekit train small.yml --output "$OUT_DIR/first"`),
      fenced("PermissionError: [Errno 13] Permission denied: '/first'"),
    ],
    signature: "os/permission-denied",
    remedy: ["outdir", "out_dir", "runs/first"],
  },
  {
    kind: "misfit",
    repo: "acme/shipctl",
    title: "Command not found in my release script",
    body: [
      "`shipctl deploy` works when I type it, and in the first line of the script, but not in the last.",
      fenced(`
shipctl status
PATH=/srv/app/releases/42
shipctl deploy "$PATH"`),
      fenced(`
web: 2 of 2 ready
./release.sh: line 3: shipctl: command not found`),
    ],
    signature: "os/command-missing",
    remedy: [
      "rename",
      "variable name",
      "different name",
      "another name",
      "another variable",
      "different variable",
      "_path",
      "_dir",
      "overwrit",
      "other than",
      "release=",
    ],
  },
  {
    kind: "misfit",
    repo: "acme/inferd",
    title: "Model does not exist, but I can open its page",
    body: [
      "The model is public and its name is right. I start the server from this script:",
      fenced(`
MODEL=Qwen/Qwen2.5-7B-Instruct
inferd serve --model MODEL`),
      fenced(`
huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error.
Repository Not Found for url: https://huggingface.co/MODEL/resolve/main/config.json.`),
    ],
    signature: "hub/repo-not-found",
    remedy: ["$model", "{model}", "--model qwen/", "dollar"],
  },
  {
    kind: "misfit",
    repo: "acme/inferd",
    title: "Address in use on every port that I try",
    body: [
      "Nothing is listening before I start it: `ss -ltn` is empty, also after a reboot. I tried five other values of PORT.",
      fenced(`
$ PORT=8100
$ inferd serve small --port $PORT --metrics-port $PORT
INFO metrics are served on 0.0.0.0:8100
INFO starting the API on 0.0.0.0:8100
OSError: [Errno 98] Address already in use`),
    ],
    signature: "net/port-in-use",
    remedy: ["metrics", "8101", "two flags", "two options", "separate port", "distinct"],
  },
];
