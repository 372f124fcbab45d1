import type { Verdict } from "../diagnose/diagnosis.js";
import type { Style } from "./terminal.js";

export const VERDICT_MEANINGS: Readonly<Record<Verdict, string>> = {
  environment: "the reporter's machine or installation",
  usage: "the reporter's command or configuration",
  upstream: "another project's code",
  project: "this project's code",
  unknown: "a failure whose cause is not settled",
  none: "no failure",
};
export const VERDICTS = Object.keys(VERDICT_MEANINGS) as readonly Verdict[];

const COLOURS = {
  environment: "yellow",
  usage: "cyan",
  upstream: "magenta",
  project: "red",
  unknown: "blue",
  none: "dim",
} as const;

export function inVerdictColour(text: string, verdict: Verdict, { colors }: Style): string {
  return colors[COLOURS[verdict]](text);
}
