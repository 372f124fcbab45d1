import type { Diagnosis, Verdict } from "../diagnose/diagnosis.js";

/** The bot's own labels by role. A role is also the label's key in config. */
export const LABEL_STYLES = {
  environment: { color: "fbca04", description: "Looks like a fault in the reporter's machine or installation" },
  usage: { color: "f9d0c4", description: "Looks like a mistake in the reporter's command or configuration" },
  upstream: { color: "5319e7", description: "The failure seems to be in another project" },
  project: { color: "d73a4a", description: "This project's code is implicated" },
  unclassified: { color: "d4d4d4", description: "A failure, but the report does not show whose" },
  "suggest-close": { color: "0e8a16", description: "Probably not this project's fault; a maintainer may close it" },
  "needs-info": { color: "d876e3", description: "Waiting for a log from the reporter" },
  "possible-regression": { color: "b60205", description: "Several people hit this at once; a release may be broken" },
} as const;

export type LabelRole = keyof typeof LABEL_STYLES;

/** Each role's label, or null where config drops it. */
export type LabelNames = Readonly<Record<LabelRole, string | null>>;

export const LABEL_ROLES = Object.keys(LABEL_STYLES) as readonly LabelRole[];
export const VERDICT_ROLES: readonly LabelRole[] = ["environment", "usage", "upstream", "project", "unclassified"];

export const DEFAULT_LABEL_NAMES = Object.fromEntries(
  LABEL_ROLES.map((role) => [role, `triage: ${role}`]),
) as LabelNames;

const COMPONENT_STYLE = { color: "c5def5", description: "The failure is in this component" };
const SIGNATURE_STYLE = { color: "bfdadc", description: "The report matches a known fault" };

export function verdictRole(verdict: Verdict): LabelRole | null {
  return verdict === "none" ? null : verdict === "unknown" ? "unclassified" : verdict;
}

/** The labels of the roles that config has not dropped. */
export function roleLabels(roles: readonly (LabelRole | null)[], names: LabelNames): Label[] {
  return roles.flatMap((role) => {
    const name = role && names[role];
    return role === null || name === null ? [] : [{ name, ...LABEL_STYLES[role] }];
  });
}

/** The labels that the findings earn: their components', and those that their signatures name. */
export function findingLabels({ findings }: Diagnosis, components: readonly string[]): Label[] {
  const extras = findings.flatMap(({ explanation }) => explanation?.labels ?? []);
  return [
    ...components.map((name) => ({ name, ...COMPONENT_STYLE })),
    ...extras.map((name) => ({ name, ...SIGNATURE_STYLE })),
  ];
}

/** GitHub takes names that differ only in case for one label. */
export function distinctLabels(labels: readonly Label[]): Label[] {
  const names = labels.map(({ name }) => name.toLowerCase());
  return labels.filter(({ name }, index) => names.indexOf(name.toLowerCase()) === index);
}

export interface Label {
  readonly name: string;
  /** Hex, without `#`. */
  readonly color: string;
  readonly description: string;
}
