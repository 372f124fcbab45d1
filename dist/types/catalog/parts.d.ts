import type { Condition, FaultSignature, Outcome, Signature } from "./schema.js";
/** The keys and list positions that lead to a value in a signature's file, for error messages. */
export type Path = readonly (string | number)[];
export type Located<Value> = readonly [Path, Value];
export declare function isFault(signature: Signature): signature is FaultSignature;
/** What decides between signatures that match the same line: a fault's specificity, or any other signature's kind. */
export declare function rankOf(signature: Signature): FaultSignature["specificity"] | "wrapper" | "harmless" | "question";
/** Only a draft can have no fix. */
export declare function isUnfinished(signature: Signature): boolean;
export declare function packOf(id: string): string;
/** The summed `sizeOf` of a signature's patterns, including those in its conditions. */
export declare function totalSize(signature: Signature): number;
/** Pairs each item of the list at `path` with its own path. */
export declare function indexed<Item>(path: Path, items?: readonly Item[]): Located<Item>[];
export declare function outcomesOf(signature: FaultSignature): Located<Outcome>[];
export declare function textsOf(signature: FaultSignature): Located<string>[];
export declare function conditionsOf(signature: FaultSignature): Located<Condition>[];
export declare function patternsOf(signature: Signature): Located<string>[];
