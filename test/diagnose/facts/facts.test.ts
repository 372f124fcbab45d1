import { describe, expect, it } from "vitest";
import { readFacts } from "../../../src/diagnose/facts/read.js";
import { withProjectVersion } from "../../../src/diagnose/facts/version.js";
import { inferProject } from "../../../src/diagnose/ownership/project.js";
import { readLog } from "../../../src/log/read.js";
import { fenced } from "../fixtures.js";

const factsOf = (...lines) => readFacts(readLog(lines.join("\n")).lines);

describe("facts", () => {
  it("reads collect_env", () => {
    const facts = factsOf(
      "Collecting environment information...",
      "OS                           : Ubuntu 22.04.5 LTS (aarch64)",
      "GCC version                  : (Ubuntu 11.4.0-1ubuntu1~22.04.3) 11.4.0",
      "CMake version                : Could not collect",
      "Libc version                 : glibc-2.35",
      "PyTorch version              : 2.4.0+cu121",
      "ROCM used to build PyTorch   : N/A",
      "Python version               : 3.12.3 (main, Mar  4 2025) [GCC 11.4.0] (64-bit runtime)",
      "CUDA runtime version         : 12.4.131",
      "GPU models and configuration :",
      "GPU 0: NVIDIA A100-SXM4-80GB",
      "GPU 1: NVIDIA A100-SXM4-80GB",
      "Nvidia driver version        : 470.82.01",
      "[pip3] flashinfer_python==0.6.4",
      "[conda] numpy                     1.26.4                   pypi_0    pypi",
      "vLLM Version: 0.6.1.post2@9ba0817",
    );
    expect(withProjectVersion(facts, inferProject("vllm-project/vllm"))).toMatchObject({
      os: "linux",
      distro: "ubuntu",
      arch: "aarch64",
      gcc: "11.4.0",
      glibc: "2.35",
      torch: "2.4.0+cu121",
      torchCuda: "12.1",
      python: "3.12.3",
      cudaToolkit: "12.4.131",
      gpu: "NVIDIA A100-SXM4-80GB",
      gpuCount: "2",
      computeCapability: "8.0",
      driver: "470.82.01",
      driverCuda: "11.4",
      project: "0.6.1.post2",
      packages: { "flashinfer-python": "0.6.4", numpy: "1.26.4" },
    });
    expect(facts).not.toHaveProperty("cmake");
    expect(facts).not.toHaveProperty("rocm");
  });

  it("reads check_env", () => {
    expect(
      factsOf(
        "Python: 3.10.12 (main, Feb  4 2025) [GCC 11.4.0]",
        "GPU 0,1,2,3: NVIDIA H20",
        "GPU 0,1,2,3 Compute Capability: 9.0",
        "NVCC: Cuda compilation tools, release 12.4, V12.4.131",
        "CUDA Driver Version: 535.161.08",
        "PyTorch: 2.5.1+cu124",
        "sgl_kernel: 0.0.5.post3",
        "vllm: Module Not Found",
      ),
    ).toMatchObject({
      gpu: "NVIDIA H20",
      gpuCount: "4",
      computeCapability: "9.0",
      cudaToolkit: "12.4",
      driverCuda: "12.2",
      torchCuda: "12.4",
      packages: { "sgl-kernel": "0.0.5.post3" },
    });
  });

  it.each([
    ["| NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.4 |", { driverCuda: "12.4" }],
    ["|   0  NVIDIA GeForce RTX 4090        Off | 00000000:01:00.0 Off |", { computeCapability: "8.9" }],
    ["| N/A   30C    P0    60W / 400W |      4MiB / 81920MiB |  0% Default |", { gpuMemoryMiB: "81920" }],
    ["GPU 0 has a total capacity of 23.50 GiB of which 2 MiB is free", { gpuMemoryMiB: "24064" }],
    ["Device 0: Tesla P40, compute capability 6.1, VMM: yes", { gpu: "Tesla P40", computeCapability: "6.1" }],
    ["Name:                    gfx1031", { gfx: "gfx1031" }],
    ["Cuda compilation tools, release 11.8, V11.8.89", { cudaToolkit: "11.8" }],
    ["host:1:1 [0] NCCL INFO cudaDriverVersion 12020", { driverCuda: "12.2" }],
    ["-- The CXX compiler identification is GNU 8.5.0", { gcc: "8.5.0" }],
    ["built with Apple clang version 15.0.0 for arm64-apple-darwin23.4.0", { os: "macos", arch: "aarch64" }],
    ["MINGW64_NT-10.0-19045 box 3.4.10.x86_64 2024-02-10 08:39 UTC x86_64 Msys", { os: "windows" }],
    ["C:/msys64/mingw64/bin/ld.exe: cannot find /home/me/libgrid.a", { os: "windows" }],
    ["/usr/x86_64-w64-mingw32/bin/ld: cannot find /home/me/libgrid.a", { os: "linux" }],
    ["FreeBSD box 14.1-RELEASE FreeBSD 14.1-RELEASE GENERIC amd64", { os: "bsd", arch: "x86_64" }],
    ["go version go1.21.0 openbsd/amd64", { os: "bsd" }],
    ["cmake version 3.22.1", { cmake: "3.22.1" }],
    ["Node.js v18.19.0", { node: "18.19.0" }],
    ['openjdk version "17.0.9" 2023-10-17', { java: "17.0.9" }],
    ["go version go1.21.0 linux/amd64", { go: "1.21.0", os: "linux", arch: "x86_64" }],
    ["rustc 1.75.0 (82e1608df 2023-12-21)", { rust: "1.75.0" }],
    ["torch                 2.1.0+cu118", { torchCuda: "11.8" }],
    ["react: ^18.0.0 => 18.2.0", { packages: { react: "18.2.0" } }],
    ['File "/opt/conda/lib/python3.9/site-packages/a.py", line 1', { python: "3.9", installer: "conda", os: "linux" }],
    ['File "C:\\Users\\me\\Python311\\Lib\\a.py", line 1', { python: "3.11", os: "windows" }],
    ["/opt/rocm-6.4.0/lib/libamdhip64.so.6", { rocm: "6.4.0" }],
    ["$ uv pip install rocket", { installer: "uv" }],
    ["$ kubectl logs rocket-0", { container: "kubernetes" }],
  ])("reads %s", (line, expected) => {
    expect(factsOf(fenced(line))).toMatchObject(expected);
  });

  it("reads an issue form", () => {
    const form = [
      "### Operating System",
      "Rocky Linux 9",
      "### GPU",
      "AMD Instinct MI300X",
      "### ROCm Version",
      "6.2.4",
    ];
    expect(factsOf(...form)).toMatchObject({ distro: "rhel", gpu: "AMD Instinct MI300X", rocm: "6.2.4" });
  });

  it("joins a command's lines, with or without their backslashes", () => {
    const { command } = factsOf("$ python -m rocket.serve \\", "  --tp 2", "--port 80", "It fails.");
    expect(command).toBe("python -m rocket.serve --tp 2 --port 80");
  });

  it("prefers a dump to a passing mention", () => {
    const facts = factsOf("I copied it from my Ubuntu machine to use the V100.", "OS: Microsoft Windows 11 Pro");
    expect(facts).toEqual({ os: "windows", gpu: "V100", computeCapability: "7.0", gpuVendor: "nvidia" });
  });

  it("does not guess for a driver that is newer than its table", () => {
    expect(factsOf("Nvidia driver version: 700.10")).toEqual({ driver: "700.10", gpuVendor: "nvidia" });
  });

  it("reads both ends of a long log", () => {
    const filler = Array.from({ length: 6000 }, (_, step) => `step ${step}`);
    const facts = factsOf("cmake version 3.22.1", ...filler, "Node.js v18.19.0");
    expect(facts).toMatchObject({ cmake: "3.22.1", node: "18.19.0" });
  });
});
