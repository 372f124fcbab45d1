import { type Secret } from "./secret.js";
export declare function shapedSecrets(text: string): Generator<Secret>;
/** The keys that have no prefix, and whose issuer is known from the name before them. */
export declare function keysKnownByName(text: string): Iterable<Secret>;
/** Whether a credential looks real rather than an example, so that its owner should be told to revoke it. */
export declare function looksLive(secret: string): boolean;
