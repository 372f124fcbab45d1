export interface NativePattern {
    readonly regex: RegExp;
    /** On a longer text it might backtrack too much. */
    readonly longestText: number;
}
/** Null for a pattern that only RE2 should run. */
export declare function nativePatternOf(pattern: string): NativePattern | null;
export declare function suitsText({ longestText }: NativePattern, text: string): boolean;
