// The `components` key: the parts of a project, each with a label and owners.
import * as z from "zod";
import { plainWords } from "../diagnose/report/sections.js";
import { listOf, mapping, skippingBlanks } from "../input/values.js";
import { labelName, MAX_ITEMS, words } from "./values.js";

export interface Component {
  readonly label: string;
  /** Folders or files, each written as `/a/b/`. */
  readonly paths: readonly string[];
  /** Command-line flags, with their dashes. A final `*` stands for any ending. */
  readonly flags: readonly string[];
  /** Words of a title, in the form that `plainWords` gives. */
  readonly words: readonly string[];
  /** Logins and `org/team` names, without `@`. */
  readonly owners: readonly string[];
}

// mooncake-store/ or src/**, but not *.cu
const COMPONENT_PATH = /^[^*]{0,200}[^*/.][/*]{0,3}$/;
// --speculative-algorithm or --speculative-*
const FLAG = /^--[a-z][\w-]{0,60}\*?$/;
// @alice or acme/kernels, but not an email address
export const OWNER = /^@?[A-Za-z\d][\w-]{0,38}(?:\/[\w.-]{0,99}\w)?$/;
const NOT_A_PATH = "must be a folder or a file, not a pattern";

const details = mapping({
  paths: listOf(z.string().regex(COMPONENT_PATH, NOT_A_PATH)).optional().describe("Its folders or files."),
  flags: listOf(z.string().regex(FLAG, "must be a --flag, which may end in *"))
    .optional()
    .describe("The flags that turn it on."),
  words: listOf(words).optional().describe("The words that name it in a title."),
  owners: listOf(z.string().regex(OWNER, "must be a login or org/team")).optional().describe("For `routing`."),
});

/** An entry is either `PATH: LABEL` or `LABEL: DETAILS`. */
const entries = z.record(z.string(), z.union([labelName, details])).superRefine((written, context) => {
  for (const [key, value] of Object.entries(written)) {
    const message =
      typeof value === "string"
        ? !COMPONENT_PATH.test(key) && NOT_A_PATH
        : labelName.safeParse(key).error?.issues[0]?.message;
    if (message) context.addIssue({ code: "custom", path: [key], message });
  }
});

function asSegments(path: string): string {
  const parts = path.split("/").filter((part) => !["", ".", "*", "**"].includes(part));
  return `/${parts.join("/")}/`;
}

/** Entries that share a label are merged into one component. */
function toComponents(written: z.output<typeof entries>): readonly Component[] {
  const parts = Object.entries(written).map(([key, value]) =>
    typeof value === "string" ? { label: value, paths: [key] } : { label: key.trim(), ...value },
  );
  return [...new Set(parts.map(({ label }) => label))].map((label) => {
    const all = (key: Exclude<keyof Component, "label">): readonly string[] =>
      parts.flatMap((part: Partial<Component>) => (part.label === label && part[key]) || []);
    return {
      label,
      paths: all("paths").map(asSegments),
      flags: all("flags"),
      words: all("words").map(plainWords),
      owners: all("owners").map((name) => name.replace("@", "")),
    };
  });
}

export const componentsSchema = skippingBlanks(entries)
  .refine((written) => Object.keys(written).length <= MAX_ITEMS, `must have at most ${MAX_ITEMS} paths`)
  .transform(toComponents)
  .prefault({});
