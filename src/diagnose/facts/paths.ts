import type { Line } from "../../log/line.js";
import type { Found, Source } from "./found.js";

const MAX_LINE_LENGTH = 400;
const SAMPLED_PATHS = 60;
const SAMPLED_FRAMES = 12;
const MAX_COMMAND_LENGTH = 2000;
const MAX_COMMAND_LINES = 60;

// "/usr/lib", "C:\": a path from which the patterns below can learn something
const USEFUL_PATH = /\/(?:lib|usr|opt|home|root|Users|Library|cygdrive|msys64)\b|:\\|-linux|\.so\b|\.dylib/;
// /usr/local/lib/python3.12/dist-packages/
const PYTHON_PATH = /[/\\][Pp]ython(3)\.?(\d{1,2})[/\\]/;
// /opt/rocm-6.4.0/lib
const ROCM_PATH = /\/opt\/rocm-(\d\.[\d.]{1,6})/;
// C:\Users\me\project
const WINDOWS_PATH = /\b[A-Za-z]:\\\w/;
// /cygdrive/c/src, /ucrt64/lib
const UNIX_ON_WINDOWS_PATH = /\/cygdrive\/|\/msys(?:64|2)\/|(?:^|[\s'"])\/(?:mingw|ucrt|clang)64\//;
// /opt/homebrew/lib
const MACOS_PATH = /\/opt\/homebrew\/|\/Library\/(?:Developer|Frameworks)\/|(?<![\w:])\/Users\/|\.dylib\b/;
// /usr/lib/x86_64-linux-gnu/libc.so.6
const LINUX_PATH = /-linux-gnu|\/home\/|\/root\/|\/lib\/python3|\.so\b/;
const ARCHITECTURE_PATH = /(x86_64|aarch64)-(?:unknown-|pc-)?linux/;
// /opt/conda/envs/serve/
const CONDA = /conda3?[/\\]|miniforge|mamba[/\\]envs|\bconda (?:install|create|activate)\b/;
// uv pip install vllm
const UV = /\buv (?:pip|run|sync|add|venv)\b|\/uv\/python\//;
const POETRY = /\bpoetry (?:add|install|run)\b|pypoetry/;
const PIP = /\bpip3? install\b/;
// kubectl logs my-pod
const KUBERNETES = /\b(?:kubectl|kubernetes|k8s)\b/i;
// docker run --gpus all
const DOCKER = /\b(?:docker|podman)[ -](?:run|compose|exec|image|container)\b/i;
// $ CUDA_VISIBLE_DEVICES=0 python3 -m sglang.launch_server --tp 2
const LAUNCH =
  /^(?:\S{0,80}[$#>] )?((?:[A-Z_]{2,40}=\S{1,80} ){0,8}(?:python[\d.]{0,4} |torchrun |mpirun |deepspeed |docker run |uv run |node |npx |java -|cargo |go run |\.\/[\w/.-]{1,80} -|[\w-]{2,30} serve ))/;

function systemOf(text: string): string | undefined {
  if (WINDOWS_PATH.test(text) || UNIX_ON_WINDOWS_PATH.test(text)) return "windows";
  if (MACOS_PATH.test(text)) return "macos";
  return LINUX_PATH.test(text) ? "linux" : undefined;
}

function installerOf(text: string): string | undefined {
  if (UV.test(text)) return "uv";
  if (POETRY.test(text)) return "poetry";
  if (CONDA.test(text)) return "conda";
  return PIP.test(text) ? "pip" : undefined;
}

function containerOf(text: string): string | undefined {
  if (KUBERNETES.test(text)) return "kubernetes";
  return DOCKER.test(text) ? "docker" : undefined;
}

/** The first command that starts a program, with its continuation lines. Pasting often loses the backslashes. */
function commandOf(lines: readonly Line[]): string | undefined {
  const start = lines.findIndex((line) => LAUNCH.test(line.text));
  const first = lines[start]?.text;
  if (first === undefined) return undefined;
  const parts = [first.slice(first.indexOf(LAUNCH.exec(first)?.[1] ?? ""))];
  for (const { text } of lines.slice(start + 1, start + MAX_COMMAND_LINES)) {
    if (!parts.at(-1)?.endsWith("\\") && !(text.startsWith("--") && !"- ".includes(text[2] ?? " "))) break;
    parts.push(text);
  }
  return parts
    .map((part) => (part.endsWith("\\") ? part.slice(0, -1).trimEnd() : part))
    .join(" ")
    .slice(0, MAX_COMMAND_LENGTH);
}

function isOutsideDump({ zone }: Line): boolean {
  return zone !== "template" && zone !== "environment";
}

function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text.slice(0, MAX_LINE_LENGTH)).join("\n");
}

// "/home/a/", "/usr/lib/python3/dist-packages/": folders that Windows and macOS do not have
const LINUX_FOLDER = /^File "\/(?:home|root)\/|\/dist-packages\//;

/** Python prints its frames' paths as the failing machine has them, so they outrank a description of another machine. */
export function readFramePaths(lines: readonly Line[]): Source {
  return sample(
    lines.filter(({ text }) => text.startsWith('File "')),
    SAMPLED_FRAMES,
  ).map(({ text }) => {
    const path = text.slice(0, MAX_LINE_LENGTH);
    const system = systemOf(path);
    return { os: system === "linux" && !LINUX_FOLDER.test(path) ? undefined : system, python: pythonIn(path) };
  });
}

/** A log's paths repeat themselves, so a sample shows as much as all of them. */
function sample(lines: readonly Line[], count: number): Line[] {
  const step = Math.ceil(lines.length / count);
  return lines.filter((_, index) => index % step === 0);
}

function pythonIn(paths: string): string | undefined {
  return PYTHON_PATH.exec(paths)?.slice(1).join(".");
}

/** Facts that paths and commands show. `bare` holds the lines without a logger's prefix. */
export function readPaths(lines: readonly Line[], bare: readonly Line[]): Found {
  const paths = textOf(
    sample(
      lines.filter((line) => isOutsideDump(line) && USEFUL_PATH.test(line.text)),
      SAMPLED_PATHS,
    ),
  );
  const typed = bare.filter(isOutsideDump);
  const words = textOf(typed.filter(({ zone }, index) => zone !== "output" || index < SAMPLED_PATHS));
  return {
    os: systemOf(paths),
    arch: ARCHITECTURE_PATH.exec(paths)?.[1],
    python: pythonIn(paths),
    rocm: ROCM_PATH.exec(paths)?.[1],
    installer: installerOf(`${words}\n${paths}`),
    container: containerOf(words),
    command: commandOf(bare),
  };
}
