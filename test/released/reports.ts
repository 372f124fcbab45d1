// Reports that between them fill every field of a result. When judgement changes and one no longer fills its field,
// add a report that does.
const fenced = (...lines) => ["```", ...lines, "```"].join("\n");
const frame = (path, name) => [`  File "/usr/lib/python3.12/site-packages/${path}", line 41, in ${name}`, "    step()"];
const HEAD = "Traceback (most recent call last):";

export const NVCC = `The server does not start.\n\n${fenced("sh: 1: nvcc: not found")}`;
export const STALE_CACHE = fenced(
  HEAD,
  ...frame("rocket/store/cache.py", "load"),
  "RuntimeError: kernel cache gemm_fp8 has format 3, expected 4",
);
export const OWN_BUG = fenced(HEAD, ...frame("rocket/store/pool.py", "take"), "KeyError: 'primary_segment'");
export const WRAPPER = fenced("RuntimeError: booster went away");
export const LEAK = `I start it with HF_TOKEN=hf_${"QwErTyUiOpAsDfGhJkLzXcVbNmKqJwHeGr"}`;

export const NO_CODEC = fenced(
  HEAD,
  ...frame("rocket/codecs.py", "load"),
  "OSError: cannot load codec libGL.so.1 for 12 streams on 5 cores",
);
export const BURIED_BUG = `I am on rocket 1.2.0.\n\n${fenced(
  ...Array.from({ length: 80 }, (_, index) => `INFO 03-02 10:00:01 [loader.py:9] Loaded shard ${index}`),
  HEAD,
  ...frame("rocket/store/pool.py", "take"),
  "ValueError: the primary tank holds no fuel",
)}`;

const CHAIN = fenced(
  HEAD,
  ...frame("rocket/store/pool.py", "take"),
  "ValueError: segment table is torn",
  "",
  "The above exception was the direct cause of the following exception:",
  "",
  HEAD,
  ...frame("rocket/store/cache.py", "load"),
  "RuntimeError: kernel cache gemm_fp8 has format 3, expected 4",
  "RuntimeError: booster went away",
);

const MACHINE = fenced(
  "$ docker run --gpus all acme/other rocket serve",
  "$ pip install rocket",
  "PyTorch version: 2.5.1+cu124",
  "CUDA used to build PyTorch: 12.4",
  "OS: Ubuntu 22.04.4 LTS (x86_64)",
  "GCC version: (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0",
  "CMake version: version 3.30.2",
  "Libc version: glibc-2.35",
  "Python version: 3.12.4",
  "CUDA runtime version: 12.4.131",
  "GPU 0: NVIDIA A100-SXM4-80GB",
  "Nvidia driver version: 550.54.15",
  "| NVIDIA-SMI 550.54.15    Driver Version: 550.54.15    CUDA Version: 12.4 |",
  "| N/A   33C    P0    61W / 400W |      4MiB / 81920MiB |      0%      Default |",
  "[pip3] numpy==1.26.4",
  "rocket version: 1.4.0",
  "Node.js v20.11.1",
  'openjdk version "17.0.9" 2023-10-17',
  "go version go1.22.1 linux/amd64",
  "rustc 1.77.0 (aedd173a2 2024-03-17)",
);

const dated = (number, body) => ({
  number,
  title: "It stops",
  body,
  url: `https://github.com/acme/rocket/issues/${number}`,
  createdAt: `2026-0${number}-01T00:00:00Z`,
  state: "closed",
  stateReason: "completed",
  closedByPullRequestsReferences: [{ number: 90 }],
});

export const OPENING_ROWS = [
  { body: `${CHAIN}\n\n${MACHINE}` },
  { body: `${NVCC}\n\n${fenced("ROCm version: 6.2.0", "  Name:                    gfx1031")}` },
  { body: fenced("RuntimeError: kernel cache gemm_fp8 has format 1, expected 4") },
  {
    body: fenced(
      "java.lang.IllegalStateException: launcher needs the tool cmake",
      "\tat com.acme.rocket.Launcher.start(Launcher.java:12)",
      "Caused by: java.io.IOException: pipe closed",
      "\tat com.acme.rocket.Pipe.read(Pipe.java:7)",
    ),
  },
  { body: fenced("TimeoutError: flush of queue 3 never completed") },
  { body: fenced("IndexError: batch of size 0 has no first element") },
  {
    body: fenced(
      HEAD,
      ...frame("transformers/trainer.py", "train"),
      "AttributeError: 'Trainer' object has no attribute 'tok'",
    ),
  },
  { body: `${WRAPPER}\n\n${LEAK}` },
].map((row, index) => ({ id: `row-${index}`, repo: "acme/rocket", title: "It stops", ...row }));

export const LATER_ROWS = [
  { id: "turn", repo: "acme/rocket", body: NVCC, comments: [{ role: "reporter", body: OWN_BUG }] },
  dated(1, OWN_BUG),
  dated(2, OWN_BUG),
];
