// Every key of `.github/traceback-triage.yml`, with its default. `Config` and schemas/config.schema.json both come from
// this schema, so a new key is added here and then read where it is needed.
import * as z from "zod";
import type { Verdict } from "../diagnose/diagnosis.js";
import { flag, listOf, mapping, numeric } from "../input/values.js";
import { componentsSchema } from "./components.js";
import { DEFAULT_LABEL_NAMES, LABEL_ROLES, LABEL_STYLES, type LabelRole } from "./labels.js";
import { requiredSchema } from "./required.js";
import { choices, labelName, MAX_ITEMS, names, section, text } from "./values.js";

export { OWNER } from "./components.js";

const on = flag.default(true);
const off = flag.default(false);
const chance = numeric(z.number().min(0).max(1));

// YAML's words for a switch would otherwise pass for a label's name.
const OFF_WORDS = ["off", "no", "none", "false"];
const ON_WORDS = ["on", "yes", "true"];

const renamedLabel = z
  .union([z.boolean(), z.null(), labelName])
  .refine((value) => !ON_WORDS.includes(String(value).toLowerCase()), "expected a label's name, or false to drop it")
  .transform((value) => (typeof value === "string" && !OFF_WORDS.includes(value.toLowerCase()) ? value : null));

const labelsByRole = Object.fromEntries(
  LABEL_ROLES.map((role) => [
    role,
    renamedLabel.prefault(DEFAULT_LABEL_NAMES[role]).describe(`${LABEL_STYLES[role].description}.`),
  ]),
) as Record<LabelRole, z.ZodPrefault<typeof renamedLabel>>;

// docs.example.com or github.com/acme
const HOST = /^[a-z\d][a-z\d.-]{0,100}(?:\/[\w.-]{1,100})?$/i;

const model = section({
  write: off.describe("The model writes the cause and the fix. Otherwise it only checks the catalogue's advice."),
  screenshots: on.describe("With `write`, screenshots are sent to the model when a report has no log."),
  hosts: listOf(z.string().regex(HOST, "must be a host such as docs.example.com"))
    .default([])
    .describe("More hosts that the model's advice may name."),
  sources: choices(["docs", "answers"])
    .prefault(true)
    .describe("What the model is given to cite: the project's docs, and maintainers' answers to earlier issues."),
  "withhold-only": off.describe("The model may only make the bot say less."),
  project: chance.default(0.2).describe("Up to this chance of a set-up fault, the verdict is `project`."),
  lead: chance.default(0.4).describe("From this chance of a set-up fault, a signature's advice may be posted."),
  advise: chance.default(0.6).describe("From this chance of a set-up fault, the model's own advice may be posted."),
  blame: chance.default(0.7).describe("From this chance, the verdict is `environment` or `usage`."),
  label: chance.optional().describe("Takes the place of `blame` for a failure with no signature."),
  close: chance.default(0.8).describe("From this chance of a set-up fault, closing may be suggested."),
  "sure-to-advise": chance.default(0.5).describe("How sure of its remedy the model must be for it to be posted."),
  "sure-to-close": chance.default(0.7).describe("How sure of the remedy the model must be for a close suggestion."),
});

const burstThresholds = mapping({
  reporters: numeric(z.int().min(2).max(100)).default(3).describe("How many different people."),
  hours: numeric(z.number().min(1).max(720)).default(72).describe("Within how long."),
  factor: numeric(z.number().min(1).max(100)).default(3).describe("How many times the fault's usual rate."),
});

export const configSchema = section({
  version: numeric(z.literal(1)).default(1).describe("The version of this file's format."),
  project: section({
    packages: names.describe("The project's packages and modules, as they appear in traces."),
    libraries: names.describe("The project's shared libraries."),
    images: names.describe("The project's official container images."),
  }).describe("What counts as the project's own, beside the names that the repository's name suggests."),
  labels: z.strictObject(labelsByRole).prefault({}).describe("Another name for a label, or false to drop it."),
  comment: choices(["environment", "usage", "upstream", "project", "unknown", "none"])
    .prefault(true)
    .describe("The verdicts under which the bot may comment. True is all of them."),
  "comment-kinds": section({
    explanations: on.describe('"Likely cause", and known bugs.'),
    leads: on.describe('"Possible cause".'),
    requests: on.describe("Questions to the reporter, and the needs-info label with them."),
    redirects: on.describe("Pointers to another project."),
    related: on.describe("Links to other issues."),
  }).describe("False turns one kind of comment off."),
  model: model.describe("What a language model may do, where one is plugged in. Its address is never set here."),
  "suggest-close": choices<Verdict>(["environment", "usage", "upstream"], ["environment", "usage"])
    .prefault(true)
    .describe("The verdicts that may get a close suggestion. True is environment and usage."),
  signatures: section({ disable: names.describe("The ids of signatures to turn off.") }),
  docs: z
    .union([flag, listOf(text)])
    .default(true)
    .describe("The pages or folders to look for errors in. True finds them by name, and false turns this off."),
  components: componentsSchema.describe(
    "A folder or file with the label for failures in it, or a label with what points to it.",
  ),
  routing: choices(["mention", "assign"], ["mention"])
    .prefault(false)
    .describe("How a failure's owners are told, once an issue. True is mention."),
  brief: off.describe("Comment with a brief of a failure that is buried in a long log."),
  required: requiredSchema.describe("What a bug report must hold. The bot asks for what is missing."),
  "related-issues": on.describe("Link earlier issues with the same failure."),
  bursts: z
    .union([flag, burstThresholds])
    .transform((written) => (written === true ? burstThresholds.parse({}) : written || null))
    .prefault(true)
    .describe("When many people hit one fault at once, suspect a broken release. False turns this off."),
  attachments: on.describe("Read attached logs and gists."),
  ignore: section({
    labels: listOf(labelName, MAX_ITEMS).default(["triage: ignore"]).describe("Issues with one of these labels."),
    maintainers: on.describe("Issues opened by maintainers."),
    bots: on.describe("Issues opened by bots."),
  }).describe("The issues that the bot leaves alone."),
});
