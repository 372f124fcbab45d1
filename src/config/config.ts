import type * as z from "zod";
import type { Consultation, Verdict } from "../diagnose/diagnosis.js";
import { plainWords } from "../diagnose/report/sections.js";
import { readYaml } from "../input/yaml.js";
import { DEFAULT_LABEL_NAMES, type LabelNames } from "./labels.js";
import { configSchema } from "./schema.js";

export interface BurstThresholds {
  readonly reporters: number;
  readonly hours: number;
  /** How many times the fault's usual rate. */
  readonly factor: number;
}

export interface Component {
  readonly label: string;
  /** Folders or files, each as `/a/b/`. */
  readonly paths: readonly string[];
  /** With their dashes. A final `*` stands for any ending. */
  readonly flags: readonly string[];
  /** As plain words. */
  readonly words: readonly string[];
  /** Logins and `org/team`s, without `@`. */
  readonly owners: readonly string[];
}

/** A repository's choices, with the defaults filled in. */
export interface Config {
  readonly project: {
    readonly packages?: readonly string[];
    readonly libraries?: readonly string[];
    readonly images?: readonly string[];
  };
  readonly labels: LabelNames;
  /** The verdicts under which the bot may comment. */
  readonly comment: readonly Verdict[];
  readonly commentKinds: Readonly<Record<"explanations" | "leads" | "requests" | "redirects" | "related", boolean>>;
  /** How far a model's opinion counts. */
  readonly model: Omit<Consultation, "opinion">;
  /** The verdicts that may get a close suggestion. */
  readonly suggestClose: readonly Verdict[];
  readonly disabledSignatures: readonly string[];
  readonly components: readonly Component[];
  /** How a failure's owners are told. */
  readonly routing: readonly ("mention" | "assign")[];
  readonly brief: boolean;
  readonly required: readonly Requirement[];
  readonly relatedIssues: boolean;
  readonly bursts: BurstThresholds | null;
  readonly attachments: boolean;
  /** The issues to leave alone. */
  readonly ignore: { readonly labels: readonly string[]; readonly maintainers: boolean; readonly bots: boolean };
}

const DEFAULT_BURSTS: BurstThresholds = { reporters: 3, hours: 72, factor: 3 };

export const DEFAULT_CONFIG: Config = {
  project: {},
  labels: DEFAULT_LABEL_NAMES,
  comment: ["environment", "usage", "upstream", "project", "unknown", "none"],
  commentKinds: { explanations: true, leads: true, requests: true, redirects: true, related: true },
  model: { thresholds: { lead: 0.4, blame: 0.5, close: 0.6, label: 0.8 }, withholdOnly: false },
  suggestClose: ["environment", "usage"],
  disabledSignatures: [],
  components: [],
  routing: [],
  brief: false,
  required: [],
  relatedIssues: true,
  bursts: DEFAULT_BURSTS,
  attachments: true,
  ignore: { labels: ["triage: ignore"], maintainers: true, bots: true },
};

/** Throws an InputError that names the line at fault. */
export function parseConfig(text: string, file: string): Config {
  const written = readYaml(text, file, configSchema);
  const { "withhold-only": withholdOnly = false, ...thresholds } = written.model ?? {};
  return {
    project: written.project ?? {},
    labels: { ...DEFAULT_LABEL_NAMES, ...written.labels },
    comment: verdicts(written.comment, DEFAULT_CONFIG.comment),
    commentKinds: { ...DEFAULT_CONFIG.commentKinds, ...written["comment-kinds"] },
    model: { thresholds: { ...DEFAULT_CONFIG.model.thresholds, ...thresholds }, withholdOnly },
    suggestClose: verdicts(written["suggest-close"], DEFAULT_CONFIG.suggestClose),
    disabledSignatures: written.signatures?.disable ?? [],
    components: componentsOf(written.components),
    routing: written.routing === true ? ["mention"] : written.routing || [],
    brief: written.brief ?? DEFAULT_CONFIG.brief,
    required: requirementsOf(written.required),
    relatedIssues: written["related-issues"] ?? DEFAULT_CONFIG.relatedIssues,
    bursts: written.bursts === false ? null : { ...DEFAULT_BURSTS, ...(written.bursts === true ? {} : written.bursts) },
    attachments: written.attachments ?? DEFAULT_CONFIG.attachments,
    ignore: { ...DEFAULT_CONFIG.ignore, ...written.ignore },
  };
}

type Written = z.output<typeof configSchema>;

function asSegments(path: string): string {
  const parts = path.split("/").filter((part) => !["", ".", "*", "**"].includes(part));
  return `/${parts.join("/")}/`;
}

/** Entries with one label are one component. */
function componentsOf(written: Written["components"] = {}): Component[] {
  const entries = Object.entries(written).map(([key, value]) =>
    typeof value === "string" ? { label: value, paths: [key] } : { label: key.trim(), ...value },
  );
  return [...new Set(entries.map(({ label }) => label))].map((label) => {
    const all = (key: Exclude<keyof Component, "label">): readonly string[] =>
      entries.flatMap((entry: Partial<Component>) => (entry.label === label && entry[key]) || []);
    return {
      label,
      paths: all("paths").map(asSegments),
      flags: all("flags"),
      words: all("words").map(plainWords),
      owners: all("owners").map((name) => name.replace("@", "")),
    };
  });
}

function requirementsOf({
  version = false,
  environment = false,
  sections = [],
}: Written["required"] = {}): Requirement[] {
  const item = (kind: Requirement["kind"], name: string, wanted: string | boolean | null = true): Requirement[] =>
    wanted === false ? [] : [{ kind, name, command: typeof wanted === "string" ? wanted : null }];
  return [
    ...(Array.isArray(sections)
      ? sections.flatMap((name) => item("section", name))
      : Object.entries(sections).flatMap(([name, wanted]) => item("section", name, wanted))),
    ...item("version", "version", version),
    ...item("environment", "environment", environment),
  ];
}

function verdicts(written: boolean | readonly Verdict[] | undefined, usual: readonly Verdict[]): readonly Verdict[] {
  return written === false ? [] : written === true || written === undefined ? usual : written;
}

/** Something that a repository wants in every bug report. */
export interface Requirement {
  readonly kind: "version" | "environment" | "section";
  /** The kind, or a section's heading. */
  readonly name: string;
  /** What prints it. */
  readonly command: string | null;
}
