export declare const GROUPS: readonly ["signs", "title", "prose"];
export type Group = (typeof GROUPS)[number];
/** What a failure and its report show: the names of signs, and the distinct words of the title and of the prose. */
export type Features = Readonly<Record<Group, readonly string[]>>;
/** Weights in log-odds, which add up. A feature that is not listed weighs nothing. */
export type LinearModel = {
    readonly base: number;
} & Readonly<Record<Group, Readonly<Record<string, number>>>>;
export interface Weights {
    /** Estimates whether the reporter's set-up is at fault. */
    readonly setUp: LinearModel;
    /** Estimates whether the reporter has traced the failure already. */
    readonly traced: LinearModel;
}
/** `npm run calibrate` fits these to labelled issues. */
export declare const WEIGHTS: Weights;
export declare function wordsIn(text: string): string[];
/** What each of a group's weights is multiplied by. A long text must not outweigh everything else by its length. */
export declare function scaleOf(features: Features, group: Group): number;
export declare function tableOf(weights: LinearModel[Group]): ReadonlyMap<string, number>;
export declare function groupWeight(model: LinearModel, features: Features, group: Group): number;
/** Rounded to two decimals, so that a figure in the output agrees with the threshold that it met. */
export declare function probability(model: LinearModel, features: Features): number;
