import type { Examination } from "../examine.js";
import type { Post } from "../report/posts.js";
import type { GivenAdvice } from "./answer.js";
import { type ModelPolicy, type TextQuestion } from "./consultation.js";
/** Null where the model has nothing to decide. Replies that only follow the failure are left out of it. */
export declare function diagnosisQuestion(examination: Examination, policy: ModelPolicy): TextQuestion | null;
/** Asks what the replies say of the advice. `given` is all the advice so far, and the replies answer its last. */
export declare function followUpQuestion({ report, project, posts, reported, followUps, advisedFrom }: Examination, given: readonly GivenAdvice[], replies: readonly Post[]): TextQuestion;
