import * as z from "zod";
import type { IssueContext } from "../advice/advice.js";
import type { Report } from "../diagnose/diagnosis.js";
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
/** Only the reporter's words are evidence: a bystander's log may show quite another fault. */
export declare function toReport({ title, body, comments, author_association: association }: Submission): Report;
/** The context of a report whose attachments were not fetched. */
export declare function offlineContext({ body, replies }: Report): IssueContext;
