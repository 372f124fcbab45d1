// The model servers whose options the built-in advice names. They print much the same errors, so one signature serves
// them all, and its options are translated for the server that the reporter runs.
import type { Failure } from "../../failures/failure.js";
import { keepParts, sentencesIn } from "./advice-text.js";

interface Program {
  readonly name: string;
  /** Matches the name of its repository, or of a fork or plug-in. */
  readonly project: RegExp;
  /** Matches a frame, command or log line that shows that the reporter runs it. */
  readonly sign: RegExp;
  /** The start of its environment variables' names. */
  readonly variablePrefix: string;
}

/** A program comes before any that it is built on: Ollama embeds llama.cpp, and SGLang imports parts of vLLM. */
const PROGRAMS = [
  // ollama run llama3   llama runner process has terminated
  {
    name: "Ollama",
    project: /^ollama\b/i,
    sign: /\bollama (?:run|serve)\b|\bllama runner\b/,
    variablePrefix: "OLLAMA_",
  },
  // sglang/srt/server.py   python -m sglang.launch_server
  {
    name: "SGLang",
    project: /^sglang\b/i,
    sign: /\bsglang(?:[/\\.](?:srt|launch_server)| serve)\b/,
    variablePrefix: "SGLANG_",
  },
  // vllm/v1/engine/core.py   vllm serve
  {
    name: "vLLM",
    project: /^vllm\b/i,
    sign: /\bvllm(?:[/\\.](?:v1|engine|entrypoints|worker|model_executor)| serve)\b/,
    variablePrefix: "VLLM_",
  },
  // ./llama-server -m model.gguf. The library's own log lines are no sign, as many other programs embed it.
  { name: "llama.cpp", project: /llama\.cpp$/i, sign: /\bllama-(?:server|cli)\b/, variablePrefix: "LLAMA_ARG_" },
] as const satisfies readonly Program[];

type ProgramName = (typeof PROGRAMS)[number]["name"];

/**
 * Each row is one setting, as each program that has it spells it. A flag that unrelated tools have too, such as `-c` or
 * `--parallel`, cannot be listed, so advice uses its long form or plain words.
 */
const OPTIONS: readonly Partial<Record<ProgramName, string>>[] = [
  { vLLM: "--max-model-len", SGLang: "--context-length", "llama.cpp": "--ctx-size", Ollama: "num_ctx" },
  { vLLM: "--gpu-memory-utilization", SGLang: "--mem-fraction-static" },
  { vLLM: "--max-num-seqs", SGLang: "--max-running-requests" },
  { vLLM: "--tensor-parallel-size", SGLang: "--tp-size" },
  { vLLM: "--enforce-eager", SGLang: "--disable-cuda-graph" },
  { vLLM: "--served-model-name", SGLang: "--served-model-name", "llama.cpp": "--alias" },
  { "llama.cpp": "-ngl", Ollama: "num_gpu" },
  { "llama.cpp": "-ub", Ollama: "num_batch" },
  { "llama.cpp": "--n-predict", Ollama: "num_predict" },
  ...["--dtype", "--quantization", "--disable-custom-all-reduce", "--enable-lora", "--max-lora-rank"].map((flag) => ({
    vLLM: flag,
    SGLang: flag,
  })),
  ...[
    "--max-num-batched-tokens",
    "--swap-space",
    "--enable-expert-parallel",
    "--enable-auto-tool-choice",
    "--limit-mm-per-prompt",
    "--max-logprobs",
  ].map((flag) => ({ vLLM: flag })),
  ...[
    "--chunked-prefill-size",
    "--cuda-graph-max-bs",
    "--ep-size",
    "--enable-p2p-check",
    "--hicache-ratio",
    "--hicache-size",
    "--deepep-mode",
  ].map((flag) => ({ SGLang: flag })),
  ...["-ctk", "-fa", "--jinja", "--mmproj", "--pooling"].map((flag) => ({ "llama.cpp": flag })),
];

