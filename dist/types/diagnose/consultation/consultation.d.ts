import type { Answer, StoredAnswer } from "./answer.js";
/** What a repository lets a model do: the `model` key of its config, where each field is described. */
export interface ModelPolicy {
    readonly write: boolean;
    readonly screenshots: boolean;
    readonly hosts: readonly string[];
    readonly withholdOnly: boolean;
    readonly project: number;
    readonly lead: number;
    readonly advise: number;
    readonly blame: number;
    readonly label?: number | undefined;
    readonly close: number;
    readonly sureToAdvise: number;
    readonly sureToClose: number;
}
/** The answers to questions, by each question's `key`. */
export type Answers = Readonly<Record<string, StoredAnswer>>;
/** What a diagnosis is told when a model is plugged in. */
export interface Consultation {
    readonly policy: ModelPolicy;
    readonly answers: Answers;
    /** A question went unanswered, so the issue must stay open. */
    readonly incomplete?: boolean | undefined;
}
/** `diagnosis` asks about the report, and `follow-up` about the reporter's replies to the advice. */
export interface TextQuestion {
    readonly kind: "diagnosis" | "follow-up";
    /** A hash of the evidence. While it stays the same, so does the answer. */
    readonly key: string;
    /** What the model is shown, with secrets masked. */
    readonly digest: string;
}
export interface PictureQuestion {
    readonly kind: "transcript";
    readonly key: string;
    /** Their addresses, as the reporter wrote them. */
    readonly pictures: readonly string[];
}
export type Question = TextQuestion | PictureQuestion;
/** What a diagnosis made of a consultation. */
export interface AnswerUsage {
    /** The answers that it rests on. The others are about evidence that is gone, and need not be kept. */
    readonly answers: Answers;
    /** The first question that it had no answer to. */
    readonly pending: Question | null;
}
/** An answer, with the policy that says how far it counts. */
export interface AnswerWithPolicy {
    readonly answer: Answer;
    readonly policy: ModelPolicy;
}
/** Looks answers up for one diagnosis, and notes which were used and which is missing. */
export interface AnswerLookup extends Pick<Consultation, "policy" | "incomplete"> {
    /** The answer, if the question was ever asked. */
    peek(question: Question): StoredAnswer | undefined;
    /** The same, but an answer that is there is kept, and a question without one becomes pending. */
    need(question: Question): StoredAnswer | undefined;
    usage(): AnswerUsage;
}
export declare function createAnswerLookup({ policy, answers, incomplete }: Consultation): AnswerLookup;
export declare function keyOf(kind: Question["kind"], ...evidence: readonly string[]): string;
