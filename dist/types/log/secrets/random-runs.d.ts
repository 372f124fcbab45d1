import { type Secret } from "./secret.js";
export declare function randomRuns(text: string): Generator<Secret>;
export declare function keysInPieces(text: string): Iterable<Secret>;
