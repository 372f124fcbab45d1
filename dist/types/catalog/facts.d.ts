/** Facts that signatures test with a pattern, under `facts`. */
export declare const TEXT_FACTS: readonly ["os", "distro", "arch", "container", "installer", "gpu", "gpuCount", "gpuMemoryMiB", "gfx", "gpuVendor", "wsl", "sudo", "model", "tensorParallel", "command", "modelServer"];
/** Facts that signatures test with a PEP 440 range, under `versions`. A package's name can be tested there too. */
export declare const VERSION_FACTS: readonly ["driver", "driverCuda", "cudaToolkit", "torchCuda", "computeCapability", "rocm", "python", "torch", "gcc", "glibc", "cmake", "node", "java", "go", "rust", "project"];
export type FactName = (typeof TEXT_FACTS)[number] | (typeof VERSION_FACTS)[number];
/** What a report shows of the reporter's machine. An absent fact is unknown. */
export type Facts = {
    readonly [Name in FactName]?: string;
} & {
    /** Installed versions by lower-case, hyphenated package name. */
    readonly packages?: Readonly<Record<string, string>>;
};
