import * as z from "zod";
import { UNDECODED } from "../input/error.js";
import { flag, listOf, mapping, numeric, skippingBlanks } from "../input/values.js";
import { LABEL_ROLES, LABEL_STYLES, type LabelRole } from "./labels.js";

const MAX_ITEMS = 500;

const text = z.string().trim().min(1, "must not be empty").max(200, "must be at most 200 characters");
const name = text.refine((value) => !value.includes(","), "holds a comma; write a list as [one, two]");
const label = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(50, "a label has at most 50 characters")
  .refine((value) => !value.includes("\ufffd"), UNDECODED);

// mooncake-store/ or src/**, but not *.cu
const COMPONENT_PATH = /^[^*]{0,200}[^*/.][/*]{0,3}$/;

// YAML's words for a switch would otherwise pass for a label's name.
const OFF = ["off", "no", "none", "false"];
const ON = ["on", "yes", "true"];

// The one verdict whose label has another name, which no spelling check would find.
const VERDICT_FOR_ROLE = 'unknown key "unknown"; the nearest valid key is "unclassified"';

const renamed = z
  .union([z.boolean(), z.null(), label])
  .refine((value) => !ON.includes(String(value).toLowerCase()), "expected a label's name, or false to drop it")
  .transform((value) => (typeof value === "string" && !OFF.includes(value.toLowerCase()) ? value : null))
  .optional();
const labels = Object.fromEntries(
  LABEL_ROLES.map((role) => [role, renamed.describe(`${LABEL_STYLES[role].description}. Default: "triage: ${role}".`)]),
) as Record<LabelRole, typeof renamed>;

const NOT_A_PATH = "must be a folder or a file, not a pattern";
// --speculative-algorithm or --speculative-*
const FLAG = /^--[a-z][\w-]{0,60}\*?$/;
// @alice or acme/kernels, but not an email address
export const OWNER = /^@?[A-Za-z\d][\w-]{0,38}(?:\/[\w.-]{0,99}\w)?$/;
// C++ or 推理, but not ***
const HAS_WORD = /[\p{L}\p{N}]/u;

const words = text.regex(HAS_WORD, "must hold a word");
const component = mapping({
  paths: listOf(z.string().regex(COMPONENT_PATH, NOT_A_PATH)).optional().describe("Its folders or files."),
  flags: listOf(z.string().regex(FLAG, "must be a --flag, which may end in *"))
    .optional()
    .describe("The flags that turn it on."),
  words: listOf(words).optional().describe("The words that name it in a title."),
  owners: listOf(z.string().regex(OWNER, "must be a login or org/team")).optional().describe("For `routing`."),
});
const components = z.record(z.string(), z.union([label, component])).superRefine((entries, context) => {
  for (const [key, value] of Object.entries(entries)) {
    const isPath = typeof value === "string";
    const message = isPath ? !COMPONENT_PATH.test(key) && NOT_A_PATH : label.safeParse(key).error?.issues[0]?.message;
    if (message) context.addIssue({ code: "custom", path: [key], message });
  }
});

const MAX_SECTIONS = 10;
const wanted = z.union([flag, text]);

const kindOfComment = flag.optional();
const chance = numeric(z.number().min(0).max(1)).optional();

/** `.github/traceback-triage.yml` as people write it. schemas/config.schema.json is generated from this. */
export const configSchema = mapping({
  version: numeric(z.literal(1)).optional().describe("The version of this file's format."),
  project: mapping({
    packages: listOf(name, MAX_ITEMS)
      .optional()
      .describe("The project's packages and modules, as they appear in traces."),
    libraries: listOf(name, MAX_ITEMS).optional().describe("The project's shared libraries."),
    images: listOf(name, MAX_ITEMS).optional().describe("The project's official container images."),
  })
    .optional()
    .describe("What counts as the project's own. By default it is inferred from the repository's name."),
  labels: z
    .strictObject(labels, {
      error: (issue) =>
        issue.code === "unrecognized_keys" && issue.keys[0] === "unknown" ? VERDICT_FOR_ROLE : undefined,
    })
    .optional()
    .describe("Another name for a label, or false to drop it."),
  comment: z
    .union([flag, listOf(z.enum(["environment", "usage", "upstream", "project", "unknown", "none"]), MAX_ITEMS)])
    .optional()
    .describe("The verdicts under which the bot may comment. Default: true, for all."),
  "comment-kinds": mapping({
    explanations: kindOfComment.describe('"Likely cause", and known bugs.'),
    leads: kindOfComment.describe('"Possible cause".'),
    requests: kindOfComment.describe("Questions to the reporter, and the needs-info label with them."),
    redirects: kindOfComment.describe("Pointers to another project."),
    related: kindOfComment.describe("Links to other issues."),
  })
    .optional()
    .describe("False turns one kind of comment off. Default: all on."),
  model: mapping({
    lead: chance.describe('Below this, no "Possible cause" is offered. Default: 0.4.'),
    blame: chance.describe("From this, a matched fault is blamed. Default: 0.5."),
    close: chance.describe("From this, a closable fault gets a close suggestion. Default: 0.6."),
    label: chance.describe("From this, a failure with no signature is labelled. Default: 0.8."),
    "withhold-only": flag.optional().describe("The model may only make the bot say less. Default: false."),
  })
    .optional()
    .describe("How far a model's opinion counts, where one is consulted. Its address is never set here."),
  "suggest-close": z
    .union([flag, listOf(z.enum(["environment", "usage", "upstream"]), MAX_ITEMS)])
    .optional()
    .describe("The verdicts that may get a close suggestion. Default: true, for environment and usage."),
  signatures: mapping({
    disable: listOf(name, MAX_ITEMS).optional().describe("The ids of signatures to turn off."),
  }).optional(),
  components: skippingBlanks(components)
    .refine((paths) => Object.keys(paths).length <= MAX_ITEMS, `must have at most ${MAX_ITEMS} paths`)
    .optional()
    .describe("A folder or file with the label for failures in it, or a label with what points to it."),
  routing: z
    .union([flag, listOf(z.enum(["mention", "assign"]))])
    .optional()
    .describe("How a failure's owners are told, once an issue. True is mention. Default: false."),
  brief: flag.optional().describe("Comment with a brief of a defect that is buried in a long log. Default: false."),
  required: mapping({
    version: wanted.optional().describe("The project's version: true, or the command that prints it."),
    environment: wanted.optional().describe("An environment dump: true, or the command that prints it."),
    sections: z
      .union([listOf(words, MAX_SECTIONS), z.record(words, wanted.nullable())])
      .refine((names) => Object.keys(names).length <= MAX_SECTIONS, `must have at most ${MAX_SECTIONS} sections`)
      .optional()
      .describe("Headings of the issue form: a list, or each with the command that fills it."),
  })
    .optional()
    .describe("What a bug report must hold. The bot asks for what is missing."),
  "related-issues": flag.optional().describe("Link earlier issues with the same failure. Default: true."),
  bursts: z
    .union([
      flag,
      mapping({
        reporters: numeric(z.int().min(2).max(100)).optional().describe("How many different people. Default: 3."),
        hours: numeric(z.number().min(1).max(720)).optional().describe("Within how long. Default: 72."),
        factor: numeric(z.number().min(1).max(100)).optional().describe("How many times the usual rate. Default: 3."),
      }),
    ])
    .optional()
    .describe("When many people hit one fault at once, suspect a broken release. False turns this off."),
  attachments: flag.optional().describe("Read attached logs and gists. Default: true."),
  ignore: mapping({
    labels: listOf(label, MAX_ITEMS).optional().describe('Issues with one of these labels. Default: "triage: ignore".'),
    maintainers: flag.optional().describe("Issues opened by maintainers. Default: true."),
    bots: flag.optional().describe("Issues opened by bots. Default: true."),
  })
    .optional()
    .describe("The issues that the bot leaves alone."),
});
