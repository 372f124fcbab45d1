/** Whether a line with a word such as "error" in it reports no failure after all. */
export declare function reportsNothing(text: string): boolean;
