import type { Failure } from "../failures/failure.js";
import { because, type Reason } from "../reasons/reason.js";
import type { Catalog } from "./catalog.js";
import { holds, MAX_CONTEXT_LENGTH, type Scope, unmetPart } from "./condition.js";
import type { Contender, Explanation, Match } from "./explanation.js";
import type { Facts } from "./facts.js";
import { checkReader } from "./outcome.js";
import { isFault, rankOf } from "./parts.js";
import { isGoodRecord } from "./record.js";
import type { FaultSignature } from "./schema.js";
import { capture } from "./search/pattern.js";
import { type Hit, precedence } from "./search/search.js";
import { isGuideForOtherSystem, withSystemOf } from "./text/machine.js";
import { programOf } from "./text/programs.js";
import { lookUp } from "./text/table.js";
import { withDerived } from "./text/values.js";
import { chooseCommand, chooseText, type Filling, fillText } from "./text/wording.js";
import { hasRelease } from "./versions.js";

export const NO_MATCH: Match = { explanation: null, contenders: [], own: false, quiet: false, readCheck: () => null };

/**
 * Finds the signature that explains a failure's root line, and says why each other one that matched it lost. `project`
 * is the name of the repository that the report was filed in, which shows whose options the advice should name.
 */
export function matchFailure(catalog: Catalog, failure: Failure, reported: Facts, project?: string): Match {
  const hits = catalog.hitsOn(failure.root.text).filter(({ signature }) => signature.kind !== "question");
  const work = hits.reduce((sum, hit) => sum + hit.cost * readableLength(failure), 0);
  if (!catalog.budget.spend(work) || hits.length === 0) return NO_MATCH;
  const facts = { ...withSystemOf(failure, reported), modelServer: programOf(failure, reported.command, project) };
  const contenders: Contender[] = [];
  let winner: Hit | undefined;
  let match = NO_MATCH;
  for (const hit of hits) {
    const { signature } = hit;
    const scope = scopeOf(hit, failure, facts);
    const ruledOut = isFault(signature) ? whyRuledOut(signature, scope) : null;
    if (ruledOut) {
      contenders.push({ id: signature.id, won: false, reason: ruledOut });
    } else if (winner) {
      contenders.push(asLoser(hit, winner));
    } else {
      winner = hit;
      if (isFault(signature)) {
        const explanation = explain(signature, scope, catalog, hit.own);
        match = {
          ...match,
          explanation,
          own: hit.own,
          quiet: !!signature.quiet,
          readCheck: checkReader(signature, scope),
        };
      }
      contenders.unshift({ id: signature.id, won: true, reason: because("best-match", { rank: rankOf(signature) }) });
    }
  }
  return { ...match, contenders };
}

/** The most characters that one pattern of a signature can read for this failure. The budget is charged for them. */
function readableLength({ root, nearby, frames }: Failure): number {
  const length = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length, 0);
  return root.text.length + Math.min(length(nearby) + length(frames.map(({ file }) => file)), MAX_CONTEXT_LENGTH);
}

function scopeOf({ signature, patterns }: Hit, failure: Failure, facts: Facts): Scope {
  // Reversed, so that if two patterns capture the same name, the earlier pattern wins.
  const captures = patterns.toReversed().flatMap((pattern) => [...capture(signature, pattern, failure.root.text)]);
  const derive = isFault(signature) ? signature.derive : undefined;
  return { signature, failure, facts, captures: withDerived(derive, { facts, captures: new Map(captures) }) };
}

/** Why a signature whose pattern matched does not apply, or null if it does. */
function whyRuledOut(signature: FaultSignature, scope: Scope): Reason | null {
  const unmet = signature.when && unmetPart(signature.when, scope);
  if (unmet) return because("condition-unmet", { part: unmet });
  const exception = signature.unless.find((condition) => holds(condition, scope));
  if (exception) return because("ruled-out", { parts: Object.keys(exception).join(", ") });
  if (signature.fixedIn && hasRelease(scope.facts.project, signature.fixedIn)) {
    return because("has-the-fix", { release: signature.fixedIn });
  }
  return null;
}

function asLoser({ signature, own }: Hit, winner: Hit): Contender {
  const lost = { id: signature.id, won: false };
  const rival = winner.signature;
  if (precedence(signature) !== precedence(rival)) {
    return {
      ...lost,
      reason: because("outranked", { rank: rankOf(signature), rival: rival.id, rivalRank: rankOf(rival) }),
    };
  }
  if (winner.own && !own) return { ...lost, reason: because("overridden", { rival: rival.id }) };
  return { ...lost, tied: true, reason: because("tied", { rival: rival.id, rank: rankOf(rival) }) };
}

function isProven({ proven = false }: FaultSignature, scope: Scope): boolean {
  return typeof proven === "boolean" ? proven : proven.some((condition) => holds(condition, scope));
}

function explain(signature: FaultSignature, scope: Scope, { tables, records }: Catalog, own: boolean): Explanation {
  const { id, kind, confidence, specificity, links, labels, lookup } = signature;
  const key = lookup && scope.captures.get(lookup.key);
  const filling: Filling = { own, remedy: key ? lookUp(tables, lookup.table, key, scope.facts) : null, ...scope };
  const sentences = (reasons: FaultSignature["supportedBy"]): string[] =>
    reasons.filter(({ when }) => holds(when, scope)).map(({ reason }) => fillText(reason, filling));
  const closable = signature.closable && !signature.keepOpenIf.some((condition) => holds(condition, scope));
  // A repository that lets its own signature close issues vouches for it.
  const proven = isProven(signature, scope) || (own && closable);
  return {
    id,
    kind,
    confidence,
    specificity,
    links: own ? links : links.filter((link) => !isGuideForOtherSystem(link, scope.facts)),
    labels,
    closable,
    proven,
    earned: own || proven || isGoodRecord(records[id]),
    title: fillText(signature.title, filling),
    cause: chooseText(signature.cause, filling),
    check: chooseCommand(signature.check ?? [], filling),
    fix: chooseText(signature.fix, filling),
    projectBugIf: signature.projectBugIf ? fillText(signature.projectBugIf, filling) : null,
    fixedIn: signature.fixedIn ?? null,
    tracker: signature.tracker ?? null,
    subject: (signature.subject && scope.captures.get(signature.subject)) || null,
    support: sentences(signature.supportedBy),
    doubts: sentences(signature.doubtedBy),
  };
}
