/**
 * Hostile text as one line that is safe in a terminal or a CI log: no control characters, no secrets, and neither
 * form of runner command (`::name::` at the start, `##[name]` anywhere).
 */
export declare function safeLogLine(text: string): string;
/** The same for text that keeps its lines. */
export declare function safeLogText(text: string): string;
/** As `safeLogLine`, but nothing is masked. It is for a row's own id, which may look as random as a secret does. */
export declare function safeUnmaskedLine(text: string): string;
