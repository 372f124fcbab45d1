import type { Line, Log } from "../log/line.js";
import type { EvidenceKind, Failure, Frame, Recognise, Recognition } from "./failure.js";
import { cmake } from "./formats/build.js";
import { python } from "./formats/python.js";
import { boundFrames } from "./frames/frame.js";
import { fingerprintOf } from "./identity/fingerprint.js";
import { exceptionOf } from "./ranking/chains.js";
import { type Group, groupByCause } from "./ranking/groups.js";
import { rank } from "./ranking/rank.js";
import { splitRuns } from "./ranking/runs.js";
import { findSubject } from "./ranking/subject.js";
import { scan } from "./scan.js";
import { type Grade, isKnownFault, messageKeyOf, outranks, type Sighting } from "./sighting.js";
import { givesNoReason } from "./wording.js";

/** Results have fewer kinds of evidence than ranking has grades. */
const EVIDENCE_KINDS: Readonly<Record<Grade, EvidenceKind>> = {
  cause: "cause",
  error: "cause",
  crash: "cause",
  complaint: "cause",
  quote: "quoted",
  wrapper: "wrapper",
  fragment: "fragment",
  warning: "warning",
  hint: "warning",
};

const MAX_CONSEQUENCES = 20;
const NEIGHBOURS = 12;

/** The distinct failures of a log. The one to read first comes first. */
export function findFailures(log: Log, recognise: Recognise): Failure[] {
  return searchLog(log, recognise, "").failures;
}

/**
 * As `findFailures`, but `title` may pick the failure where nothing plainly failed. `unread` says what a limit left
 * out.
 */
export function searchLog(
  log: Log,
  recognise: Recognise,
  title: string,
): { failures: Failure[]; unread: string | null } {
  const { sightings, unread } = scan(log.lines, recognise);
  const groups = splitRuns(sightings, log.lines).flatMap(groupByCause);
  const subject = groups.some(({ lead }) => outranks(lead.grade, "quote"))
    ? null
    : findSubject(log.lines, sightings, title, recognise);
  if (subject) groups.unshift({ lead: subject, followers: [] });
  return { failures: rank(groups).map((group) => toFailure(group, log.lines)), unread };
}

function toFailure({ lead, followers, explains }: Group, lines: readonly Line[]): Failure {
  const cutOff = cutOffTrace(lead, followers);
  const { root, grade, known } = lead;
  const others = [lead, ...followers].flatMap(({ chain }) => chain).filter((other) => other !== lead);
  const frames = boundFrames((lead.frames.length ? lead.frames : (explains ?? cutOff)?.frames) ?? []);
  // People often paste only the first line of a message that CMake wrapped, so only that line is fingerprinted.
  const fingerprint = fingerprintOf(lead.format === cmake.name ? (lines[root.index] ?? root).text : root.text, frames);
  const { repeats, consequences } = sortFollowers(lead, others);
  const message = lead.message.map(({ text }) => text);
  // The root may be part of its line, or stand below a heading.
  const context = [lead.first, lines[root.index] ?? root].map(({ text }) => text).filter((text) => text !== root.text);
  const neighbours = lines
    .slice(Math.max(0, root.index - NEIGHBOURS), root.index + NEIGHBOURS + 1)
    .filter(({ index, zone }) => index !== root.index && (zone === "output" || zone === "code"));
  return {
    root,
    standing: cutOff && cutOff !== lead ? "wrapper" : EVIDENCE_KINDS[grade],
    missing: cutOff ? "earlier-log" : missingLog(known),
    format: lead.format,
    exception: exceptionOf(lead) ?? (explains ? exceptionOf(explains) : null),
    frames,
    whole: lead.whole || others.some((sighting) => sighting.whole),
    consequenceFrames: ([] as Frame[]).concat(
      ...others.slice(0, MAX_CONSEQUENCES).map((one) => boundFrames(one.frames)),
    ),
    consequences,
    nearby: [...new Set([...context, ...message, ...consequences, ...neighbours.map(({ text }) => text)])],
    count: 1 + repeats,
    fingerprint,
  };
}

/** The traceback that would give the reason, if the paste stops before its exception and nothing else gives one. */
function cutOffTrace(lead: Sighting, followers: readonly Sighting[]): Sighting | undefined {
  const isCutOff = ({ grade, format }: Sighting): boolean => grade === "fragment" && format === python.name;
  if (isCutOff(lead)) return lead.first.text.includes("Traceback (") ? lead : undefined;
  if (isKnownFault(lead) || lead.frames.length > 0 || !givesNoReason(lead.root.text)) return undefined;
  return followers.find((other) => isCutOff(other) && other.first.index === lead.root.index + 1);
}

function missingLog(known: Recognition | null): Failure["missing"] {
  return known?.role === "wrapper" ? known.missing : null;
}

/** Sorts the other errors of a failure into repeats of its root, which are counted, and distinct consequences. */
function sortFollowers(lead: Sighting, others: readonly Sighting[]): { repeats: number; consequences: string[] } {
  const repeated = new Set<number>();
  const distinct = new Map<string, string>();
  for (const sighting of others) {
    const { root, grade } = sighting;
    if (root.index === lead.root.index || (outranks("wrapper", grade) && grade !== lead.grade)) continue;
    const isFull = distinct.size >= MAX_CONSEQUENCES;
    if (root.text === lead.root.text) repeated.add(root.index);
    else if (isFull) continue;
    else if (messageKeyOf(sighting) === messageKeyOf(lead)) repeated.add(root.index);
    else if (root.index > lead.root.index - NEIGHBOURS && grade !== "quote" && !distinct.has(messageKeyOf(sighting))) {
      distinct.set(messageKeyOf(sighting), root.text);
    }
  }
  return { repeats: repeated.size, consequences: [...distinct.values()] };
}
