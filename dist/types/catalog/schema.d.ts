import * as z from "zod";
/** Lazy, because building the schema takes about 10 ms and most runs load no signature file. */
export declare const signatureSchema: z.ZodLazy<z.ZodPreprocess<z.ZodDiscriminatedUnion<[z.ZodObject<{
    version: z.ZodPrefault<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    id: z.ZodString;
    patterns: z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>;
    links: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    source: z.ZodOptional<z.ZodString>;
    examples: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        match: z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>;
        miss: z.ZodDefault<z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>>;
        confirm: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        refute: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>>;
    kind: z.ZodEnum<{
        environment: "environment";
        fixed: "fixed";
        upstream: "upstream";
        usage: "usage";
    }>;
    title: z.ZodString;
    confidence: z.ZodDefault<z.ZodEnum<{
        certain: "certain";
        likely: "likely";
        possible: "possible";
    }>>;
    closable: z.ZodPrefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    keepOpenIf: z.ZodDefault<z.ZodType<{
        text?: string[] | undefined;
        exception?: string | undefined;
        frames?: string[] | undefined;
        nearby?: string[] | undefined;
        facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
        versions?: Record<string, string> | undefined;
        compare?: string | undefined;
        not?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[] | undefined;
    }[], unknown, z.core.$ZodTypeInternals<{
        text?: string[] | undefined;
        exception?: string | undefined;
        frames?: string[] | undefined;
        nearby?: string[] | undefined;
        facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
        versions?: Record<string, string> | undefined;
        compare?: string | undefined;
        not?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[] | undefined;
    }[], unknown>>>;
    proven: z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodType<{
        text?: string[] | undefined;
        exception?: string | undefined;
        frames?: string[] | undefined;
        nearby?: string[] | undefined;
        facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
        versions?: Record<string, string> | undefined;
        compare?: string | undefined;
        not?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[] | undefined;
    }[], unknown, z.core.$ZodTypeInternals<{
        text?: string[] | undefined;
        exception?: string | undefined;
        frames?: string[] | undefined;
        nearby?: string[] | undefined;
        facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
        versions?: Record<string, string> | undefined;
        compare?: string | undefined;
        not?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[] | undefined;
    }[], unknown>>]>>;
    specificity: z.ZodDefault<z.ZodEnum<{
        fallback: "fallback";
        general: "general";
        specific: "specific";
    }>>;
    when: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        text: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        exception: z.ZodOptional<z.ZodString>;
        frames: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        nearby: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        facts: z.ZodOptional<z.ZodPreprocess<z.ZodRecord<z.ZodEnum<{
            arch: "arch";
            command: "command";
            container: "container";
            distro: "distro";
            gfx: "gfx";
            gpu: "gpu";
            gpuCount: "gpuCount";
            gpuMemoryMiB: "gpuMemoryMiB";
            gpuVendor: "gpuVendor";
            installer: "installer";
            model: "model";
            modelServer: "modelServer";
            os: "os";
            sudo: "sudo";
            tensorParallel: "tensorParallel";
            wsl: "wsl";
        }> & z.core.$partial, z.ZodString>, unknown>>;
        versions: z.ZodOptional<z.ZodPreprocess<z.ZodRecord<z.ZodString, z.ZodString>, unknown>>;
        compare: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodType<{
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[], unknown, z.core.$ZodTypeInternals<{
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[], unknown>>>;
    }, z.core.$strict>, unknown>>;
    unless: z.ZodDefault<z.ZodType<{
        text?: string[] | undefined;
        exception?: string | undefined;
        frames?: string[] | undefined;
        nearby?: string[] | undefined;
        facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
        versions?: Record<string, string> | undefined;
        compare?: string | undefined;
        not?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[] | undefined;
    }[], unknown, z.core.$ZodTypeInternals<{
        text?: string[] | undefined;
        exception?: string | undefined;
        frames?: string[] | undefined;
        nearby?: string[] | undefined;
        facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
        versions?: Record<string, string> | undefined;
        compare?: string | undefined;
        not?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
        }[] | undefined;
    }[], unknown>>>;
    supportedBy: z.ZodDefault<z.ZodType<{
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        reason: string;
    }[], unknown, z.core.$ZodTypeInternals<{
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        reason: string;
    }[], unknown>>>;
    doubtedBy: z.ZodDefault<z.ZodType<{
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        reason: string;
    }[], unknown, z.core.$ZodTypeInternals<{
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        reason: string;
    }[], unknown>>>;
    subject: z.ZodOptional<z.ZodString>;
    lookup: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        table: z.ZodString;
        key: z.ZodString;
    }, z.core.$strict>, unknown>>;
    derive: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodPreprocess<z.ZodObject<{
        divisorOf: z.ZodString;
        atMost: z.ZodString;
    }, z.core.$strict>, unknown>>>;
    draft: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    quiet: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    cause: z.ZodDefault<z.ZodType<(string | {
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        text: string;
    })[], unknown, z.core.$ZodTypeInternals<(string | {
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        text: string;
    })[], unknown>>>;
    check: z.ZodOptional<z.ZodType<(string | {
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        text: string;
    })[], unknown, z.core.$ZodTypeInternals<(string | {
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        text: string;
    })[], unknown>>>;
    confirmedBy: z.ZodDefault<z.ZodType<({
        output: string[];
        without: string[];
        when?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        } | undefined;
    } | {
        output: string[];
        without: string[];
        when: undefined;
    })[], unknown, z.core.$ZodTypeInternals<({
        output: string[];
        without: string[];
        when?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        } | undefined;
    } | {
        output: string[];
        without: string[];
        when: undefined;
    })[], unknown>>>;
    refutedBy: z.ZodDefault<z.ZodType<({
        output: string[];
        without: string[];
        when?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        } | undefined;
    } | {
        output: string[];
        without: string[];
        when: undefined;
    })[], unknown, z.core.$ZodTypeInternals<({
        output: string[];
        without: string[];
        when?: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        } | undefined;
    } | {
        output: string[];
        without: string[];
        when: undefined;
    })[], unknown>>>;
    fix: z.ZodDefault<z.ZodType<(string | {
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        text: string;
    })[], unknown, z.core.$ZodTypeInternals<(string | {
        when: {
            text?: string[] | undefined;
            exception?: string | undefined;
            frames?: string[] | undefined;
            nearby?: string[] | undefined;
            facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
            versions?: Record<string, string> | undefined;
            compare?: string | undefined;
            not?: {
                text?: string[] | undefined;
                exception?: string | undefined;
                frames?: string[] | undefined;
                nearby?: string[] | undefined;
                facts?: Partial<Record<"arch" | "command" | "container" | "distro" | "gfx" | "gpu" | "gpuCount" | "gpuMemoryMiB" | "gpuVendor" | "installer" | "model" | "modelServer" | "os" | "sudo" | "tensorParallel" | "wsl", string>> | undefined;
                versions?: Record<string, string> | undefined;
                compare?: string | undefined;
            }[] | undefined;
        };
        text: string;
    })[], unknown>>>;
    ask: z.ZodOptional<z.ZodString>;
    answeredBy: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    projectBugIf: z.ZodOptional<z.ZodString>;
    fixedIn: z.ZodOptional<z.ZodString>;
    tracker: z.ZodOptional<z.ZodURL>;
    labels: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
}, z.core.$strict>, z.ZodObject<{
    version: z.ZodPrefault<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    id: z.ZodString;
    patterns: z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>;
    links: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    source: z.ZodOptional<z.ZodString>;
    examples: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        match: z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>;
        miss: z.ZodDefault<z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>>;
        confirm: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        refute: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>>;
    kind: z.ZodLiteral<"wrapper">;
    title: z.ZodString;
    missing: z.ZodDefault<z.ZodEnum<{
        "earlier-log": "earlier-log";
        "nccl-debug": "nccl-debug";
        "server-log": "server-log";
    }>>;
}, z.core.$strict>, z.ZodObject<{
    version: z.ZodPrefault<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    id: z.ZodString;
    patterns: z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>;
    links: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    source: z.ZodOptional<z.ZodString>;
    examples: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        match: z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>;
        miss: z.ZodDefault<z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>>;
        confirm: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        refute: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>>;
    kind: z.ZodLiteral<"harmless">;
    title: z.ZodString;
}, z.core.$strict>, z.ZodObject<{
    version: z.ZodPrefault<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    id: z.ZodString;
    patterns: z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>;
    links: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    source: z.ZodOptional<z.ZodString>;
    examples: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        match: z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>;
        miss: z.ZodDefault<z.ZodType<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown, z.core.$ZodTypeInternals<(string | {
            log: string;
            says?: string | undefined;
            avoids?: string | undefined;
            verdict?: "environment" | "project" | "unknown" | "upstream" | "usage" | undefined;
            suggestClose?: boolean | undefined;
        })[], unknown>>>;
        confirm: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        refute: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>>;
    kind: z.ZodLiteral<"question">;
    title: z.ZodString;
    ask: z.ZodString;
    answeredBy: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
}, z.core.$strict>], "kind">, unknown>>;
export type Signature = z.output<typeof signatureSchema>;
export type FaultSignature = Exclude<Signature, {
    kind: "wrapper" | "harmless" | "question";
}>;
export type Condition = FaultSignature["unless"][number];
export type Outcome = FaultSignature["confirmedBy"][number];
export type Wording = FaultSignature["cause"];
export type Example = NonNullable<Signature["examples"]>["match"][number];
/** A repository's file that turns signatures off. */
export declare const disablingSchema: z.ZodPreprocess<z.ZodObject<{
    version: z.ZodPrefault<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    disable: z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>;
}, z.core.$strict>, unknown>;
declare const tableEntry: z.ZodRecord<z.ZodEnum<{
    apk: "apk";
    apt: "apt";
    brew: "brew";
    conda: "conda";
    dnf: "dnf";
    pacman: "pacman";
    pip: "pip";
    winget: "winget";
}> & z.core.$partial, z.ZodString>;
export declare const tableSchema: z.ZodPreprocess<z.ZodObject<{
    version: z.ZodPrefault<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    entries: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodEnum<{
        apk: "apk";
        apt: "apt";
        brew: "brew";
        conda: "conda";
        dnf: "dnf";
        pacman: "pacman";
        pip: "pip";
        winget: "winget";
    }> & z.core.$partial, z.ZodString>>;
}, z.core.$strict>, unknown>;
export type TableEntry = z.output<typeof tableEntry>;
export {};
