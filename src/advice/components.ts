// Which part of the project a failure belongs to. Each sign of a component counts for as much as it is specific.

import type { Component } from "../config/config.js";
import type { Contents, Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { originOf } from "../diagnose/ownership/origin.js";

/** Every trace starts somewhere, as in a scheduler, so that says least. */
const WEIGHTS = { title: 4, entered: 3, flag: 2, start: 1 } as const;

// What ends a path in `File "a/b.py"` or `(a/b.cpp:10)`
const PATH_BREAK = /[\s"'():,[\]]/;
// a/b or b.py, as against a word that happens to be a folder's name
const PATH_SIGN = /[/\\]|\.\w/;

/** The components that a bug report's failures are in, the leading failure's first. */
export function findComponents(diagnosis: Diagnosis, components: readonly Component[], project: Project): Component[] {
  if (components.length === 0) return [];
  const { findings, contents, verdict } = diagnosis;
  // What the reporter was running does not place a fault of their own machine.
  const said = isBlame(verdict) ? null : contents;
  const traces = findings
    .filter(({ ownership }) => ownership !== "foreign")
    .map((one) => traceOf(one, components, project));
  return [...new Set((findings.length > 0 ? traces : [[]]).flatMap((trace) => best(components, trace, said) ?? []))];
}

/** The component of each place that has one, from the outermost frame to the paths in the root line. */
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
      // Another package's `distributed/` is not the project's, though a path may name that package.
      const origin = originOf(project, frame);
      return matchesOf(frame.file, ownership === "project" && origin.owner === "package" ? `/${origin.name}/` : "");
    }),
    ...named.toReversed().map((file) => matchesOf(file)),
  ];
  // A folder that holds another of the trace's components is the less specific.
  const outer = new Set(places.flatMap((matches) => matches.slice(1)));
  return places.flatMap(([match]) => (match && !outer.has(match) ? match.component : []));
}

function best(
  components: readonly Component[],
  trace: readonly Component[],
  said: Contents | null,
): Component | undefined {
  const scored = components.map((component) => {
    const entered = trace.indexOf(component);
    const byFrames = entered < 0 ? 0 : entered === 0 ? WEIGHTS.start : WEIGHTS.entered;
    const word = longest(component.words.filter((words) => ` ${said?.title} `.includes(` ${words} `)));
    const flag = longest(component.flags.filter((wanted) => said?.flags.some((given) => isFlag(given, wanted))));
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
