// Turns what a model said into an answer that may be used and stored.

import type { Catalog } from "../../catalog/catalog.js";
import { codeSpansIn } from "../../catalog/text/advice-text.js";
import { risksIn } from "../../catalog/text/risks.js";
import { findSecrets, maskLines } from "../../log/secrets/mask.js";
import type { Project } from "../diagnosis.js";
import type { Answer, ModelAdvice, Transcript } from "./answer.js";
import type { ModelPolicy, TextQuestion } from "./consultation.js";
import { catalogOrigins, originsIn, projectOrigins } from "./guards/addresses.js";
import { plainLine, refusalOf } from "./guards/guard.js";
import type { Opinion } from "./opinion.js";
import { MIN_ROOT_LENGTH } from "./root.js";

/** A section of the project's docs, or a maintainer's answer to an earlier issue, that a model may cite. */
export interface Source {
  readonly title: string;
  readonly url: string;
  readonly text: string;
}

/** What an opinion is checked against. */
export interface Acceptance {
  readonly policy: ModelPolicy;
  readonly catalog: Catalog;
  readonly project: Project;
  /** The sources that the model was shown, in the order of their numbers. */
  readonly sources?: readonly Source[];
  readonly modelName?: string;
}

/** In characters: about one and a half times what the prompt asks for. */
const MAX_LENGTH = { cause: 350, fix: 500, question: 250, root: 500, transcript: 6000 };

// "null", "N/A." or a lone back-tick, which a weak model writes where it has nothing to say
const NO_WORDS = /^[ .`?!-]{0,8}(?:(?:null|none|undefined|unknown|n\/a)[ .`]{0,4})?$/i;
const QUESTION_MARK = /[?？؟]/;

export function acceptOpinion(opinion: Opinion, question: TextQuestion, acceptance: Acceptance): Answer {
  const root = opinion.root?.trim() ?? "";
  const isShown = root.length >= MIN_ROOT_LENGTH && mayQuote(root, question, acceptance);
  const { write, withholdOnly } = acceptance.policy;
  return {
    setUp: opinion.setUp,
    kind: opinion.kind,
    model: acceptance.modelName,
    root: isShown ? root.slice(0, MAX_LENGTH.root) : undefined,
    fits: opinion.fits ?? undefined,
    sure: opinion.sure ?? undefined,
    explainsAll: opinion.explainsAll || undefined,
    outcome: (question.kind === "follow-up" && opinion.outcome) || undefined,
    ...(write && !withholdOnly ? acceptWords(opinion, acceptance) : {}),
  };
}

/** The comment quotes the line that the model names, so that line must be in the report and must pass the guards. */
function mayQuote(root: string, { digest }: TextQuestion, acceptance: Acceptance): boolean {
  const lines = digest.split("\n").filter((line) => line.includes(root));
  return lines.length > 0 && refusalOf(lines, vouchedOrigins(acceptance)) === null;
}

function acceptWords(
  opinion: Opinion,
  acceptance: Acceptance,
): Pick<Answer, "advice" | "question" | "omittedQuestion" | "refused"> {
  const vouched = vouchedOrigins(acceptance);
  const [cause = "", fix = "", question = ""] = [opinion.cause, opinion.fix, opinion.question].map(asLine);
  if (cause.length > MAX_LENGTH.cause || fix.length > MAX_LENGTH.fix || question.length > MAX_LENGTH.question) {
    return { refused: "too-long" };
  }
  const refused = refusalOf([cause, fix, question], vouched);
  if (refused) return { refused };
  const cited = acceptance.sources?.[(opinion.source ?? 0) - 1];
  const advice: ModelAdvice = {
    cause,
    fix,
    translation: acceptTranslation(opinion, `${cause} ${fix}`, vouched),
    source: cited && { title: cited.title, url: cited.url },
  };
  return {
    advice: cause !== "" && fix !== "" && cause !== fix ? advice : undefined,
    question: QUESTION_MARK.test(question) && risksIn(question).length === 0 ? question : undefined,
    omittedQuestion: opinion.question === undefined || undefined,
  };
}

/** Maintainers read only the English, so a translation may hold no command, address or risk that the English lacks. */
function acceptTranslation(opinion: Opinion, english: string, vouched: readonly string[]): ModelAdvice["translation"] {
  const [cause = "", fix = ""] = [opinion.localCause, opinion.localFix].map(asLine);
  const text = `${cause} ${fix}`;
  const isWellFormed = cause !== "" && fix !== "" && cause.length <= MAX_LENGTH.cause && fix.length <= MAX_LENGTH.fix;
  if (!isWellFormed || text === english || refusalOf([text], vouched)) return undefined;
  const additions = [
    ...codeSpansIn(text).filter((span) => !english.includes(span)),
    ...originsIn(text).filter((origin) => !originsIn(english).includes(origin)),
  ];
  const addsRisk = risksIn(text).some((risk) => !risksIn(english).includes(risk));
  return additions.length === 0 && !addsRisk ? { cause, fix } : undefined;
}

function asLine(text: string | null | undefined): string {
  const line = plainLine(text ?? "");
  return NO_WORDS.test(line) ? "" : line;
}

function vouchedOrigins({ catalog, project, policy, sources = [] }: Acceptance): string[] {
  // A source's title may be a stranger's, so only its text vouches for anything.
  const cited = sources.flatMap(({ url, text }) => originsIn(`${url} ${text}`));
  const configured = policy.hosts.map((host) => host.toLowerCase());
  return [...catalogOrigins(catalog), ...projectOrigins(project), ...cited, ...configured];
}

/** Of a text that is too long to store, the end is kept, as that is where a terminal shows its error. */
export function acceptTranscript(text: string): Transcript {
  const transcript = maskLines(text.trim().split("\n")).join("\n").slice(-MAX_LENGTH.transcript).toWellFormed();
  return { transcript, secrets: [...findSecrets(text)] };
}
