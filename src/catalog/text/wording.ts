// Chooses among a signature's alternative texts, and fills their placeholders with values from the report.
import { maskSecrets } from "../../log/secrets/mask.js";
import { holds, type Scope } from "../condition.js";
import type { Wording } from "../schema.js";
import { commandsIn, keepCommands, keepParts } from "./advice-text.js";
import { canRun, gpuStatusCommand, suitsMachine, withDistroNamed } from "./machine.js";
import { wordForProgram } from "./programs.js";
import type { Remedy } from "./table.js";
import { PACKAGE_PREFIX, PLACEHOLDER, readValue } from "./values.js";

// infiniband/verbs.h   libstdc++.so.6   2.5.1+cu121   cuda:0
const PLAIN_WORD = /^[\w/.][\w.+/:-]{0,119}$/;
// https://   www.   ../   GH-12
const LINK_OR_ESCAPE = /:\/|\/\/|www\.|\.\.|\bgh-\d/i;
// The underscores of __init__, but not that of flash_attn
const EMPHASIS = /(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g;

const MAX_GPU_NAME_WORDS = 7;

/** All that is needed to fill a signature's texts for one failure. */
export interface Filling extends Scope {
  /** What the signature's `lookup` found. */
  readonly remedy: Remedy | null;
  /** Whether the signature is a repository's own. Its texts are never tailored to the machine or the program. */
  readonly own: boolean;
}

/** The placeholder for the command that lists the reporter's GPUs. */
export const GPU_STATUS = "gpuStatus";

export function placeholdersIn(text: string): string[] {
  return text.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);
}

export function isRemedyName(name: string): name is keyof Remedy {
  return name === "package" || name === "install";
}

/** Whether text from a report is inert both in a shell command and in Markdown. */
function isPlainWord(text: string): boolean {
  return PLAIN_WORD.test(text) && !LINK_OR_ESCAPE.test(text) && maskSecrets(text) === text;
}

function valueFor(name: string, filling: Filling): string | null {
  // With a `lookup`, only the table may name a package. A captured name could be any package, even a malicious one.
  if ("lookup" in filling.signature && isRemedyName(name)) return filling.remedy?.[name] ?? null;
  if (name === GPU_STATUS) return gpuStatusCommand(filling.facts);
  const value = readValue(name, filling);
  // Only a GPU's name may have several words.
  const words = name === "gpu" ? value?.split(" ") : value && [value];
  return words && words.length <= MAX_GPU_NAME_WORDS && words.every(isPlainWord) ? words.join(" ") : null;
}

/**
 * Renders the first alternative whose condition holds, whose placeholders can be filled, and that is not left
 * empty.
 */
function firstUsable(wording: Wording, filling: Filling, render: (text: string) => string | null): string | null {
  for (const alternative of wording) {
    const text = typeof alternative === "string" ? alternative : alternative.text;
    if (placeholdersIn(text).some((name) => valueFor(name, filling) === null)) continue;
    const rendered = typeof alternative === "string" || holds(alternative.when, filling) ? render(text) : null;
    if (rendered) return rendered;
  }
  return null;
}

/** Fills Markdown. A placeholder that cannot be filled shows as its name: `<header>`. */
export function fillText(text: string, filling: Filling): string {
  if (!text.includes("{{")) return text;
  const fillSpan = (span: string, inCode: boolean): string =>
    span.replace(PLACEHOLDER, (_, name: string) => {
      const value = valueFor(name, filling);
      if (value !== null) return inCode ? value : value.replace(EMPHASIS, "\\_");
      const standIn = `<${name.startsWith(PACKAGE_PREFIX) ? "version" : name}>`;
      return inCode ? standIn : `\`${standIn}\``;
    });
  return text
    .split("`")
    .map((span, index) => fillSpan(span, index % 2 === 1))
    .join("`");
}

/** Fills a built-in's text, and keeps only what applies to the reporter's program and machine. */
function tailorText(text: string, filling: Filling): string {
  const { facts } = filling;
  // Options are translated before the text is filled, so that a flag quoted from the reporter's error stays as it is.
  const worded = wordForProgram(text, facts.modelServer);
  const kept = keepParts(fillText(worded, filling), (part) => suitsMachine(part, facts));
  return withDistroNamed(kept, facts);
}

/**
 * The first usable alternative of a cause or fix. If there is none, the last unconditional alternative is used, and shows
 * the names of the placeholders that cannot be filled.
 */
export function chooseText(wording: Wording, filling: Filling): string {
  const render = (text: string): string => (filling.own ? fillText : tailorText)(text, filling);
  return firstUsable(wording, filling, render) ?? render(wording.findLast((one) => typeof one === "string") ?? "");
}

/** The first usable alternative of a check. Null if there is none, because a command with a gap in it cannot be run. */
export function chooseCommand(wording: Wording, filling: Filling): string | null {
  return firstUsable(wording, filling, (text) => {
    const check = text.replace(PLACEHOLDER, (_, name: string) => valueFor(name, filling) ?? "");
    const kept = keepCommands(check, (one) => filling.own || canRun(one, filling.facts));
    // An `echo` mostly reports on the commands before it. Without them, it would print a false result.
    const isOnlyEchoLeft = kept !== check && commandsIn(kept ?? "").every((one) => one.startsWith("echo "));
    return isOnlyEchoLeft ? null : kept;
  });
}
