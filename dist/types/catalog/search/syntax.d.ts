/** An RE2 pattern, in just enough detail to find its literals and its size. */
export type Syntax = 
/** One of a few known texts; in lower case if the pattern `ignoresCase`. */
{
    readonly type: "texts";
    readonly texts: readonly string[];
}
/** Some other character, or an anchor. */
 | {
    readonly type: "other";
    readonly size: number;
} | {
    readonly type: "sequence";
    readonly parts: readonly Syntax[];
} | {
    readonly type: "choice";
    readonly parts: readonly Syntax[];
} | {
    readonly type: "repeat";
    readonly part: Syntax;
    readonly least: number;
    readonly most: number;
};
export declare function parsePattern(pattern: string): Syntax;
/** Whether the pattern has an `i` flag anywhere. If so, all of it is treated as ignoring case. */
export declare function ignoresCase(pattern: string): boolean;
/** About the number of instructions that a pattern compiles to, which is the most work that one character can cost. */
export declare function sizeOf(syntax: Syntax): number;
