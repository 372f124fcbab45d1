export type Command = "rerun" | "retract";

// /triage wrong, the wheel is ours
const COMMAND = /^\/triage(?:$|[ \t]{1,8}(wrong)\b)/i;

/** A command counts only at the very start of a comment, so that quoting or explaining one does nothing. */
export function readCommand(body: string): Command | null {
  const match = COMMAND.exec(body.trimStart().split("\n", 1)[0]?.trimEnd() ?? "");
  return match && (match[1] ? "retract" : "rerun");
}

export function isMistypedCommand(body: string): boolean {
  return body.trimStart().toLowerCase().startsWith("/triage") && readCommand(body) === null;
}
