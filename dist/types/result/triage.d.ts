import * as z from "zod";
import type { IssueContext } from "../advice/advice.js";
import { type Settings } from "../config/settings.js";
import { type Source } from "../diagnose/consultation/accept.js";
import type { TextQuestion } from "../diagnose/consultation/consultation.js";
import { type Opinion } from "../diagnose/consultation/opinion.js";
import type { Report } from "../diagnose/diagnosis.js";
import { type Result } from "./result.js";
export declare const submissionSchema: z.ZodObject<{
    title: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    body: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    author_association: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    comments: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        role: z.ZodEnum<{
            maintainer: "maintainer";
            other: "other";
            reporter: "reporter";
        }>;
        body: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>>>;
}, z.core.$strip>;
/** An issue's text, with its comments oldest first. */
export type Submission = z.input<typeof submissionSchema>;
/** Diagnoses an issue and says what the bot would do. It fetches nothing. */
export declare function triage(submission: Submission, settings?: Settings, opinion?: Opinion | null): Result;
export declare function checkedReport(submission: Submission, { catalog }: Settings): Report;
/** The question that a library's caller puts to a model, with the sections of the docs that the answer may cite. */
export declare function questionOn(report: Report, settings: Settings): {
    question: TextQuestion;
    sources: Source[];
} | null;
/** Only the reporter's words are evidence: a bystander's log may show quite another fault. */
export declare function toReport({ title, body, comments, author_association: association }: Submission): Report;
/** The context of a report whose attachments were not fetched. */
export declare function offlineContext({ body, replies }: Report): IssueContext;
