// Reporters compare the machine or version that fails with one that works. Facts must come from the one that fails.

import type { Line } from "../../log/line.js";

// "works on", "was fine with", "no problem on", but not "does not work" or "working on a patch"
const WORKS =
  /(?<!(?:n't|not|never|longer|stopped) )\b(?:work(?:s|ed)?|(?:is|was|were) working|succeeds|(?:is|was|runs|ran|builds|built|compiles) (?:just |perfectly )?(?:fine|ok|well))\b|\bno (?:such )?(?:problem|issue|error)s? (?:on|with|in|under)\b|(?:n't|not) (?:happen|occur|reproduce)|(?<!不|无法|不能)正常/i;
// "Working machine:", "### Good environment", "Laptop (works):"
const WORKING_LABEL =
  /\b(?:working|good|healthy|unaffected) (?:machine|env|set-?up|system|config|host|node|server|version|one)|\((?:working|good|ok|fine)\)/i;
// "fails", "not working"
const FAILS = /\b(?:fail|crash|broken|error|but\b|not work|non-working|n't work)/i;
const MAX_LABEL_LENGTH = 120;

/** What separates the clauses of a sentence. */
export const CLAUSE_END = /[.,;!?] |[，。；]| (?:but|while|whereas|vs\.?) /;

export function saysItWorks(clause: string): boolean {
  return WORKS.test(clause);
}

/** The clauses of a sentence, without those that say where the program works. */
export function failingClauses(sentence: string): string[] {
  return sentence.split(CLAUSE_END).flatMap((clause) => (saysItWorks(clause) ? [] : clause.split(" and ")));
}

/** Leaves out each section whose label says that it describes a machine that works, up to the next label or sentence. */
export function withoutWorkingMachines(lines: readonly Line[]): readonly Line[] {
  let isWorking = false;
  return lines.filter(({ text, zone, written }) => {
    const isLabel =
      text.length <= MAX_LABEL_LENGTH && (zone === "template" || (written && LABEL_END.test(text.slice(-3))));
    if (isLabel)
      isWorking = (WORKING_LABEL.test(text) || saysItWorks(text)) && !FAILS.test(text) && !text.startsWith("- [");
    else if (zone === "prose" && !text.includes(": ")) isWorking = false;
    return isLabel || !isWorking;
  });
}

// "Laptop:", "**Laptop:**"
const LABEL_END = /[:：]\*{0,2}$/;
