import type { Component } from "../config/config.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
/** A fault in the reporter's set-up, or in another project, needs no owner. */
export declare function needsOwner({ verdict, isFeatureRequest }: Diagnosis): boolean;
/** The owners of the first component, or else those of the failing file. The reporter is left out. */
export declare function chooseOwners([component]: readonly Component[], codeOwners: readonly string[], reporter: string | null | undefined): string[];
/**
 * The owners that a CODEOWNERS file gives a path. As on GitHub, the last valid line that matches decides, even if it
 * names nobody. An email address is a valid owner, but cannot be mentioned.
 */
export declare function codeOwnersOf(file: string, path: string): string[];