// `--max-model-len 4096` in vLLM: the option, its value, and the name of a program after it
const CODE_SPAN = /`([^` =]{0,200})([ =][^`]{0,2000})?`( in (?:vLLM|SGLang|llama\.cpp|Ollama))?/g;
// `--ep-size` or `--enable-expert-parallel`
const TWO_OPTIONS = /`([\w-]{1,60})` or `([\w-]{1,60})`/g;
// "In vLLM or SGLang, ..." as a sentence, or "(for vLLM, ...)"
const PROGRAM_CLAUSE = /^\(?(?:[Ii]n|[Ff]or) ([^,]{1,40}),/;

/** The program that the reporter runs, if it is one of `PROGRAMS`. `project` is `NAME` or `OWNER/NAME`. */
export function programOf({ root, frames, nearby }: Failure, command = "", project = ""): ProgramName | undefined {
  const repository = project.slice(project.indexOf("/") + 1);
  const shownIn = (texts: readonly string[], { sign }: Program): boolean => texts.some((text) => sign.test(text));
  const failing = [root.text, ...frames.map(({ file }) => file)];
  // The command may be only a client's, such as a benchmark's, so it counts for less than the code that failed.
  const program =
    PROGRAMS.find((one) => one.project.test(repository) || shownIn(failing, one)) ??
    PROGRAMS.find((one) => shownIn([command, ...nearby], one));
  return program?.name;
}

/**
 * Rewrites advice for the reporter's program: an option is spelt as that program spells it, and a sentence or parenthesis
 * is left out if the program has no such option. If the program is unknown, each option gets its program's name instead.
 */
export function wordForProgram(markdown: string, program: string | undefined): string {
  if (program === undefined) return sentencesIn(markdown).map(withProgramNames).join(" ");
  const isForeign = (option: string): boolean => !!spellingsOf(option) && !spellingsOf(option)?.[program];
  const translated = markdown
    .replace(CODE_SPAN, (span, option: string, value = "") => {
      const spellings = spellingsOf(option);
      return spellings ? `\`${spellings[program] ?? option}${value}\`` : span;
    })
    .replace(TWO_OPTIONS, (both, first: string, second: string) => {
      if (isForeign(first)) return `\`${second}\``;
      return first === second || isForeign(second) ? `\`${first}\`` : both;
    });
  return keepParts(translated, (part) => !isAboutOthers(part, program) && !optionsIn(part).some(isForeign));
}

/** How each program spells the same setting. Undefined for a word that is no program's option. */
function spellingsOf(option: string): Partial<Record<string, string>> | undefined {
  const owner = PROGRAMS.find(({ variablePrefix }) => option.startsWith(variablePrefix));
  return owner ? { [owner.name]: option } : OPTIONS.find((row) => Object.values(row).includes(option));
}

/** The first word of each code span. */
function optionsIn(text: string): string[] {
  return [...text.matchAll(CODE_SPAN)].map(([, option = ""]) => option);
}

function isAboutOthers(part: string, program: string): boolean {
  const named = PROGRAM_CLAUSE.exec(part)?.[1] ?? "";
  return !named.includes(program) && PROGRAMS.some(({ name }) => named.includes(name));
}

/**
 * Adds "in vLLM" after the last of vLLM's options, and likewise for each program that the sentence does not name
 * yet.
 */
function withProgramNames(sentence: string): string {
  const isNamed = (name: string): boolean => sentence.toLowerCase().includes(name.toLowerCase());
  const owners = optionsIn(sentence).map((option) => {
    const spellings = spellingsOf(option) ?? {};
    const names = Object.keys(spellings).filter((name) => spellings[name] === option);
    return names.some(isNamed) ? "" : names.join(" or ");
  });
  return sentence.replace(CODE_SPAN, (span) => {
    const owner = owners.shift();
    return owner && !owners.includes(owner) ? `${span} in ${owner}` : span;
  });
}
