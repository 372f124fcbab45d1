import type { Facts } from "../facts.js";
import type { TableEntry } from "../schema.js";
/** By the table's name, then by key. */
export type Tables = Readonly<Record<string, Readonly<Record<string, TableEntry>>>>;
export interface Remedy {
    readonly package: string;
    /** The command that installs the package. */
    readonly install: string;
}
/** Null where the table does not know the name, or has no package for the reporter's system. */
export declare function lookUp(tables: Tables, table: string, key: string, facts: Facts): Remedy | null;
