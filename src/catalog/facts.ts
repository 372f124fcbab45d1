/** Facts that signatures test with a pattern, under `facts`. */
export const TEXT_FACTS = [
  "os", // linux, macos, windows or bsd
  "distro", // lower case: ubuntu, debian, fedora, rhel, arch, alpine, suse, ...
  "arch", // x86_64, aarch64, ...
  "container", // docker or kubernetes
  "installer", // pip, uv, conda, poetry, ...
  "gpu", // the model name
  "gpuCount",
  "gpuMemoryMiB",
  "gfx", // an AMD target such as gfx1031
  "gpuVendor", // nvidia, amd, ascend, intel or apple
  "wsl", // wsl, on the Windows Subsystem for Linux
  "sudo", // no, where the reporter says that they cannot act as root
  "model", // the model that the command names
  "tensorParallel", // the tensor-parallel size that the command asks for
  "command", // the command line that the reporter ran
  "modelServer", // vLLM, SGLang, llama.cpp or Ollama. Worked out for each failure, so a result's `facts` lack it.
] as const;

/** Facts that signatures test with a PEP 440 range, under `versions`. A package's name can be tested there too. */
export const VERSION_FACTS = [
  "driver",
  "driverCuda", // the newest CUDA that the driver supports
  "cudaToolkit",
  "torchCuda", // the CUDA that torch was built for
  "computeCapability",
  "rocm",
  "python",
  "torch",
  "gcc",
  "glibc",
  "cmake",
  "node",
  "java",
  "go",
  "rust",
  "project", // the version of the project that the issue was filed in
] as const;

export type FactName = (typeof TEXT_FACTS)[number] | (typeof VERSION_FACTS)[number];

/** What a report shows of the reporter's machine. An absent fact is unknown. */
export type Facts = { readonly [Name in FactName]?: string } & {
  /** Installed versions by lower-case, hyphenated package name. */
  readonly packages?: Readonly<Record<string, string>>;
};
