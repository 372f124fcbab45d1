import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { findRelated } from "../related/links.js";
import type { IssueContext } from "./advice.js";
import { mayComment } from "./allowed.js";
import { isBuried, mainFinding } from "./brief.js";
import { findComponents } from "./components.js";
import { chooseOwners, needsOwner } from "./owners.js";

export type WantedLookups = Readonly<Record<"precedents" | "brief" | "owners", boolean>>;

/**
 * Which look-ups in the repository could add to the advice. Each costs requests, so none is made in vain.
 * `summarised` says that somebody reads the whole result, and not the comment alone.
 */
export function wantedLookups(
  diagnosis: Diagnosis,
  { config, project }: Policy,
  context: IssueContext,
  summarised: boolean,
): WantedLookups {
  const comments = mayComment(diagnosis.verdict, config, context);
  const hasLinks = config.relatedIssues && findRelated(diagnosis, context) !== null;
  const answersCommand = comments && context.adviceRequested === true && mainFinding(diagnosis) !== undefined;
  const routes = config.routing.includes("assign") || (config.routing.length > 0 && comments);
  const hasComponentOwners = (): boolean =>
    chooseOwners(findComponents(diagnosis, config.components, project), [], context.issue?.author).length > 0;
  return {
    precedents: hasLinks && (summarised || (comments && config.commentKinds.related)),
    brief: answersCommand || (isBuried(diagnosis) && (summarised || (comments && config.brief))),
    owners: routes && needsOwner(diagnosis) && diagnosis.verdict === "project" && !hasComponentOwners(),
  };
}
