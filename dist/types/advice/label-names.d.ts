/** GitHub treats label names that differ only in case as one label. */
export declare function hasLabel(names: readonly (string | null)[], name: string | null): boolean;
