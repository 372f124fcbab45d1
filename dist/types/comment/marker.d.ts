import * as z from "zod";
declare const markerSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    verdict: z.ZodString;
    signatures: z.ZodArray<z.ZodString>;
    suggestClose: z.ZodBoolean;
    labels: z.ZodArray<z.ZodString>;
    declined: z.ZodArray<z.ZodString>;
    secrets: z.ZodOptional<z.ZodArray<z.ZodString>>;
    warningOnly: z.ZodOptional<z.ZodBoolean>;
    owners: z.ZodOptional<z.ZodArray<z.ZodString>>;
    kept: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    digest: z.ZodString;
}, z.core.$strip>;
/** What the bot last said, kept out of sight at the start of its comment. */
export type Marker = z.output<typeof markerSchema>;
export type Claims = Omit<Marker, "version" | "digest">;
export interface CommentParts {
    /** What somebody has written above the marker. */
    readonly note: string;
    /** The marker as it is written, which may be damaged; empty if there is none. */
    readonly line: string;
    readonly text: string;
}
export declare function splitComment(body: string): CommentParts;
export declare function hasMarker(body: string): boolean;
export declare function textHash(text: string): string;
export declare function withMarker(text: string, claims: Claims, digest?: string): string;
export declare function markerLine(body: string): string;
/** Null for a marker that somebody has damaged or removed. */
export declare function readMarker(body: string): Marker | null;
export declare function isFromLaterRelease(body: string): boolean;
export {};
