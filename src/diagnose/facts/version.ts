// Finds the version of the project that the reporter runs. With a wrong one the bot would tell them to upgrade, so in
// doubt there is none.
import type { Facts } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
import type { Project } from "../diagnosis.js";
import { normaliseName } from "../ownership/project.js";
import { isBare } from "../report/line-window.js";
import { CLAUSE_END, saysItWorks, withoutWorkingMachines } from "./working.js";

/** The ways in which a report gives a version, most trusted first. */
const KINDS = ["field", "mention"] as const;

type Kind = (typeof KINDS)[number];
type Statement = Pick<Line, "text" | "zone" | "written">;

const MAX_LINE_LENGTH = 2000;
const MAX_CLAUSE_LENGTH = 100;
const MAX_MENTIONS = 200;

// 1.5.0
const RELEASE = /\d\.\d{1,4}\.\d/;
// v1.5.0, 1.5.0.post2, 1.5.0-rc1 or 1.5.0.dev3+g1a2b, but not 10.0.0.1 or the -cu121 of an image's tag
const VERSION =
  /(v?)(?<![\d.])(\d{1,4}\.\d{1,4}\.\d{1,4}(?:[.-]?(?:post|rc|a|b|alpha|beta)\.?\d{1,4})?(?:[.-]?(?:dev|nightly|snapshot|pre)\d{0,12})?(?:\+[\w.]{0,30}\w)?)(?!\.?\d|\.x)/g;
