import type { Explanation } from "../../catalog/explanation.js";
import type { Facts } from "../../catalog/facts.js";
import type { Failure } from "../../failures/failure.js";
import type { Project } from "../diagnosis.js";
import type { Ownership } from "../ownership/ownership.js";
type Subject = Failure & Ownership & {
    readonly explanation: Explanation | null;
};
/** Whether the output calls the failure a bug, and does not say that the bug is somebody else's. */
declare function admitsOwnBug({ root, nearby }: Subject, project: Project): boolean;
/** Whether the installed project only called the code that raised: the reporter's callback, or a package that extends it. */
declare function isRaisedByExtension({ frames }: Subject, project: Project): boolean;
/** The traits that bear on whose fault any failure is, whether or not a signature matches it. */
declare const PREDICATES: {
    certain: ({ explanation }: Subject) => boolean;
    likely: ({ explanation }: Subject) => boolean;
    supported: ({ explanation }: Subject) => boolean;
    "no-signature": ({ explanation }: Subject) => boolean;
    "own-trace": ({ ownership, explanation }: Subject) => boolean;
    "own-subject": ({ explanation }: Subject, project: Project) => boolean;
    "code-mistake": ({ exception }: Subject) => boolean;
    "own-source-rejected": (failure: Subject, project: Project) => boolean;
    "in-a-test": ({ format, frames }: Subject) => boolean;
    "in-a-plug-in": ({ frames }: Subject, project: Project) => boolean;
    "on-a-build-machine": ({ root, nearby }: Subject) => boolean;
    "wrong-gpu-vendor": ({ root }: Subject, _: Project, { gpuVendor }: Facts) => boolean;
    "fails-at-start-up": ({ frames, consequences }: Subject) => boolean;
    "analysed-sample": ({ root }: Subject, { name }: Project) => boolean;
    "machine-limit": ({ root }: Subject) => boolean;
    "old-runtime": ({ root, nearby }: Subject) => boolean;
    "admits-a-bug": typeof admitsOwnBug;
    "refused-by-system": ({ root }: Subject) => boolean;
    "unset-variable": ({ root }: Subject) => boolean;
    "raised-by-extension": typeof isRaisedByExtension;
    "only-quoted": ({ standing }: Subject) => boolean;
};
/** The traits that the reporter's words give to a built-in signature's advice. See contradictions.ts. */
export declare const CONTRADICTIONS: readonly ["already-in-place", "has-no-gpu", "already-solved"];
export type Contradiction = (typeof CONTRADICTIONS)[number];
export type Trait = keyof typeof PREDICATES | Contradiction;
export declare function traitsOf(failure: Subject, project: Project, facts: Facts): Trait[];
export {};
