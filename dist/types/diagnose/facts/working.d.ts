import type { Line } from "../../log/line.js";
/** What separates the clauses of a sentence. */
export declare const CLAUSE_END: RegExp;
export declare function saysItWorks(clause: string): boolean;
/** The clauses of a sentence, without those that say where the program works. */
export declare function failingClauses(sentence: string): string[];
/** Leaves out each section whose label says that it describes a machine that works, up to the next label or sentence. */
export declare function withoutWorkingMachines(lines: readonly Line[]): readonly Line[];
