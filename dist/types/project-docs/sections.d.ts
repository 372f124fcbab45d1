import type { DocLink } from "../diagnose/ownership/addresses.js";
import type { Block } from "./block.js";
export interface Page {
    readonly path: string;
    readonly text: string;
}
export interface Section {
    readonly link: DocLink;
    /** Its heading first, and then what lies before the next heading of any level. */
    readonly blocks: readonly Block[];
}
/** Plain data, which can be cached or sent to a thread. Keep one object, as its indexes are built on first use. */
export interface ProjectDocs {
    readonly sections: readonly Section[];
}
/** Pages past the limits of `choosePages` are left out, and a page that is too long is read in part. */
export declare function readDocs(pages: readonly Page[]): ProjectDocs;
