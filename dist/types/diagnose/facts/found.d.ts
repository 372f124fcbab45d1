import type { FactName } from "../../catalog/facts.js";
/** Facts as one reader found them. An undefined value means that the text did not hold it. */
export type Found = {
    [Name in FactName]?: string | undefined;
};
export declare function firstVersion(text: string): string | undefined;
/** All that one kind of evidence shows, such as the fields of a form. A report of two machines gives two values for a fact. */
export type Source = readonly Found[];
/**
 * Gives each fact one value, or none. The first source that has the fact decides. If that source disagrees with itself,
 * the later ones choose among its values, and if they cannot, the fact is unknown.
 */
export declare function settle(sources: readonly Source[]): Found;
