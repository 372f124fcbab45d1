import { type Format } from "../format.js";
export declare const ruby: Format;
export declare const php: Format;
export declare const r: Format;
export declare const ocaml: Format;
