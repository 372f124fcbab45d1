import { type Secret } from "./secret.js";
export declare function randomRuns(text: string): Generator<Secret>;
