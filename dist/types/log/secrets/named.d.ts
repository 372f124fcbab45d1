import { type Secret } from "./secret.js";
export declare function namedSecrets(text: string): Iterable<Secret>;
export declare function passwordOptions(text: string): Iterable<Secret>;
