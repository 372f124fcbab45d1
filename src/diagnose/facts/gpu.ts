import { anyOf } from "../../log/regex.js";
import type { Found } from "./found.js";

// GPU 0: NVIDIA GeForce RTX 4090
const NVIDIA_MODEL =
  /\b(?:(?:RTX|GTX) ?(?:PRO )?A?\d{3,4}(?: ?Ti)?|G[BH][23]00|GB10|[AH][18]00|[HB][23]00|H20|A10G?|A[34]0|A[456]000|L40S?|L20|[VP]100|P40|(?:Tesla|NVIDIA) [TL]4)(?![a-z\d])/i;
// AMD Instinct MI300X
const AMD_MODEL = /\b(?:MI ?\d{2,3}[AX]?|RX ?\d{3,4}(?: ?XTX?)?)\b/i;
// amdgcn-amd-amdhsa--gfx1031
const AMD_TARGET = /\bgfx\d{2,3}[\da-f]\b/;

export const ANY_GPU = anyOf(NVIDIA_MODEL, AMD_MODEL, AMD_TARGET);

/** Compute capabilities by model, because most dumps name only the card. The first match counts. */
const COMPUTE_CAPABILITIES: readonly (readonly [model: RegExp, capability: string])[] = [
  [/^P100/i, "6.0"],
  [/^(?:P40|GTX ?10\d0)/i, "6.1"],
  [/^V100/i, "7.0"],
  [/T4$|^(?:GTX ?16\d0|RTX ?20[678]0)/i, "7.5"],
  [/^A(?:[18]00|30)$/i, "8.0"],
  [/^(?:A10G?$|A40$|(?:RTX ?)?A[2456]000|RTX ?30[5-9]0)/i, "8.6"],
  [/L(?:4|20|40S?)$|^RTX ?40[5-9]0/i, "8.9"],
  [/^(?:G?H[128]00|H20)$/i, "9.0"],
  [/^G?B200/i, "10.0"],
  [/^G?B300/i, "10.3"],
  [/^RTX ?(?:50[5-9]0|PRO)/i, "12.0"],
  [/^GB10/i, "12.1"],
];

/** The GPU that a piece of free text names. */
export function readGpu(text: string): Found {
  return { gpu: (NVIDIA_MODEL.exec(text) ?? AMD_MODEL.exec(text))?.[0], gfx: AMD_TARGET.exec(text)?.[0] };
}

export function computeCapabilityOf(gpu: string): string | undefined {
  const model = NVIDIA_MODEL.exec(gpu)?.[0] ?? "";
  return COMPUTE_CAPABILITIES.find(([pattern]) => pattern.test(model))?.[1];
}
