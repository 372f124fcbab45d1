// The model's part in a run. It may be down, or answer differently, so it is asked only when the evidence has changed.
import * as z from "zod";
import { advise } from "../advice/advise.js";
import { textHash } from "../comment/marker.js";
import type { Settings } from "../config/settings.js";
import type { Diagnosis, Report } from "../diagnose/diagnosis.js";
import { opinionSchema } from "../diagnose/model/opinion.js";
import { botLabelings, lastCommand, readDecisions } from "../lifecycle/decisions.js";
import type { IssueState } from "../lifecycle/issue.js";
import { type Fit, fitOf, impliedOpinions, readShown, type Shown } from "../lifecycle/recall.js";
import { followRenames } from "../lifecycle/renames.js";
import { reporterReplies } from "../lifecycle/thread.js";
import type { Model } from "../model/client.js";
import { ModelError } from "../model/error.js";
import { because, type Reason } from "../reasons/reason.js";
import type { GitHubClient } from "./api/client.js";
import { lastEdit, latest, readHistory } from "./read/edits.js";
import type { OptionalReads } from "./read/optional-reads.js";

export interface Consulting {
  readonly octokit: GitHubClient;
  readonly repo: string;
  readonly thread: IssueState;
  readonly settings: Settings;
  readonly reads: OptionalReads;
  readonly model?: Model | undefined;
  /** An edit of the issue started this run. */
  readonly edited?: boolean | undefined;
  /** Ask, whatever the issue shows of an earlier opinion. */
  readonly afresh?: boolean | undefined;
  examine(report: Report): Promise<Diagnosis>;
}

export interface Weighed {
  /** With the opinion, if there is one. */
  readonly report: Report;
  readonly diagnosis: Diagnosis;
  readonly warnings: readonly Reason[];
}

/** The marker's record of the opinion on one digest. A null answer says that the built-in judgement stood in. */
const keptSchema = z.object({ to: z.string(), answer: opinionSchema.nullable(), implied: z.boolean().optional() });

type Answer = Omit<z.output<typeof keptSchema>, "to">;

/** A run that changes nothing leaves no trace, so a change counts as judged once the issue has moved on by this much. */
const JUDGED_AFTER_MS = 5 * 60_000;

const NO_ANSWER: Answer = { answer: null };

/** What the issue remembers. */
interface Memory {
  /** What its verdict rests on; undefined if no opinion is known to have had a part. */
  readonly earlier?: Answer | undefined;
  readonly holds: boolean;
}

/** Diagnoses a report, with the model's opinion where there is a model. */
export async function weigh(report: Report, consulting: Consulting): Promise<Weighed> {
  const { settings, reads, model, examine } = consulting;
  const unaided = await examine(model ? { ...report, wantsDigest: true } : report);
  const { digest } = unaided;
  if (!model || !digest) return { report, diagnosis: unaided, warnings: [] };

  const judge = async ({ answer: opinion, implied }: Answer): Promise<Omit<Weighed, "warnings">> => {
    if (!opinion) return { report, diagnosis: unaided };
    const weighed = { ...report, consultation: { ...settings.config.model, opinion, implied } };
    return { report: weighed, diagnosis: await examine(weighed) };
  };
  const settle = async (answer: Answer | undefined, ...warnings: Reason[]): Promise<Weighed> => {
    if (answer) reads.kept.model = { to: textHash(digest), answer: answer.answer, implied: answer.implied };
    return { ...(await judge(answer ?? NO_ANSWER)), warnings };
  };

  const { earlier, holds }: Memory = consulting.afresh
    ? { holds: false }
    : await remember(report, digest, consulting, async (answer) => (await judge(answer)).diagnosis);
  if (holds) return settle(earlier);
  try {
    return await settle({ answer: await model.ask(digest) });
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    const id = earlier?.answer ? "opinion-kept" : "no-opinion";
    return settle(earlier ?? NO_ANSWER, because(id, { cause: error.message }));
  }
}

async function remember(
  report: Report,
  digest: string,
  consulting: Consulting,
  judge: (answer: Answer) => Promise<Diagnosis>,
): Promise<Memory> {
  const { thread, settings, reads } = consulting;
  const policy = { ...settings, config: followRenames(settings.config, thread) };
  const shown = readShown(thread, policy.config);
  const kept = keptSchema.safeParse(reads.earlier.model).data;
  const since = judgedUntil(thread, shown);
  const isRerun = (lastCommand(thread)?.createdAt ?? "") >= since;
  if (kept?.to === textHash(digest)) return { earlier: kept, holds: !isRerun || (!!kept.answer && !kept.implied) };

  // The bot then adds nothing, so that a new opinion might leave no trace.
  const { retracted, hushed } = readDecisions(thread, policy.config, advise(await judge(NO_ANSWER), policy));
  const isMuted = retracted || hushed !== null;
  if (!shown) return { holds: isMuted };

  // A comment tells whether it rests on an opinion. Labels alone may rest on any.
  const implied = shown.signatures ? [] : impliedOpinions(shown, policy.config);
  const suspects = [kept ?? NO_ANSWER, ...implied.map((answer) => ({ answer, implied: true }))];
  const fitting = await bestFit(suspects, async (answer) => fitOf(await judge(answer), shown));
  // Without a file that was read before, the digest is not of all the evidence.
  const lostFile = reads.failed.some(({ affectsVerdict, passing, wasRead }) => affectsVerdict && (passing || wasRead));
  // A comment's record of another digest proves a change. Elsewhere only the times can tell.
  const isOutdated = isRerun || (!isMuted && (fitting === undefined || (!!kept && !!shown.signatures)));
  const holds = lostFile || !(isOutdated || (await hasChanged(report, digest, since, consulting)));
  return { earlier: fitting === NO_ANSWER ? undefined : fitting, holds };
}

/** The first that fits exactly, else the first that gives the same verdict. */
async function bestFit(suspects: readonly Answer[], fit: (one: Answer) => Promise<Fit>): Promise<Answer | undefined> {
  let near: Answer | undefined;
  for (const suspect of suspects) {
    const how = await fit(suspect);
    if (how === "exact") return suspect;
    if (how === "verdict") near ??= suspect;
  }
  return near;
}

function judgedUntil(thread: IssueState, shown: Shown | null): string {
  const movedOn = new Date(Date.parse(thread.issue.updatedAt) - JUDGED_AFTER_MS).toISOString();
  return latest(movedOn, botLabelings(thread).at(-1)?.createdAt, shown?.writtenAt);
}

/** Whether the digest may differ from what it was at that time. */
async function hasChanged(report: Report, digest: string, since: string, consulting: Consulting): Promise<boolean> {
  const { octokit, repo, thread, edited = false, examine } = consulting;
  const times = reporterReplies(thread).map(({ updatedAt }) => updatedAt);
  const replies = report.replies?.filter((_, index) => (times[index] ?? "") < since) ?? [];
  if (replies.length < times.length && (await examine({ ...report, replies, wantsDigest: true })).digest !== digest)
    return true;
  return lastEdit(await readHistory(octokit, { repo, number: thread.issue.number }), thread, edited) >= since;
}
