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
/** A capture, else a fact, else with `packages.` an installed version, or with `flags.` a value in the command. */
export declare function readValue(name: string, { captures, facts }: Values): string | undefined;
/** As `readValue`, where a package needs no prefix. */
export declare function readVersion(name: string, values: Values): string | undefined;
/** The captures with the values that a signature derives from them. */
export declare function withDerived(derive: FaultSignature["derive"], values: Values): Captures;
