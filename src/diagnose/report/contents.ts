// What a report holds besides its failures, for a repository's components, requirements and briefs to go by.
import type { Facts } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
import { says } from "../cues/says.js";
import type { Contents, Project, Report } from "../diagnosis.js";
import type { Examination } from "../examine.js";
import { readPackages } from "../facts/packages.js";
import { withProjectVersion } from "../facts/version.js";
import { isBare, linesOf } from "./line-window.js";
import type { Post } from "./posts.js";
import { filledSections, plainWords } from "./sections.js";

const MAX_FLAGS = 200;
const MAX_TITLE_LENGTH = 300;
const MIN_DUMP_ROWS = 4;
/** A reply with fewer words is usually a promise or a thank-you, and describes nothing. */
const MIN_DESCRIPTION_WORDS = 15;

// --speculative-algorithm, but not the [--flag] of a usage message
const FLAG = /(?<![\w[-])--[a-z][\w-]{1,60}/g;
// "Kernel: 6.8", "- OS: Debian", "torch   2.4.0" or "| gcc | 13 |"
const DUMP_ROW = /^[-*| ]{0,4}[\w ()*./-]{1,50}(?:[:：|=]| {2}) {0,80}\S/;
const VERSION_NUMBER = /\d\.\d/;
// "commit 0a1b2c3", "build: 4120" or "rocket:nightly-20260301": a build that has no release's number
const BUILD =
  /\b(?:commit|revision|sha)\b.{0,20}\b[\da-f]{7}|\b(?:build|version):? {1,3}b?\d{4}|:(?:nightly|dev)-[\w.-]{0,30}\d{6}/i;
// What follows the name in "Rocket version 2.18.3+cuda12.1", "librocket.so.2.3.5" or "rocket-cu12   2.21.5"
const VERSION_AFTER_NAME = /^(?:\.so\.|-cu\d{2})?[ =:(-]{0,40}(?:(?:version|release)(?: is)?[ =:]{1,3})?v?\d{1,4}\.\d/;
// "1.5", "v1.5.0, from pip" or "0a1b2c3", as all that a reply says
const BARE_VERSION = /^(?:it(?:'s| is) |i(?:'m| am) (?:on|using) )?`?(?:v?\d{1,4}\.\d|(?=[a-f]{0,9}\d)[\da-f]{7})/i;

const MACHINE_FACTS = ["os", "gpu", "driver", "python", "torch", "cudaToolkit", "gcc", "node", "java", "go"] as const;

export const NO_CONTENTS: Contents = {
  isBugReport: false,
  title: "",
  flags: [],
  outputLines: 0,
  hasVersion: false,
  hasEnvironment: false,
  sections: [],
  hasAccount: false,
};

/** Only flags that the reporter typed count. One in a log may be a program's own hint, or a default. */
function flagsIn(lines: readonly Line[], command = ""): string[] {
  const typed = lines.filter(
    ({ text, zone, written }) => (zone === "code" || written || text[0] === "-") && text.includes("--"),
  );
  const flags = [command, ...typed.map(({ text }) => text)].join("\n").match(FLAG);
  return [...new Set(flags)].slice(0, MAX_FLAGS);
}

/** Whether the lines hold an environment dump: a known one, or any run of fields with a version number among them. */
function hasDump(bare: readonly Line[]): boolean {
  let [rows, hasNumber] = [0, false];
  for (const { text, zone } of bare) {
    const isRow = zone === "environment" || (zone !== "template" && zone !== "code" && DUMP_ROW.test(text));
    rows = isRow ? rows + 1 : 0;
    hasNumber = isRow && (hasNumber || VERSION_NUMBER.test(text));
    if (rows >= MIN_DUMP_ROWS && hasNumber) return true;
  }
  return false;
}

function namesBuild({ text, zone }: Line): boolean {
  return zone !== "template" && BUILD.test(text);
}

/**
 * Looser than the reading of the version itself, which must be sure of the number. Here a wrong guess only costs a
 * question, whereas asking for what the report already says would annoy.
 */
function namesVersion(text: string, { name, packages }: Project): boolean {
  const lower = text.toLowerCase();
  return [name, ...packages].some(
    (own) => own !== "" && lower.split(own.toLowerCase()).some((after, at) => at > 0 && VERSION_AFTER_NAME.test(after)),
  );
}

function givesVersion(posts: readonly Post[], bare: readonly Line[], project: Project, title: string): boolean {
  const packages = Object.fromEntries(readPackages(bare));
  return (
    withProjectVersion({ packages }, project, bare, title).project !== undefined ||
    bare.some(namesBuild) ||
    [title, ...linesOf(posts).map(({ text }) => text)].some((text) => namesVersion(text, project)) ||
    posts.slice(1).some(({ lines: [first] }) => BARE_VERSION.test(first?.text ?? ""))
  );
}

/** Replies do not keep to the form, so one that tells anything at length is taken for the section that was asked for. */
function isAccount({ lines, prose }: Post): boolean {
  const words = prose.reduce((sum, sentence) => sum + plainWords(sentence).split(" ").length, 0);
  const isCode = ({ zone, fenced }: Line): boolean => zone === "code" || fenced;
  const givesNumber = ({ text }: Line): boolean =>
    VERSION_NUMBER.test(text) && (DUMP_ROW.test(text) || (!text.includes("--") && text.split(" ", 4).length < 4));
  return words >= MIN_DESCRIPTION_WORDS || (lines.some(isCode) && !lines.some(givesNumber));
}

function describesMachine(facts: Facts): boolean {
  return MACHINE_FACTS.filter((name) => facts[name] !== undefined).length >= MIN_DUMP_ROWS;
}

function sectionsIn({ body, replies = [] }: Report): string[] {
  return [...new Set([body, ...replies.map((reply) => reply.body)].flatMap(filledSections))];
}

/** `isFailing` says that a failure was found, or a picture of one. */
export function readContents(examination: Examination, isFailing: boolean): Contents {
  const { report, posts, facts, project, isFeatureRequest } = examination;
  if (isFeatureRequest || !(isFailing || says(report.title, "bug-tag"))) return NO_CONTENTS;
  const lines = linesOf(posts);
  const bare = lines.filter(isBare);
  const basics = {
    isBugReport: true,
    title: plainWords(report.title.slice(0, MAX_TITLE_LENGTH)),
    flags: flagsIn(bare, facts.command),
    outputLines: lines.reduce((count, { zone }) => count + Number(zone === "output"), 0),
  };
  if (!project.hasRequirements) return { ...NO_CONTENTS, ...basics };
  return {
    ...basics,
    hasVersion: facts.project !== undefined || givesVersion(posts, bare, project, report.title),
    hasEnvironment: describesMachine(facts) || hasDump(bare),
    sections: sectionsIn(report),
    hasAccount: posts.slice(1).some(isAccount),
  };
}
