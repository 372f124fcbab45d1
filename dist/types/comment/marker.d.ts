import * as z from "zod";
declare const markerSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    verdict: z.ZodString;
    signatures: z.ZodArray<z.ZodString>;
    suggestClose: z.ZodBoolean;
    labels: z.ZodArray<z.ZodString>;
    declined: z.ZodArray<z.ZodString>;
    parts: z.ZodOptional<z.ZodArray<z.ZodString>>;
    confirmed: z.ZodOptional<z.ZodArray<z.ZodString>>;
    retracted: z.ZodOptional<z.ZodArray<z.ZodString>>;
    secrets: z.ZodOptional<z.ZodArray<z.ZodString>>;
    warningOnly: z.ZodOptional<z.ZodBoolean>;
    owners: z.ZodOptional<z.ZodArray<z.ZodString>>;
    kept: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    digest: z.ZodString;
}, z.core.$strip>;
export type Marker = z.output<typeof markerSchema>;
export interface SplitComment {
    /** What a person has written above the bot's text. */
    readonly above: string;
    /** The marker as it is written, which may be damaged. Empty if there is none. */
    readonly line: string;
    /** The bot's text, with any changes that a person has made inside it. */
    readonly text: string;
    /** What a person has written below it. */
    readonly below: string;
}
export declare function splitComment(body: string): SplitComment;
/** Empty if the body has no marker, or only quotes one. */
export declare function markerLine(body: string): string;
export declare function hasMarker(body: string): boolean;
export declare function startsWithMarker(body: string): boolean;
/** Whether a comment that has lost its marker still has the bot's footer, or its way of quoting a log line. */
export declare function hasBotLayout(body: string): boolean;
export declare function textHash(text: string): string;
export declare function withMarker(text: string, fields: Omit<Marker, "version" | "digest">, digest?: string): string;
/** Null if somebody has damaged or removed the marker. */
export declare function readMarker(body: string): Marker | null;
export declare function isFromLaterRelease(body: string): boolean;
export {};
