import { type Secret } from "./secret.js";
export declare function urlSecrets(text: string): Iterable<Secret>;
