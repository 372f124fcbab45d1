// The marks, in capitals, that stand in lower-case prose for what patterns cannot spell out:
// - PROJECT: the project's name. IMAGE: one of its images.
// - SOURCE_FILE, CHANGE, CI_RUN: a link to its code, a pull request or commit, a workflow run.
// - DIFF: a pasted patch. SERVED: answered requests in the log. IDENTIFIERS: several names from source code.
// - TITLE text: the title. HEADING text: a heading with an answer under it.
import type { Line } from "../../log/line.js";
import type { Project } from "../diagnosis.js";
import { isOwnName, normaliseName, ownStems } from "../ownership/project.js";
import { isBare } from "../report/line-window.js";

// lmsysorg/sglang:v0.4.1, llama.cpp, https://github.com/owner/name/blob/main/loader.py#l42
const NAME = /[a-z][\w/:.#-]{0,250}/g;
// ghcr.io/ggml-org/llama.cpp:server-cuda
const IMAGE_REFERENCE = /^(?:[\w.-]{1,60}\/)?([\w-]{1,60})\/([\w.-]{1,60}):(?!\d{1,5}(?::|$))\w/;
// image: vllm/vllm-openai:latest
const RUNS_AN_IMAGE = /^(?:- )?image:|\b(?:docker|podman) (?:run|pull)\b|^[\w./-]{3,120}:[\w.-]{1,60}(?: |$)/;
// @@ -10,7 +10,7 @@
const DIFF_HEADER = /^(?:diff --git |@@ -\d)/;
// "POST /v1/chat/completions HTTP/1.1" 200 OK
const ANSWERED_REQUEST = /"POST \/\S{1,80} HTTP\/[\d.]{1,3}" 200/;
// `load_weights()`, `Scheduler.max_batch`
const IDENTIFIER = /`[A-Za-z_][A-Za-z.]{0,60}(?:_[a-z][\w.]{0,60}(?:\(\))?|\(\))`/g;
// src/loader.cpp
const COMPILED_SOURCE = /\.(?:c|cc|cpp|cu|cuh|h|hpp|m|go|rs|java|ts)$/;
// https://buildkite.com/acme/ci/builds/12 or https://build.acme.org/log/1a2b, which hold the project's name
const BUILD_SERVICE =
  /^https?:\/\/(?:(?:app\.)?(?:buildkite|circleci|travis-ci|cirrus-ci)\.|dev\.azure\.com\/|(?:build|buildbot|ci|jenkins|prow)\.[\w.-]{1,60}\/)/;
// _No response_
const NO_ANSWER = /^[_*]?(?:no response|n\/?a|none|unknown|not sure|no idea|i don't know)\b|^_no response_|^[-?.]$/i;
const HEADING_MARKUP = /[#*:]/g;

const MAX_LINE_LENGTH = 2000;
/** This many answered requests show that the server worked for a while. Its own warm-up sends only one or two. */
const ANSWERS_OF_A_WORKING_SERVER = 3;
const IDENTIFIERS_OF_AN_ANALYSIS = 4;

function withoutTag(image: string): string {
  return image.split(":")[0]?.toLowerCase() ?? "";
}

/** `vllm/vllm-openai:v0.9` is the project's image by its name alone; config lists those that are named otherwise. */
function isOwnImage(project: Project, reference: string): boolean {
  if (project.images.some((image) => `/${withoutTag(reference)}`.endsWith(`/${withoutTag(image)}`))) return true;
  const [, ...names] = IMAGE_REFERENCE.exec(reference) ?? [];
  return names.some((name) => isOwnName(project, name));
}

/** Whether a link discusses the project's code. A link to a whole script or example only says what was run. */
function isSource(link: string): boolean {
  return link.includes("#l") ? !link.includes(".md") : COMPILED_SOURCE.test(link) && !link.includes("example");
}

function markFor(project: Project, name: string): string | null {
  if (ownStems(project).includes(normaliseName(name))) return "PROJECT";
  if (!name.includes("/")) return null;
  const home = `https://github.com/${project.repo?.toLowerCase()}`;
  if (name.startsWith(`${home}/actions/runs/`) || BUILD_SERVICE.test(name)) return "CI_RUN";
  if (name.startsWith(`${home}/pull/`) || name.startsWith(`${home}/commit/`)) return "CHANGE";
  if (name.startsWith(`${home}/blob/`) && isSource(name)) return "SOURCE_FILE";
  return isOwnImage(project, name) ? "IMAGE" : null;
}

/** The words of which any name, image or link of the project holds one. Text without them needs no closer look. */
function beginningsOf(project: Project): string[] {
  const images = project.images.map((image) => withoutTag(image).split("/").at(-1) ?? "");
  const owner = project.repo?.toLowerCase().split("/", 1) ?? [];
  return [...new Set([...ownStems(project).map((stem) => stem.split("-")[0] ?? stem), ...owner, ...images])];
}

/** Replaces the project's name, images and links in lower-case text with the marks that cues look for. */
export function markProject(project: Project, text: string): string {
  const beginnings = beginningsOf(project).filter((start) => text.includes(start));
  if (beginnings.length === 0) return text;
  const mayHoldName = (part: string): boolean => beginnings.some((start) => part.includes(start));
  const marked = (word: string): string => {
    if (!mayHoldName(word)) return word;
    const name = word.endsWith(".") || word.endsWith(":") ? word.slice(0, -1) : word;
    const mark = markFor(project, name);
    return mark === null ? word : mark + word.slice(name.length);
  };
  return text
    .split("\n")
    .map((line) => (mayHoldName(line) ? line.replace(NAME, marked) : line))
    .join("\n");
}

function runsOwnImage({ text }: Line, project: Project): boolean {
  if (!text.includes("/") || !RUNS_AN_IMAGE.test(text)) return false;
  return markProject(project, text.slice(0, MAX_LINE_LENGTH).toLowerCase()).includes("IMAGE");
}

function isAnswer(line: Line | undefined): boolean {
  return line !== undefined && line.zone !== "template" && !NO_ANSWER.test(line.text);
}

/** A form shows every heading, so only one with an answer under it says anything. */
function answeredHeadings(lines: readonly Line[]): string[] {
  return lines
    .filter((line, at) => line.zone === "template" && isAnswer(lines[at + 1]))
    .map(({ text }) => `HEADING ${text.slice(0, MAX_LINE_LENGTH).replace(HEADING_MARKUP, "").trim().toLowerCase()}`);
}

/** Marks for what a report shows without saying it. */
export function marksOf(lines: readonly Line[], prose: readonly string[], project: Project): string[] {
  const bare = lines.filter(isBare);
  const answers = lines.filter(({ text }) => text.includes('" 200') && ANSWERED_REQUEST.test(text));
  const identifiers = new Set(
    prose
      .map((sentence) => sentence.slice(0, MAX_LINE_LENGTH))
      .join("\n")
      .match(IDENTIFIER),
  );
  return [
    ...(bare.some((line) => runsOwnImage(line, project)) ? ["IMAGE"] : []),
    ...(bare.some(({ text }) => DIFF_HEADER.test(text)) ? ["DIFF"] : []),
    ...(answers.length >= ANSWERS_OF_A_WORKING_SERVER ? ["SERVED"] : []),
    ...(identifiers.size >= IDENTIFIERS_OF_AN_ANALYSIS ? ["IDENTIFIERS"] : []),
    ...answeredHeadings(bare),
  ];
}
