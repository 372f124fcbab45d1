import { flagValue } from "../../catalog/text/flags.js";
import type { Found } from "./found.js";

// vllm serve Qwen/Qwen3-8B, ollama run llama3
const SERVED_MODEL = /\b(?:serve|ollama run) ["']?([\w/.][\w/.:-]{1,200})/;
// model.gguf, as against the module in "python -m pkg"
const MODEL_FILE = /\.(?:gguf|bin)$/;
const COUNT = /^\d{1,4}$/;

/** What the launch command asks for. */
export function readLaunch(command: string | undefined): Found {
  const short = flagValue(command, "m");
  const size = flagValue(command, "tensor-parallel-size", "tp-size", "tp");
  return {
    model:
      flagValue(command, "model", "model-path", "model-id", "model-name-or-path", "hf-repo", "hf") ??
      SERVED_MODEL.exec(command ?? "")?.[1] ??
      (MODEL_FILE.test(short ?? "") ? short : undefined),
    tensorParallel: COUNT.test(size ?? "") ? size : undefined,
  };
}
