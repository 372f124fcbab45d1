import type { FactName } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
import { type Found, firstVersion, type Source } from "./found.js";
import { readGpu } from "./gpu.js";
import { readPlatform } from "./platform.js";

type FieldReader = (value: string) => Found;

const MAX_KEY_LENGTH = 70;
const MAX_VALUE_LENGTH = 200;

// "OS: ", "- **Python**": the first letters of every key in `FIELDS`, so that other lines are skipped at once
const KEY_START = /^[-#*` ]{0,8}(?:os|op|pl|p[yr]|sy|ar|h[oai]|wh|g[pclo]|to|cu|n[vo]|dr|r[ou]|li|cm|j[ad]|[操显驱])/i;
const COLON = /[:：]/;
// ### **ROCm Version**
const DECORATION = /[#*`?]|^- /g;
// GPU 0,1,2,3: NVIDIA H100
const GPU_KEY = /^gpu (\d[\d,]{0,60})( compute capability)?$/;
// 2.10.0+cu129
const TORCH_BUILD = /^v?(\d{1,2}\.\d{1,2}[\w.]{0,30}(?:\+(?:cu(\d\d)(\d)|[\w.]{1,30}))?)/;
// NVIDIA A100 (UUID: GPU-0000)
const GPU_NAME = /^(?:NVIDIA|Tesla|GeForce|Quadro|AMD|Radeon|Intel)[\w ./-]{1,60}/;

function version(name: FactName): FieldReader {
  return (value) => ({ [name]: firstVersion(value) });
}

export function readTorchBuild(value: string): Found {
  const [, torch, major, minor] = TORCH_BUILD.exec(value) ?? [];
  return { torch, torchCuda: major === undefined ? undefined : `${major}.${minor}` };
}

function readGpuName(value: string): Found {
  const named = readGpu(value);
  return { ...named, gpu: GPU_NAME.exec(value.replace("GPU 0: ", ""))?.[0].trim() ?? named.gpu };
}

/** Keys of PyTorch's and vLLM's `collect_env`, SGLang's `check_env`, envinfo and issue forms, in lower case. */
const FIELDS: readonly (readonly [keys: readonly string[], read: FieldReader])[] = [
  [["os", "os version", "os and version", "operating system", "operating systems", "操作系统"], readPlatform],
  [["platform", "python platform", "system", "architecture", "os platform and distribution", "host"], readPlatform],
  [["what operating system are you seeing the problem on", "pretty_name"], readPlatform],
  [["gpu", "gpus", "gpu type", "gpu model", "gpu models and configuration", "hardware", "显卡"], readGpuName],
  [["pytorch", "pytorch version", "pytorch version (gpu)", "torch", "torch version"], readTorchBuild],
  [["cuda used to build pytorch", "torch cuda version"], version("torchCuda")],
  [["cuda runtime version", "nvcc", "nvcc version", "cuda toolkit"], version("cudaToolkit")],
  [["nvidia driver version", "cuda driver version", "driver version", "nvidia driver", "驱动版本"], version("driver")],
  [["rocm", "rocm version", "rocm used to build pytorch", "hip runtime version", "hip version"], version("rocm")],
  [["python", "python version", "python版本"], version("python")],
  [["gcc", "gcc version"], version("gcc")],
  [["libc version", "glibc", "glibc version"], version("glibc")],
  [["cmake", "cmake version"], version("cmake")],
  [["node", "node version", "node.js", "node.js version", "nodejs"], version("node")],
  [["java", "java version", "jdk", "jdk version"], version("java")],
  [["go", "go version", "golang"], version("go")],
  [["rust", "rustc", "rust version"], version("rust")],
];

const READERS = new Map(FIELDS.flatMap(([keys, read]) => keys.map((key) => [key, read] as const)));

/** `key: value`, or an issue form's heading with its answer on the next line. */
function splitField(line: Line, next: Line | undefined): readonly [string, string] | null {
  const head = line.text.slice(0, MAX_KEY_LENGTH);
  if (!KEY_START.test(head)) return null;
  const colon = head.search(COLON);
  const value = colon < 0 ? "" : line.text.slice(colon + 1, colon + MAX_VALUE_LENGTH);
  if (value !== "") return [head.slice(0, colon), value];
  return line.zone === "template" && next?.zone !== "template" && next
    ? [head.replace(COLON, ""), next.text.slice(0, MAX_VALUE_LENGTH)]
    : null;
}

/** Facts from the labelled fields of environment dumps and issue forms. */
export function readFields(lines: readonly Line[]): Source {
  const found: Found[] = [];
  const gpus = new Set<string>();
  lines.forEach((line, index) => {
    const field = splitField(line, lines[index + 1]);
    if (field === null) return;
    const key = field[0].replace(DECORATION, "").trim().toLowerCase();
    const read = READERS.get(key);
    const gpuKey = read ? null : GPU_KEY.exec(key);
    if (!read && !gpuKey) return;
    const value = field[1].replace(DECORATION, "").trim();
    if (read) {
      found.push(read(value));
      if (value.startsWith("GPU 0:")) gpus.add("0");
    } else if (gpuKey?.[2]) {
      found.push({ computeCapability: firstVersion(value) });
    } else if (readGpuName(value).gpu !== undefined) {
      found.push(readGpuName(value));
      for (const id of gpuKey?.[1]?.split(",") ?? []) gpus.add(id);
    }
  });
  return gpus.size > 0 ? [...found, { gpuCount: String(gpus.size) }] : found;
}
