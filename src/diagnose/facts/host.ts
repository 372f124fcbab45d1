import type { Line } from "../../log/line.js";
import { anyOf } from "../../log/regex.js";
import type { Found } from "./found.js";

const MAX_LINE_LENGTH = 300;

/** Words that only a machine with that vendor's card prints, or its owner writes. */
const VENDORS: readonly (readonly [vendor: string, sign: RegExp])[] = [
  // HIP out of memory
  ["amd", /HIP (?:out of memory|error)|hipError|HSA_STATUS|\bamdgpu\b|\bRadeon\b|\bInstinct\b|\+rocm\d/],
  // NPU out of memory
  ["ascend", /\bNPU (?:out of|function)|torch_npu|\b[Aa]scend\b|\bCANN\b|\b910[ABC]\d?\b/],
  // XPU out of memory
  ["intel", /\bXPU out of|\bArc(?:\(TM\))? [AB]\d{3}|\+xpu\b/],
  // MPS backend out of memory
  ["apple", /\bMPS backend|\bApple M\d|ggml_metal/],
];
const ANY_VENDOR = new RegExp(anyOf(...VENDORS.map(([, pattern]) => pattern)), "g");
// AMD Instinct MI300X
const AMD_CARD = /^(?:AMD|Radeon|MI ?\d|RX ?\d)/i;
// WSL2, 5.15.153.1-microsoft-standard
const WSL = /\bwsl ?2?\b|microsoft-standard/i;
// root@3f2a9c1b7d4e:/app#, "inside a Docker container"
const CONTAINER = /\broot@[\da-f]{12}:|\b[Ii]n(?:side)? (?:an? |the |my )?(?:[Dd]ocker\b|container\b)/;
// "I have no root access", "without sudo rights", "没有 root 权限"
const UNPRIVILEGED =
  /\b(?:no|without|(?:not|n't) have) (?:root|sudo|admin)(?: (?:access|rights|privileges|permissions?)\b)|没有 ?(?:root|sudo|管理员) ?权限/i;

function vendorsOf({ gpu, gfx, rocm, driver }: Found): (string | undefined)[] {
  const card = gpu && (AMD_CARD.test(gpu) ? "amd" : gpu.startsWith("Intel") ? "intel" : "nvidia");
  return [card, (gfx ?? rocm) && "amd", driver && !rocm ? "nvidia" : undefined];
}

/** Undefined where the report shows two vendors, as a laptop's does. */
function vendorOf(text: string, hardware: readonly Found[]): string | undefined {
  const words = [...new Set(text.match(ANY_VENDOR))].join("\n");
  const printed = VENDORS.filter(([, pattern]) => pattern.test(words)).map(([vendor]) => vendor);
  const [vendor, another] = new Set([...printed, ...hardware.flatMap(vendorsOf)].filter(Boolean));
  return another ? undefined : vendor;
}

/** What kind of machine it is, which decides the commands that can work there. */
export function readHost(lines: readonly Line[], hardware: readonly Found[]): Found {
  const shown = lines.filter(({ zone, text }) => zone !== "template" && !text.startsWith('File "'));
  const all = textOf(shown);
  const typed = textOf(shown.filter(({ written }) => written));
  return {
    gpuVendor: vendorOf(all, hardware),
    wsl: WSL.test(all) ? "wsl" : undefined,
    sudo: UNPRIVILEGED.test(typed) ? "no" : undefined,
    container: CONTAINER.test(all) ? "docker" : undefined,
  };
}

function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text.slice(0, MAX_LINE_LENGTH)).join("\n");
}
