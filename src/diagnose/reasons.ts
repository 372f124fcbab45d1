import type { Cue } from "./cues/cue.js";
import type { Finding } from "./diagnosis.js";

const CUE_PREFIXES: Readonly<Record<Cue["effect"], string>> = {
  strong: "Points at the project",
  firm: "May point at the project",
  weak: "May point at the project",
  caution: "Calls for a maintainer's look",
  support: "Points away from the project",
};

function matchReasons({ explanation, blamed, blockers }: Finding): string[] {
  if (explanation === null) return [];
  const match = `matches ${explanation.id} (${explanation.kind}, ${explanation.confidence})`;
  if (blamed) return [match, ...explanation.support.map((support) => `is borne out: ${support}`)];
  if (blockers.length > 0) return [`${match}, but ${blockers.join(", and ")}`];
  return [`${match}, but nothing in the report bears that out`];
}

function traceReason({ standing, ownership, upstream, explanation }: Finding): string {
  if (standing === "warning") return "is only a warning";
  if (standing === "wrapper") return "only says that something else failed, and that log was not pasted";
  if (ownership === "project") return "passes through this project's code";
  if (upstream !== null) return `has a whole trace that runs through ${upstream.package} and not through this project`;
  if (ownership === "foreign") return "shows none of this project's code in the part that was pasted";
  return explanation === null ? "matches no signature, and no trace shows whose it is" : "has no trace to place it by";
}

function placeOf({ source, rootCause }: Finding): string {
  return source === "title" ? "The title" : `Line ${rootCause.line} of ${source === "body" ? "the body" : source}`;
}

function sentence(text: string): string {
  return text.endsWith(".") ? text : `${text}.`;
}

/** Why each finding has its verdict, then every cue that was read. */
export function listReasons(findings: readonly Finding[], cues: readonly Cue[]): string[] {
  const ofFindings = findings.flatMap((finding) =>
    [...matchReasons(finding), traceReason(finding)].map((clause) => `${placeOf(finding)} ${clause}`),
  );
  return [...ofFindings, ...cues.map(({ effect, reason }) => `${CUE_PREFIXES[effect]}: ${reason}`)].map(sentence);
}
