import type { Failure } from "../../failures/failure.js";
/** A program comes before any that it is built on: Ollama embeds llama.cpp, and SGLang imports parts of vLLM. */
declare const PROGRAMS: readonly [{
    readonly name: "Ollama";
    readonly project: RegExp;
    readonly sign: RegExp;
    readonly variablePrefix: "OLLAMA_";
}, {
    readonly name: "SGLang";
    readonly project: RegExp;
    readonly sign: RegExp;
    readonly variablePrefix: "SGLANG_";
}, {
    readonly name: "vLLM";
    readonly project: RegExp;
    readonly sign: RegExp;
    readonly variablePrefix: "VLLM_";
}, {
    readonly name: "llama.cpp";
    readonly project: RegExp;
    readonly sign: RegExp;
    readonly variablePrefix: "LLAMA_ARG_";
}];
type ProgramName = (typeof PROGRAMS)[number]["name"];
/** The program that the reporter runs, if it is one of `PROGRAMS`. `project` is `NAME` or `OWNER/NAME`. */
export declare function programOf({ root, frames, nearby }: Failure, command?: string, project?: string): ProgramName | undefined;
/**
 * Rewrites advice for the reporter's program: an option is spelt as that program spells it, and a sentence or parenthesis
 * is left out if the program has no such option. If the program is unknown, each option gets its program's name instead.
 */
export declare function wordForProgram(markdown: string, program: string | undefined): string;
export {};
