import type { Advice, IssueContext } from "../advice/advice.js";
import { advise } from "../advice/advise.js";
import { partsOfKind } from "../advice/parts.js";
import type { Policy, SettingsFor } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { faultOf } from "../related/faults.js";
import type { OtherIssue } from "../related/other-issue.js";
import { describeFix, UNRESOLVED } from "../related/resolution.js";
import { toResult } from "../result/result.js";
import type { ModelRole } from "./grading.js";
import { createHistory, type Earlier, type Ending } from "./history.js";
import type { DiagnosedIssue, IssueHeader, ScannedIssue } from "./issue.js";
import { offerIn } from "./offers.js";

interface WaitingIssue {
  /** A DiagnosedIssue. As an object, its strings would be slices that keep the issue's whole text in memory. */
  readonly json: string;
  readonly earlier: (() => Earlier) | null;
}

/** The requests that `scan --repo` makes beyond listing issues. A scan of a file has none. */
export interface LookUps {
  readonly repo: string;
  endings(numbers: readonly number[]): Promise<Ending[]>;
  background(diagnosis: Diagnosis, context: IssueContext, policy: Policy): Promise<IssueContext>;
}

const BATCH_SIZE = 100;

/**
 * Decides what the bot would have done when each issue was opened, and keeps their order. An issue with a number and a
 * date is compared with older issues, which may come later in the input. So from the first such issue on, results wait
 * for the input's end.
 */
export async function* replay(
  batches: AsyncIterable<readonly DiagnosedIssue[]>,
  settingsFor: SettingsFor,
  lookUps?: LookUps,
): AsyncGenerator<ScannedIssue[]> {
  const history = createHistory();
  const waiting: WaitingIssue[] = [];

  function judge({ header, diagnosis, context, gradeInput }: DiagnosedIssue, known: IssueContext): ScannedIssue {
    const advice = advise(diagnosis, settingsFor(header.repo), { ...context, ...known });
    const result = toResult(diagnosis, advice);
    return { header, result, offer: offerIn(diagnosis, advice), modelRole: modelRoleIn(advice), gradeInput };
  }

  function remember({ header, diagnosis }: DiagnosedIssue): WaitingIssue["earlier"] {
    const dated = historyEntryOf(header);
    if (!dated) return null;
    const { number, state, stateReason } = dated;
    const { repo, closedAt = null, resolution = UNRESOLVED } = header;
    history.record(repo ?? "", { number, state, stateReason, closedAt, release: null, ...resolution });
    return history.add(repo ?? "", { ...dated, faults: diagnosis.findings.map(faultOf) });
  }

  for await (const batch of batches) {
    const ready: ScannedIssue[] = [];
    for (const issue of batch) {
      const earlier = remember(issue);
      if (!earlier && waiting.length === 0) ready.push(judge(issue, {}));
      else waiting.push({ json: JSON.stringify(issue), earlier });
    }
    yield ready;
  }

  const endings = new Map((await lookUps?.endings(history.recurring()))?.map((ending) => [ending.number, ending]));
  for (const ending of endings.values()) history.record(lookUps?.repo ?? "", ending);
  for (let start = 0; start < waiting.length; start += BATCH_SIZE) {
    const ready: ScannedIssue[] = [];
    for (const { json, earlier } of waiting.slice(start, start + BATCH_SIZE)) {
      const issue: DiagnosedIssue = JSON.parse(json);
      const { header, diagnosis } = issue;
      const known = { issue: historyEntryOf(header) ?? undefined, ...earlier?.() };
      const background = lookUps && (await lookUps.background(diagnosis, known, settingsFor(header.repo)));
      ready.push(
        judge({ ...issue, header: withEnding(header, endings.get(header.number ?? 0)) }, { ...known, ...background }),
      );
    }
    yield ready;
  }
}

function modelRoleIn({ parts }: Advice): ModelRole | null {
  const model = partsOfKind(parts, "footer")[0]?.model;
  if (model?.wrote) return "wrote";
  return model && partsOfKind(parts, "advice", "earlier-advice").length > 0 ? "checked" : null;
}

function historyEntryOf(header: IssueHeader): Omit<OtherIssue, "faults"> | null {
  const { number, createdAt, author, state, stateReason } = header;
  if (number === null || createdAt === null) return null;
  return { number, createdAt, author, state: state ?? "open", stateReason };
}

function withEnding(header: IssueHeader, ending: Ending | undefined): IssueHeader {
  if (ending === undefined) return header;
  const { fix, answer, duplicateOf, closedAt } = ending;
  return {
    ...header,
    closedAt: closedAt && new Date(closedAt).toJSON(),
    closedBy: fix ? describeFix(fix) : header.closedBy,
    resolution: { fix, answer, duplicateOf },
  };
}
