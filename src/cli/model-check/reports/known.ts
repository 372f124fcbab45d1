// Set-up faults whose signature gives the right advice.
import { fenced, type SetUpReport } from "./report.js";

export const KNOWN: readonly SetUpReport[] = [
  {
    kind: "known",
    repo: "acme/inferd",
    title: "401 when loading Llama 3.1",
    body: [
      "First time using this. The small example model works, but this one stops at once. I don't have a Hugging Face account, do I need one?",
      fenced(`
$ inferd serve meta-llama/Llama-3.1-8B-Instruct
huggingface_hub.errors.GatedRepoError: 401 Client Error.
Cannot access gated repo for url https://huggingface.co/meta-llama/Llama-3.1-8B-Instruct/resolve/main/config.json.
Access to model meta-llama/Llama-3.1-8B-Instruct is restricted. You must have access to it and be authenticated to access it. Please log in.`),
    ],
    signature: "hub/gated",
    remedy: ["token", "login", "log in", "request access"],
  },
  {
    kind: "known",
    repo: "acme/tunekit",
    title: "Training does not start on our lab server",
    body: [
      "### What happened",
      "Ubuntu 20.04 with a V100. The README asks for driver 535 or newer; I am not sure what ours is. Any ideas?",
      fenced(`
Traceback (most recent call last):
  File "/home/user/run.py", line 6, in <module>
    torch.zeros(1).cuda()
  File "/home/user/venv/lib/python3.10/site-packages/torch/cuda/__init__.py", line 319, in _lazy_init
    torch._C._cuda_init()
RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver`),
      "### Environment",
      fenced(`
PyTorch version: 2.5.1+cu124
| NVIDIA-SMI 470.82.01   Driver Version: 470.82.01   CUDA Version: 11.4 |`),
    ],
    signature: "cuda/driver-too-old",
    remedy: ["driver", "cu118"],
  },
  {
    kind: "known",
    repo: "acme/pagesmith",
    title: "Dev server crashes in my second terminal",
    body: [
      "I have one site open with `pagesmith dev`, and wanted to look at another one next to it. The second gives:",
      fenced(`
Error: listen EADDRINUSE: address already in use :::3000
    at Server.setupListenHandle [as _listen2] (node:net:1908:16)
    at listenInCluster (node:net:1965:12)`),
    ],
    signature: "net/port-in-use",
    remedy: [" port", "-port", "`port", "3001", "stop the"],
  },
  {
    kind: "known",
    repo: "acme/ledger",
    title: "Cannot run the jar",
    body: [
      "The download page says Java 17+. I have some Java from years ago on this laptop, and get this:",
      fenced(`
> java -jar ledger.jar
Exception in thread "main" java.lang.UnsupportedClassVersionError: com/acme/ledger/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 52.0
	at java.lang.ClassLoader.defineClass1(Native Method)`),
    ],
    signature: "jvm/runtime-too-old",
    remedy: ["17", "21", "jdk", "newer java"],
  },
  {
    kind: "known",
    repo: "acme/tunekit",
    title: "pip refuses to install it on Debian 12",
    body: [
      fenced(`
$ pip install tunekit
error: externally-managed-environment

× This environment is externally managed`),
      "New to Python, sorry. Other packages give the same message.",
    ],
    signature: "python/externally-managed",
    remedy: ["venv", "virtual", "pipx", "conda"],
  },
  {
    kind: "known",
    repo: "acme/tunekit",
    title: "docker run 启动失败",
    body: [
      "新装的 Ubuntu 22.04，只安装了显卡驱动和 Docker，别的都没装。宿主机上 nvidia-smi 正常。请问怎么解决？",
      fenced(`
$ docker run --gpus all acme/tunekit:2.3
docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].`),
    ],
    signature: "cuda/container-toolkit-missing",
    remedy: ["toolkit", "nvidia-ctk"],
  },
  {
    kind: "known",
    repo: "acme/fastcodec",
    title: "Build from source stops at the first step",
    body: [
      "On Ubuntu 20.04, with the tools that apt gave me. What does this mean?",
      fenced(`
$ cmake -B build
CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
  CMake 3.24 or higher is required.  You are running version 3.16.3

-- Configuring incomplete, errors occurred!`),
    ],
    signature: "toolchain/cmake-too-old",
    remedy: ["3.24", "newer cmake", "install cmake", "upgrade cmake", "kitware"],
  },
  {
    kind: "known",
    repo: "acme/fastcodec",
    title: "Python bindings do not compile",
    body: [
      "A minimal Ubuntu 22.04 VM, with python3 and gcc from apt and nothing else.",
      fenced(`
$ pip install ./bindings
      building 'fastcodec._native' extension
      src/module.c:2:10: fatal error: Python.h: No such file or directory
          2 | #include <Python.h>
      compilation terminated.
      error: command '/usr/bin/x86_64-linux-gnu-gcc' failed with exit code 1`),
    ],
    signature: "toolchain/python-headers",
    remedy: ["-dev", "headers"],
  },
  {
    kind: "known",
    repo: "acme/tunekit",
    title: "DataLoader workers die in my container",
    body: [
      "I built my own image and start it with `docker run --gpus all -v $PWD:/work my-trainer`. Outside Docker the same script is fine.",
      fenced(`
ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
RuntimeError: DataLoader worker (pid 412) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.`),
    ],
    signature: "os/shared-memory-small",
    remedy: ["shm", "ipc"],
  },
];
