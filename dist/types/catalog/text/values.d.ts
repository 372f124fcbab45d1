import { type FactName, type Facts } from "../facts.js";
import type { FaultSignature } from "../schema.js";
import type { Captures } from "../search/pattern.js";
/** What a name in a condition or a placeholder can stand for. */
export interface Values {
    readonly captures: Captures;
    readonly facts: Facts;
}
export declare const PACKAGE_PREFIX = "packages.";
export declare const FLAG_PREFIX = "flags.";
export declare const PLACEHOLDER: RegExp;
export declare function isFactName(name: string): name is FactName;
/**
 * `packages.NAME` is an installed version, and `flags.NAME` a flag's value. Any other name is a capture, or else
 * a fact.
 */
export declare function readValue(name: string, { captures, facts }: Values): string | undefined;
/** As `readValue`, but a package can be named without `packages.`. */
export declare function readVersion(name: string, values: Values): string | undefined;
/** The captures, plus the values of the signature's `derive`. */
export declare function withDerived(derive: FaultSignature["derive"], values: Values): Captures;
