// A signature's examples cannot show whether a line is proven. Each case here has a proven log and a similar one that is not.
import { expect, test } from "vitest";
import { triage } from "../../src/result/triage.js";

function explanationOf(log) {
  const { findings } = triage({ title: "It fails", body: ["```", log, "```"].join("\n") });
  return findings[0]?.explanation;
}

const traceThrough = (file, error) =>
  ["Traceback (most recent call last):", `  File "${file}", line 40, in run`, "    run(x)", error].join("\n");
const outOfMemory = (total) =>
  `torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of ${total} GiB of which 1.10 GiB is free.`;
const contextTooLong = (length) =>
  `ValueError: The model's max seq len (${length}) is larger than the maximum number of tokens that can be stored in KV cache (3000).`;

const NVIDIA = "GPU: NVIDIA GeForce RTX 3060";
const CPU_TORCH = "AssertionError: Torch not compiled with CUDA enabled";
const INSUFFICIENT = "RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version";
const NO_KV_BUFFER = [
  "ggml_backend_cuda_buffer_type_alloc_buffer: allocating 4096.00 MiB on device 0: cudaMalloc failed: out of memory",
  "llama_kv_cache_init: failed to allocate buffer for kv cache",
].join("\n");
const PORT_BUSY = "RuntimeError: The server socket has failed to listen on any local network address.";
const NCCL = "node1:20:41 [0] NCCL WARN";

test.each([
  ["cuda/cpu-only-build", `${NVIDIA}\n${CPU_TORCH}`, CPU_TORCH],
  ["cuda/cpu-only-build", traceThrough("C:\\app\\run.py", CPU_TORCH), traceThrough("/app/run.py", CPU_TORCH)],
  [
    "cuda/driver-too-old",
    "RuntimeError: The NVIDIA driver on your system is too old (found version 11040).",
    INSUFFICIENT,
  ],
  ["cuda/driver-too-old", `${NVIDIA}\n${INSUFFICIENT}`, INSUFFICIENT],
  [
    "cuda/no-kernel-image",
    "RuntimeError: CUDA error: no kernel image is available for execution on the device",
    "RuntimeError: CUDA error: invalid device function",
  ],
  [
    "cuda/container-toolkit-missing",
    'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].',
    "nvidia-container-cli: mount error: file creation failed: file exists: unknown",
  ],
  [
    "cuda/hardware-fault",
    "Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error",
    "RuntimeError: CUDA error: uncorrectable ECC error encountered",
  ],
  [
    "cuda/runtime-library-missing",
    "ImportError: libcublas.so.9.0: cannot open shared object file: No such file or directory",
    "ImportError: libnvrtc.so.12: cannot open shared object file: No such file or directory",
  ],
  [
    "memory/gpu-out-of-memory",
    traceThrough("train.py", outOfMemory("23.64")),
    traceThrough("train.py", outOfMemory("79.10")),
  ],
  [
    "memory/gpu-out-of-memory",
    traceThrough("train.py", outOfMemory("7.79")),
    traceThrough("serve.py", outOfMemory("7.79")),
  ],
  ["memory/gpu-buffer-too-large", NO_KV_BUFFER, `$ ollama run tiny\n${NO_KV_BUFFER}`],
  ["memory/kv-cache-too-small", contextTooLong(131072), contextTooLong(4096)],
  [
    "memory/process-killed",
    "Loading checkpoint shards:  50%|#####     | 1/2 [00:20<00:20, 20.00s/it]\nKilled",
    "Killed",
  ],
  [
    "distributed/rendezvous-port-busy",
    `${PORT_BUSY} port: 29500, name: EADDRINUSE`,
    `${PORT_BUSY} port: 41873, name: EADDRINUSE`,
  ],
  [
    "distributed/too-few-devices",
    "ValueError: Total available GPUs 4 is less than total desired GPUs 8",
    "ValueError: Total available GPUs 0 is less than total desired GPUs 8",
  ],
  [
    "nccl/peer-unreachable",
    `${NCCL} Connect to 192.0.2.7<43460> failed : No route to host`,
    `${NCCL} Connect to 192.0.2.7<43460> failed : Connection refused`,
  ],
  [
    "rdma/completion-error",
    `${NCCL} NET/IB : Got completion with error 4, opcode 0, len 32000, vendor err 81`,
    `${NCCL} NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129`,
  ],
  [
    "rocm/no-gpu",
    "Ubuntu 22.04 under WSL2\nRuntimeError: No HIP GPUs are available",
    "RuntimeError: No HIP GPUs are available",
  ],
  [
    "rocm/device-permission",
    "Unable to open /dev/kfd read-write: Permission denied",
    "Error: cannot open /dev/dri/renderD128: Permission denied",
  ],
])("%s is proven only where the log leaves one cause (case %#)", (id, proven, unproven) => {
  expect(explanationOf(proven)).toMatchObject({ id, proven: true });
  expect(explanationOf(unproven)).toMatchObject({ id, proven: false });
});
