/** Each is also the wording with which advice warns of it: "..., which weakens security". */
export type Risk = "weakens security" | "deletes data";
/** The kinds of risk that following the advice would run. A warning against a risky step is no risk. */
export declare function risksIn(advice: string): Risk[];
