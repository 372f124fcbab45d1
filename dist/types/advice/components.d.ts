import type { Component } from "../config/config.js";
import type { Diagnosis, Project } from "../diagnose/diagnosis.js";
/** The components that a bug report's failures are in, the leading failure's first. */
export declare function findComponents(diagnosis: Diagnosis, components: readonly Component[], project: Project): Component[];
