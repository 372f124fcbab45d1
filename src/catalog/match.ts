import type { Failure } from "../failures/failure.js";
import type { Catalog } from "./catalog.js";
import { type Evidence, holds, MAX_CONTEXT_LENGTH, unmetPart } from "./condition.js";
import type { Contender, Explanation, Match } from "./explanation.js";
import type { Facts } from "./facts.js";
import { isFault, rankOf } from "./parts.js";
import { capture, compilePattern } from "./pattern.js";
import type { FaultSignature } from "./schema.js";
import { compareHits, type Hit, precedence } from "./search.js";
import { lookUp, type Tables } from "./table.js";
import { hasRelease } from "./versions.js";
import { chooseCommand, chooseText, type Filling, fillText } from "./wording.js";

/** Finds the signature that explains a failure's root line, and says why each other one that matched it lost. */
export function matchFailure(catalog: Catalog, failure: Failure, facts: Facts): Match {
  const hits = catalog.search(failure.root.text, catalog.budget) ?? [];
  const work = hits.reduce((sum, hit) => sum + hit.cost * lengthRead(failure), 0);
  if (!catalog.budget.spend(work)) return { explanation: null, contenders: [] };
  const contenders: Contender[] = [];
  let winner: Hit | undefined;
  let explanation: Explanation | null = null;
  for (const hit of hits.toSorted(compareHits)) {
    const { signature } = hit;
    const evidence = evidenceOf(hit, failure, facts);
    const objection = isFault(signature) ? objectionTo(signature, evidence) : null;
    if (objection) {
      contenders.push({ id: signature.id, won: false, reason: objection });
    } else if (winner) {
      contenders.push(loser(hit, winner));
    } else {
      winner = hit;
      explanation = isFault(signature) ? explain(signature, evidence, catalog.tables) : null;
      contenders.unshift({ id: signature.id, won: true, reason: `the best match (${rankOf(signature)})` });
    }
  }
  return { explanation, contenders };
}

/** The most text that one pattern of a signature can come to read. */
function lengthRead({ root, nearby, frames }: Failure): number {
  const length = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length, 0);
  return root.text.length + Math.min(length(nearby) + length(frames.map(({ file }) => file)), MAX_CONTEXT_LENGTH);
}

function evidenceOf({ signature, patterns }: Hit, failure: Failure, facts: Facts): Evidence {
  // Where two patterns capture the same name, the earlier one has it.
  const captures = patterns
    .toReversed()
    .flatMap((pattern) => [...capture(compilePattern(signature, pattern), failure.root.text)]);
  return { signature, failure, facts, captures: new Map(captures) };
}

function objectionTo(signature: FaultSignature, evidence: Evidence): string | null {
  const unmet = signature.when && unmetPart(signature.when, evidence);
  if (unmet) return `its condition when.${unmet} does not hold`;
  const exception = signature.unless.find((condition) => holds(condition, evidence));
  if (exception) return `ruled out by unless (${Object.keys(exception).join(", ")})`;
  if (signature.fixedIn && hasRelease(evidence.facts.project, signature.fixedIn)) {
    return `the reporter's version already has the fix of ${signature.fixedIn}`;
  }
  return null;
}

function loser({ signature, own }: Hit, winner: Hit): Contender {
  const lost = { id: signature.id, won: false };
  const rival = winner.signature;
  if (precedence(signature) !== precedence(rival)) {
    return { ...lost, reason: `${rankOf(signature)} gives way to ${rival.id} (${rankOf(rival)})` };
  }
  if (winner.own && !own) return { ...lost, reason: `gives way to the repository's own ${rival.id}` };
  return { ...lost, tied: true, reason: `ties with ${rival.id} (both ${rankOf(rival)})` };
}

function explain(signature: FaultSignature, evidence: Evidence, tables: Tables): Explanation {
  const { id, kind, confidence, specificity, links, labels, lookup } = signature;
  const key = lookup && evidence.captures.get(lookup.key);
  const filling: Filling = { ...evidence, remedy: key ? lookUp(tables, lookup.table, key, evidence.facts) : null };
  const sentences = (reasons: FaultSignature["supportedBy"]): string[] =>
    reasons.filter(({ when }) => holds(when, evidence)).map(({ reason }) => fillText(reason, filling));
  return {
    ...{ id, kind, confidence, specificity, links, labels },
    closable: signature.closable && !signature.keepOpenIf.some((condition) => holds(condition, evidence)),
    title: fillText(signature.title, filling),
    cause: chooseText(signature.cause, filling),
    check: chooseCommand(signature.check ?? [], filling),
    fix: chooseText(signature.fix, filling),
    projectBugIf: signature.projectBugIf ? fillText(signature.projectBugIf, filling) : null,
    fixedIn: signature.fixedIn ?? null,
    tracker: signature.tracker ?? null,
    subject: (signature.subject && evidence.captures.get(signature.subject)) || null,
    support: sentences(signature.supportedBy),
    doubts: sentences(signature.doubtedBy),
  };
}
