import type { Failure } from "../failures/failure.js";
import type { Catalog } from "./catalog.js";
import type { Match } from "./explanation.js";
import type { Facts } from "./facts.js";
export declare const NO_MATCH: Match;
/**
 * Finds the signature that explains a failure's root line, and says why each other one that matched it lost. `project`
 * is the name of the repository that the report was filed in, which shows whose options the advice should name.
 */
export declare function matchFailure(catalog: Catalog, failure: Failure, reported: Facts, project?: string): Match;
