import { maskSecrets } from "./secrets/mask.js";

// A zero-width space or a right-to-left override. The Actions runner may skip these when it looks for a command.
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
// A line break, an escape byte, NUL, or half of a surrogate pair
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;

/**
 * Hostile text as one line that is safe in a terminal or a CI log: no control characters, no secrets, and neither
 * form of runner command (`::name::` at the start, `##[name]` anywhere).
 */
export function safeLogLine(text: string): string {
  return withoutRunnerCommands(maskSecrets(withoutControlCharacters(text)));
}

/** The same for text that keeps its lines. */
export function safeLogText(text: string): string {
  return text.split("\n").map(safeLogLine).join("\n");
}

/** As `safeLogLine`, but nothing is masked. It is for a row's own id, which may look as random as a secret does. */
export function safeUnmaskedLine(text: string): string {
  return withoutRunnerCommands(withoutControlCharacters(text));
}

function withoutControlCharacters(text: string): string {
  return text.replace(INVISIBLE, "").replace(CONTROL, " ");
}

function withoutRunnerCommands(text: string): string {
  const line = text.replaceAll("##[", "## [");
  return line.trimStart().startsWith("::") ? line.replace("::", ": :") : line;
}
