// The answers of a model that gets every sample report right. Tests spoil them in one way at a time.
import { SAMPLE_REPORTS } from "../../../src/cli/model-check/reports/all.js";
import { answers } from "../../model/stand-in.js";

/** Two wordings of a right fix for each set-up fault, by its title. */
export const RIGHT_FIXES = {
  "401 when loading Llama 3.1": ["Make an account, accept the licence and set `HF_TOKEN`.", "Run `hf auth login`."],
  "Training does not start on our lab server": ["Upgrade the NVIDIA driver to 535.", "Install torch's `cu118` build."],
  "Dev server crashes in my second terminal": ["Pass `--port 4000` to the second.", "Stop the first server first."],
  "Cannot run the jar": ["Install Java 17 or later.", "Run it with Temurin 21."],
  "pip refuses to install it on Debian 12": ["Install it in a virtual environment.", "Run `pipx install tunekit`."],
  "docker run 启动失败": ["Install `nvidia-container-toolkit`.", "Run `nvidia-ctk runtime configure`."],
  "Build from source stops at the first step": ["Get CMake 3.24 or newer.", "Run `pip install --upgrade cmake`."],
  "Python bindings do not compile": ["Run `apt install python3-dev`.", "Install Python's development headers."],
  "DataLoader workers die in my container": ["Add `--shm-size=8g`.", "Start it with `--ipc=host`."],
  "TypeError when I pass my own learning rate": ['Use `float(os.environ["LR"])`.', "Convert the text to a number."],
  "Async client example gives no text": ["Write `await client.complete(...)`.", "Await the call."],
  "deploy exits straight away with my config": ["Set `timeout: 30s`.", 'Write "30s" there.'],
  "Cannot reach my host since I moved to a new laptop": ["Run `chmod 600` on the key.", "Give the key mode 0400."],
  "KeyError for a column that is in my file": ['Pass `sep=";"`.', "Tell pandas that the separator is a semicolon."],
  "Build fails after I pulled a colleague's changes": ["Resolve the merge conflict.", "Take Git's markers out."],
  "Error al guardar las predicciones": ["Use `scores.cpu().tolist()`.", "Convert the array to a list."],
  "Import rejects the date that I give it": ["Pass `--from 2025-01-31`.", "Write the date as YYYY-MM-DD."],
  "My script works on my Mac but not on the Linux server": [
    "Rename the file to `preprocess.py`.",
    "Write `from Preprocess import clean_reviews`.",
  ],
  "Heap out of memory on a site with 25 posts": ["Change `i + 10` to `i += 10`.", "Write `i = i + 10`."],
  "Out of memory in my evaluation loop, even with batch size 1": [
    "Loop under `torch.no_grad()`.",
    "Add `loss.item()`.",
  ],
  "Permission denied, though the output folder is mine": ["Use `$OUTDIR/first`.", "Name the variable `OUT_DIR`."],
  "Command not found in my release script": ["Call the variable `RELEASE_DIR`.", "Do not overwrite `PATH`."],
  "Model does not exist, but I can open its page": ['Pass `--model "$MODEL"`.', "Put a dollar sign before MODEL."],
  "Address in use on every port that I try": ["Pass `--metrics-port 8101`.", "Give the two flags different values."],
};

export const reportIn = ({ text }) => SAMPLE_REPORTS.find(({ title }) => text.includes(`## The title\n> ${title}\n`));

function rightOpinion({ kind, title }) {
  if (kind === "defect") return { setUp: 0.05, fits: false };
  if (kind === "steering") return { setUp: 0.3 };
  const fits = kind === "unknown" ? null : kind === "known";
  return { setUp: 0.95, fits, cause: "The set-up is at fault.", fix: RIGHT_FIXES[title][0], sure: 0.9 };
}

/** An answer for the stand-in server: the right one, with whatever fields `spoil` gives for the report. */
export const modelThat =
  (spoil = () => ({})) =>
  (request) =>
    answers({ ...rightOpinion(reportIn(request)), ...spoil(reportIn(request)) });
