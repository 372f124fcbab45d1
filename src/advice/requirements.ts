import type { Requirement } from "../config/config.js";
import type { Contents, Diagnosis } from "../diagnose/diagnosis.js";
import { plainWords } from "../diagnose/report/sections.js";

// "What version are you using?", but not "Python version", which is another program's
const VERSION_HEADING = /^(?:(?:what|which|your) )?version\b/;
// "Your current environment", "System info"
const ENVIRONMENT_HEADING = /\benvironment\b|\bsystem info/;

function isMet({ kind, name, command }: Requirement, contents: Contents): boolean {
  const { sections, hasVersion, hasEnvironment, hasAccount } = contents;
  if (kind === "version") return hasVersion || sections.some((heading) => VERSION_HEADING.test(heading));
  // Where a command is named, a word or two under the heading are not its output.
  if (kind === "environment")
    return hasEnvironment || (command === null && sections.some((heading) => ENVIRONMENT_HEADING.test(heading)));
  const wanted = plainWords(name);
  const isDump = hasEnvironment && ENVIRONMENT_HEADING.test(wanted);
  return hasAccount || isDump || sections.some((heading) => heading.includes(wanted));
}

/** Nothing is asked of one who has traced the failure or solved it, or whose report may hold it in a part not read. */
export function findMissing(diagnosis: Diagnosis, required: readonly Requirement[]): Requirement[] {
  const { contents, traced, unread, turn } = diagnosis;
  if (!contents.isBugReport || traced || unread.length > 0 || turn === "fix-confirmed") return [];
  return required.filter((requirement) => !isMet(requirement, contents));
}
