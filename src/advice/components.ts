// Which of the components in config a failure belongs to, judged by its trace, the title and the flags in the report.

import type { Component } from "../config/config.js";
import type { Contents, Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { originOf } from "../diagnose/ownership/origin.js";

/** What each sign of a component scores. Where a trace starts says least, as most traces start in the same place. */
const WEIGHTS = { title: 4, entered: 3, flag: 2, start: 1 } as const;

// What ends a path in `File "a/b.py"` or `(a/b.cpp:10)`
const PATH_BREAK = /[\s"'():,[\]]/;
// a/b or b.py, as against a word that happens to be a folder's name
const PATH_SIGN = /[/\\]|\.\w/;

/** The components that a bug report's failures are in, the leading failure's first. */
export function findComponents(diagnosis: Diagnosis, components: readonly Component[], project: Project): Component[] {
  if (components.length === 0) return [];
  const { findings, contents, verdict } = diagnosis;
  // The title and the flags tell what the reporter was running, which says nothing about a fault in their set-up.
  const typed = isBlame(verdict) ? null : contents;
  const traces = findings
    .filter(({ ownership }) => ownership !== "foreign")
    .map((one) => traceOf(one, components, project));
  return [
    ...new Set((findings.length > 0 ? traces : [[]]).flatMap((trace) => bestComponent(components, trace, typed) ?? [])),
  ];
}

/** The components that a failure passes through, in order: its frames from the outermost, then paths in its root line. */
function traceOf(
  { frames, rootCause, ownership }: Finding,
  components: readonly Component[],
  project: Project,
): Component[] {
  const paths = components
    .flatMap((component) => component.paths.map((path) => ({ component, path })))
    .sort((a, b) => b.path.length - a.path.length);
  const matchesOf = (file: string, within = "") => {
    const segments = `/${file.replaceAll("\\", "/")}/`;
    return paths.filter(({ path }) => segments.includes(path) && path.includes(within));
  };
  const named = rootCause.text.split(PATH_BREAK).filter((word) => PATH_SIGN.test(word));
  const places = [
    ...frames.map((frame) => {
      // A frame in another package counts only for a configured path that names that package.
      const origin = originOf(project, frame);
      return matchesOf(frame.file, ownership === "project" && origin.owner === "package" ? `/${origin.name}/` : "");
    }),
    ...named.toReversed().map((file) => matchesOf(file)),
  ];
  // If one matching path lies inside another, only the inner one counts.
  const outer = new Set(places.flatMap((matches) => matches.slice(1)));
  return places.flatMap(([match]) => (match && !outer.has(match) ? match.component : []));
}

function bestComponent(
  components: readonly Component[],
  trace: readonly Component[],
  typed: Contents | null,
): Component | undefined {
  const scored = components.map((component) => {
    const entered = trace.indexOf(component);
    const byFrames = entered < 0 ? 0 : entered === 0 ? WEIGHTS.start : WEIGHTS.entered;
    const word = longest(component.words.filter((words) => ` ${typed?.title} `.includes(` ${words} `)));
    const flag = longest(component.flags.filter((wanted) => typed?.flags.some((given) => isFlag(given, wanted))));
    const score = byFrames + (word > 0 ? WEIGHTS.title : 0) + (flag > 0 ? WEIGHTS.flag : 0);
    return { component, score, nearness: trace.lastIndexOf(component), length: word + flag };
  });
  const [first] = scored.sort((a, b) => b.score - a.score || b.nearness - a.nearness || b.length - a.length);
  return first && first.score > 0 ? first.component : undefined;
}

function longest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(({ length }) => length));
}

function isFlag(given: string, wanted: string): boolean {
  const [flag = "", pattern = ""] = [given, wanted].map((text) => text.replaceAll("_", "-"));
  return pattern.endsWith("*") ? flag.startsWith(pattern.slice(0, -1)) : flag === pattern;
}
