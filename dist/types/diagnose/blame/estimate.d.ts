export declare const GROUPS: readonly ["signs", "signatures", "title", "prose"];
export type Group = (typeof GROUPS)[number];
/** What a failure and its report show: named signs, the signature's id, and the distinct words of each text. */
export type Features = Readonly<Record<Group, readonly string[]>>;
/** An additive model, in log-odds. A feature that is not listed weighs nothing. */
export type LinearModel = {
    readonly base: number;
} & Readonly<Record<Group, Readonly<Record<string, number>>>>;
export interface Weights {
    /** That the failure is the reporter's set-up. */
    readonly setUp: LinearModel;
    /** That it is a defect. What is neither is a report in which nothing failed. */
    readonly defect: LinearModel;
    /** That the reporter has traced the failure already. */
    readonly traced: LinearModel;
}
/** `npm run calibrate` fits these to labelled issues. */
export declare const WEIGHTS: Weights;
export declare function wordsIn(text: string): string[];
/** What each of a group's features is multiplied by. A long text must not outweigh everything else by its length. */
export declare function scaleOf(features: Features, group: Group): number;
export declare function weightOf(model: LinearModel, group: Group, name: string): number;
export declare function groupWeight(model: LinearModel, features: Features, group: Group): number;
/** To two decimals, so that a figure in the output and the threshold that it met agree. */
export declare function probability(model: LinearModel, features: Features): number;
