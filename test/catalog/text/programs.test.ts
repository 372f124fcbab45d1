import { expect, test } from "vitest";
import { builtinCatalog } from "../../../src/catalog/builtin.js";
import { createCatalog, customiseCatalog } from "../../../src/catalog/catalog.js";
import { matchFailure } from "../../../src/catalog/match.js";
import { isFault, textsOf } from "../../../src/catalog/parts.js";
import { programOf, wordForProgram } from "../../../src/catalog/text/programs.js";
import { failure, fault } from "../fixtures.js";

const through = (...files) => failure("boom", { frames: files.map((file) => ({ file })) });

test.each([
  ["SGLang", through("/venv/vllm/model_executor/loader.py"), "", "sgl-project/sglang"],
  ["SGLang", through("/venv/sglang/srt/server.py", "/venv/vllm/model_executor/loader.py"), "", "trainer"],
  ["vLLM", through("/envs/sglang/lib/vllm/v1/core.py"), "python -m sglang.bench_serving", undefined],
  ["vLLM", through(), "", "vllm-ascend"],
  ["vLLM", through(), "vllm serve acme/tiny", "trainer"],
  ["Ollama", failure("llama runner process has terminated"), "", "llama.cpp"],
  ["llama.cpp", failure("boom", { nearby: ["$ ./llama-server -m tiny.gguf"] }), "", undefined],
  [undefined, failure("llama_model_load: error loading model"), "", "ollama/trainer"],
])("recognises %s: %#", (program, failed, command, project) => {
  expect(programOf(failed, command, project)).toBe(program);
});

test.each([
  [
    "SGLang",
    "Set `--max-model-len 4096`, or add `--enforce-eager` in vLLM.",
    "Set `--context-length 4096`, or add `--disable-cuda-graph`.",
  ],
  ["Ollama", "Raise it (`--max-model-len` or `--context-length`).", "Raise it (`num_ctx`)."],
  ["vLLM", "Use `--ep-size` in SGLang or `--enable-expert-parallel` in vLLM.", "Use `--enable-expert-parallel`."],
  ["Ollama", "Lower `num_ctx` or `num_gpu`.", "Lower `num_ctx` or `num_gpu`."],
  [
    "llama.cpp",
    "Use more GPUs (`--tp-size`). Lower `--swap-space`. Pass `--gpus all`.",
    "Use more GPUs. Pass `--gpus all`.",
  ],
  ["SGLang", "Restart. Set `VLLM_HOST_IP=10.0.0.1`.", "Restart."],
  ["vLLM", "Compile first (in SGLang, `python -m sglang.compile_deep_gemm`).", "Compile first."],
  [
    undefined,
    "Lower `--max-model-len` and `--max-num-seqs`, or wait.",
    "Lower `--max-model-len` and `--max-num-seqs` in vLLM, or wait.",
  ],
  [
    undefined,
    "Use `--max-model-len` or `--context-length`.",
    "Use `--max-model-len` in vLLM or `--context-length` in SGLang.",
  ],
  [
    undefined,
    "Pass `--dtype half`. In vLLM, add `--enforce-eager`.",
    "Pass `--dtype half` in vLLM or SGLang. In vLLM, add `--enforce-eager`.",
  ],
])("for %s, words %s", (program, written, shown) => {
  expect(wordForProgram(written, program)).toBe(shown);
});

test.each([
  ["SGLang", /--max-model-len|--gpu-memory-util|--max-num-|--enforce-eager|VLLM_|-ngl|num_ctx/],
  ["vLLM", /--context-length|--mem-fraction|--disable-cuda-graph|SGLANG_|`--tp|-ngl|num_ctx/],
  ["Ollama", /--max-model-len|--context-length|--ctx-size|-ngl|`-c[ `]|VLLM_|SGLANG_/],
])("no built-in fix gives %s another program's options", (program, foreign) => {
  const fixes = builtinCatalog()
    .signatures.filter(isFault)
    .flatMap(textsOf)
    .filter(([[field]]) => field === "fix");
  const worded = fixes.map(([, text]) => wordForProgram(text.replace(/\{\{.*?\}\}/g, "x"), program));
  expect(worded.filter((text) => foreign.test(text))).toEqual([]);
});

const signature = fault("a/one", "no --(?P<flag>\\S+)", {
  cause: "`--{{flag}}` is unknown.",
  fix: [{ when: { facts: { modelServer: "Ollama" } }, text: "Pull it." }, "Lower `--max-model-len`."],
});
const explainIn = (catalog, project) => matchFailure(catalog, failure("no --max-model-len"), {}, project).explanation;

test("a flag that is quoted from the error stays as it is", () => {
  expect(explainIn(createCatalog([signature]), "sglang")).toMatchObject({
    cause: "`--max-model-len` is unknown.",
    fix: "Lower `--context-length`.",
  });
});

test("a condition can test the program", () => {
  expect(explainIn(createCatalog([signature]), "ollama").fix).toBe("Pull it.");
});

test("a repository's own advice is not translated", () => {
  const catalog = customiseCatalog(createCatalog([]), { add: [signature], disable: [] });
  expect(explainIn(catalog, "sglang").fix).toBe("Lower `--max-model-len`.");
});
