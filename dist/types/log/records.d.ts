import { type Draft } from "./draft.js";
/** Replaces each JSON or logfmt record of a block by the lines that it stands for. Returns `block` itself if it has none. */
export declare function openRecords(block: Draft[], room: number): Draft[];
