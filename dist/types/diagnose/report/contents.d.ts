import type { Contents } from "../diagnosis.js";
import type { Examination } from "../examine.js";
export declare const NO_CONTENTS: Contents;
/** `isFailing` says that a failure was found, or a picture of one. */
export declare function readContents(examination: Examination, isFailing: boolean): Contents;
