import type { Catalog } from "../../../catalog/catalog.js";
import type { Project } from "../../diagnosis.js";
/** The origin of each address in a text: its host, followed on a shared host by its owner. */
export declare function originsIn(text: string): string[];
/** Where a project publishes: under its owner's and its own name, and wherever its official images are. */
export declare function projectOrigins({ repo, images }: Project): string[];
/** A shared host with no owner, as in "log in at huggingface.co", is vouched for by any address on it. */
export declare function isVouchedFor(origin: string, vouched: readonly string[]): boolean;
/** The origins of every link in the signatures, the repository's own included. */
export declare function catalogOrigins(catalog: Catalog): readonly string[];