// `rocket`, **rocket** or rocket[all]
const DECORATION = /[`*"']|(?<=\w)\[[\w,-]{1,30}\]/g;
// "the good version", "before 1.5.0", "downgraded to": like "worked in", these mark the version that does not fail
const GOOD =
  /\b(?:fine|good|ok|fixed|no longer|before|earlier|previous(?:ly)?|downgrad\w{1,3}|(?:roll(?:ed|ing)|revert(?:ed|ing)?) back)\b|(?<!(?:n't|not|never|longer|stopped) )\bworking\b/;
// "upgraded rocket from 0.3.5 to 0.3.7", "rocket 0.3.5 -> 0.3.7", "从 0.3.5 升级到 0.3.7": the old version and its link to the new
const REPLACED_VERSION =
  /(?:(?:\bfrom|从) ?((?:[a-z][\w-]{0,40} ){0,2}))?(?<![\w.])v?\d{1,4}\.\d{1,4}\.\d[\w.+]{0,30} ?(?:to|-{1,2}>|=>|→|(?:升级|更新)[到至]) ?(?=(?:[a-z][\w-]{0,40} ){0,2}v?\d{1,4}\.\d)/g;
// "after upgrading from 0.3.5": a version that no longer runs
const LEFT_BEHIND =
  /\b(?:upgrad|updat|migrat|mov|switch|com)\w{0,4} (?:[\w-]{1,40} )?from (?:[\w-]{1,40} ){0,2}$|\b(?:(?:was|were) (?:on|using|running)|used to)\b/;
// "requires rocket 1.5.0", ">=1.5.0", "# image: rocket:1.5.0": a version that need not be the one that runs
const REQUIRED_VERSION =
  /\b(?:requires?|required|depends|needs?|please|should|minimum|at least|or (?:newer|later))\b|[<>~!]= ?$|[<>^] ?$|^# /;
// "(built from main)": such a build has the number of the release before it
const FROM_A_BRANCH = /\b(?:main|master)\b/;
// "Name: rocket", in the output of pip show
const SHOWN_NAME = /^name: ([\w.-]{1,80})$/;
// git clone -b, before a tag
const CHECKOUT = /\bgit (?:clone (?:-b|--branch)|checkout) $/;
// https://example.com/releases/tag/
const IN_ADDRESS = /:\/\/\S{0,100}$/;
// rocket_kernels or acme/rocket, with what may be between that and its version
const WORDS = /[a-z\d]+(?:[-_./][a-z\d]+)*/g;

/** Words that may stand between a name and its version. */
const FILLERS = new Set("version versions release tag branch docker image images container latest is".split(" "));
/** Words that name no other package, so that a version after one of them is the project's. */
const NEUTRAL_WORDS = new Set("in on with using use running bug the my official environment".split(" "));

function isOwn(word: string, names: readonly string[]): boolean {
  const name = normaliseName(word);
  return names.some((own) => name === own || name.endsWith(`/${own}`));
}

/** `before` and `after` are the rest of the version's clause, in lower case. */
function kindOf(before: string, after: string, hasV: boolean, line: Statement, names: readonly string[]): Kind | null {
  if (IN_ADDRESS.test(before) || REQUIRED_VERSION.test(before) || FROM_A_BRANCH.test(after)) return null;
  if (line.written && (GOOD.test(before + after) || saysItWorks(before + after) || LEFT_BEHIND.test(before)))
    return null;
  const words = before.match(WORDS) ?? [];
  const rest = words.slice(0, words.findLastIndex((word) => !FILLERS.has(word)) + 1);
  const last = rest.at(-1);
  if (last !== undefined && isOwn(last, names)) {
    const isField = rest.length === 1 && (before.includes(":") || before.includes("|")) && !last.includes("/");
    return isField || before.startsWith("successfully installed") ? "field" : "mention";
  }
  const [next, owner = ""] = after.match(WORDS) ?? [];
  if (next === "of") return isOwn(owner, names) ? "mention" : null;
  if (CHECKOUT.test(before)) return names.some((name) => normaliseName(after).includes(`/${name}`)) ? "mention" : null;
  const isLabelled = rest.length < words.length;
  if (!line.written || !(hasV || isLabelled) || before.includes("docker version")) return null;
  return (last === undefined ? line.text.startsWith(before) : NEUTRAL_WORDS.has(last)) ? "mention" : null;
}

function plain(text: string): string {
  return text.slice(0, MAX_LINE_LENGTH).toLowerCase().replace(DECORATION, "");
}

/** The label that the line above gives to this one: a form's heading, or the name in the output of `pip show`. */
function leadIn(above: Statement | undefined, text: string): string {
  if (above === undefined || above.text.length > MAX_CLAUSE_LENGTH) return "";
  const label = plain(above.text);
  if (text.startsWith("version:")) return SHOWN_NAME.exec(label)?.[1]?.concat(" ") ?? "";
  const isLabel = above.zone === "template" || label.endsWith(":") || label.endsWith("：");
  return isLabel && text.search(RELEASE) <= 3 ? `${label.replaceAll("#", "").trim()}: ` : "";
}

function mentionsIn(line: Statement, above: Statement | undefined, names: readonly string[]): [Kind, string][] {
  const whole = plain(line.text);
  const lead = leadIn(above, whole);
  // A printed line gives the project's version only if it names the project. Most are rows about other packages.
  if (!line.written && lead === "" && !names.some((name) => whole.includes(name.split("-", 1)[0] ?? ""))) return [];
  const own = whole.replace(REPLACED_VERSION, "$1");
  const text = lead + own;
  const said = { ...line, text, written: line.written || lead !== "" };
  return [...text.matchAll(VERSION)].flatMap(({ 0: match, 1: v, 2: version = "", index }): [Kind, string][] => {
    const before =
      text
        .slice(Math.max(0, index - MAX_CLAUSE_LENGTH), index)
        .split(CLAUSE_END)
        .at(-1) ?? "";
    const [after = ""] = text
      .slice(index + match.length, index + match.length + MAX_CLAUSE_LENGTH)
      .split(CLAUSE_END, 1);
    const kind = kindOf(before, after, v === "v", said, names);
    return kind ? [[kind, version.replace("-post", ".post")]] : [];
  });
}

/**
 * The version that the report states. If it states two in the same way, either may be the one that fails, so there is
 * none.
 */
function statedVersion(lines: readonly Statement[], names: readonly string[]): string | undefined {
  const mentions: [Kind, string][] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Statement;
    if (line.zone !== "template" && RELEASE.test(line.text)) mentions.push(...mentionsIn(line, lines[at - 1], names));
    if (mentions.length > MAX_MENTIONS) return undefined;
  }
  const best = KINDS.find((kind) => mentions.some(([one]) => one === kind));
  const versions = new Set(mentions.flatMap(([kind, version]) => (kind === best ? version : [])));
  return versions.size === 1 ? [...versions][0] : undefined;
}

/** Adds the `project` fact: from a list of packages, else from a field, an image's tag, an install line or a sentence. */
export function withProjectVersion(facts: Facts, project: Project, lines: readonly Line[] = [], title = ""): Facts {
  const installed = new Map(Object.entries(facts.packages ?? {}));
  const names = [...project.packages, ...project.images].map(normaliseName);
  const version =
    names.map((name) => installed.get(name)).find(Boolean) ??
    statedVersion(
      [...withoutWorkingMachines(lines).filter(isBare), { text: title, zone: "prose", written: true }],
      names,
    );
  return version === undefined ? facts : { ...facts, project: version };
}
