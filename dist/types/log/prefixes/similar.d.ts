/** The length of the start of `text` that is like `sample`; 0 if there is none. */
export declare function lengthLike(sample: string, text: string): number;
