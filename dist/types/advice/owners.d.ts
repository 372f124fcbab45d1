import type { Component } from "../config/config.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
/** A fault of the reporter's set-up, or of another project, needs no owner. */
export declare function needsOwner({ verdict, request }: Diagnosis): boolean;
/** Those of the leading component, or else of the failing file. */
export declare function chooseOwners([component]: readonly Component[], codeOwners: readonly string[], reporter: string | null | undefined): string[];
/** The owners that a CODEOWNERS file gives a path. The last line that matches decides, even if it names nobody. */
export declare function codeOwnersOf(file: string, path: string): string[];
