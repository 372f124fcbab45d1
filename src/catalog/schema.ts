import * as z from "zod";
import { UNDECODED } from "../input/error.js";
import { flag, listOf, mapping, numeric, skippingBlanks } from "../input/values.js";
import { TEXT_FACTS } from "./facts.js";

const SIGNATURE_FORMAT = 1;

// cuda/driver-too-old
const ID = /^[a-z0-9][a-z0-9-]{0,60}(?:\/[a-z0-9][a-z0-9-]{0,80})?$/;
// cuda/*
const DISABLED_ID = /^[a-z0-9][a-z0-9-]{0,60}(?:\/(?:\*|[a-z0-9][a-z0-9-]{0,80}))?$/;

const text = z
  .string()
  .trim()
  .min(1)
  .max(2000)
  .refine((value) => !value.includes("\ufffd"), UNDECODED);
const version = numeric(z.literal(SIGNATURE_FORMAT)).prefault(SIGNATURE_FORMAT);

/** Lazy, because building the schema takes about 10 ms and most runs load no signature file. */
export const signatureSchema = z.lazy(() => {
  const pattern = z.string().min(1).max(1000, "the pattern is too large: the limit is 1000 characters");

  const parts = {
    text: listOf(pattern).optional().describe("One of these matches the root-cause line."),
    exception: pattern.optional().describe("Matches the exception's type."),
    frames: listOf(pattern)
      .optional()
      .describe("One of these matches the file of some frame, or of the line's log prefix."),
    nearby: listOf(pattern).optional().describe("One of these matches the rest of the message or a neighbouring line."),
    facts: skippingBlanks(z.partialRecord(z.enum(TEXT_FACTS), pattern))
      .optional()
      .describe("Each fact is known and matches."),
    versions: skippingBlanks(z.record(text, text))
      .optional()
      .describe("Each version is known and inside its PEP 440 range."),
    compare: text.optional().describe("Compares two facts, packages or captures: `driverCuda < torchCuda`."),
  };
  const condition = mapping({
    ...parts,
    not: listOf(mapping(parts)).optional().describe("None of these conditions holds."),
  });

  const outcomes = listOf(
    z.union([
      pattern.transform((one) => ({ output: [one], without: [] as string[], when: undefined })),
      mapping({
        output: listOf(pattern).describe("One of these matches a line of the output."),
        without: listOf(pattern).default([]).describe("None of these matches a line of the output."),
        when: condition.optional().describe("Must hold. It also sees the facts that the output shows."),
      }),
    ]),
    10,
  ).default([]);
  const answeredBy = listOf(pattern)
    .default([])
    .describe("A line that answers the question. By default any reply does.");

  /** The first alternative whose condition holds and whose `{{placeholders}}` can all be filled is used. */
  const wording = listOf(z.union([text, mapping({ when: condition, text })]));

  const example = z.union([
    z.string().min(1).max(20_000),
    mapping({
      log: z.string().min(1).max(20_000),
      says: text.optional().describe("The explanation must contain this."),
      avoids: text.optional().describe("The explanation must not contain this."),
      verdict: z.enum(["environment", "usage", "upstream", "project", "unknown"]).optional(),
      suggestClose: flag.optional(),
    }),
  ]);

  const outputs = listOf(z.string().min(1).max(20_000)).optional();

  const common = {
    version,
    id: z.string().regex(ID, "must look like pack/some-name"),
    patterns: listOf(pattern).describe("RE2 patterns for one cleaned line. Any one may match."),
    links: listOf(z.url({ protocol: /^https?$/ })).default([]),
    source: text.optional().describe("Where the tool's own source or manual shows the message."),
    examples: mapping({
      match: listOf(example),
      miss: listOf(example).default([]),
      confirm: outputs.describe("Outputs of the check that confirm the first match."),
      refute: outputs.describe("Outputs of the check that refute the first match."),
    }).optional(),
  };

  const fault = z.strictObject({
    ...common,
    kind: z
      .enum(["environment", "usage", "upstream", "fixed"])
      .describe("The machine or installation; the command or configuration; a known upstream bug; fixed in a release."),
    title: text.describe("Completes the sentence 'Likely cause: ...'."),
    confidence: z
      .enum(["certain", "likely", "possible"])
      .default("likely")
      .describe("How surely a match means a set-up fault. `possible` blames only if `supportedBy` holds."),
    closable: flag.prefault(false).describe("Whether the bot may suggest closing the issue."),
    keepOpenIf: listOf(condition)
      .default([])
      .describe("If any of these holds, closing is not suggested. The verdict is unchanged."),
    proven: z
      .union([flag, listOf(condition)])
      .optional()
      .describe("The line proves one cause and one remedy: `true`, or conditions of which one must hold."),
    specificity: z
      .enum(["specific", "general", "fallback"])
      .default("specific")
      .describe("Of several signatures that match a line, the most specific wins."),
    when: condition.optional().describe("Every part must hold."),
    unless: listOf(condition).default([]).describe("No match if any of these holds."),
    supportedBy: listOf(mapping({ when: condition, reason: text }))
      .default([])
      .describe("Evidence for the fault, each with a sentence that describes it."),
    doubtedBy: listOf(mapping({ when: condition, reason: text }))
      .default([])
      .describe("Evidence against the fault. The match is still explained, but the set-up is not blamed."),
    subject: text
      .optional()
      .describe("The capture that names the missing thing. If that is part of the project, the set-up is not blamed."),
    lookup: mapping({ table: text, key: text })
      .optional()
      .describe("Looks the capture `key` up in a table, which fills `{{package}}` and `{{install}}`."),
    derive: z
      .record(text, mapping({ divisorOf: text, atMost: text }))
      .optional()
      .describe("More placeholders: the largest divisor of one value that is at most another."),
    draft: flag.optional().describe("It may lack a cause and a fix. Until it has a fix, only its examples run."),
    quiet: flag.optional().describe("The explanation goes to the job summary, and is never posted."),
    cause: wording.default([]),
    check: wording.optional().describe("One shell command."),
    confirmedBy: outcomes.describe("Output of the check that confirms the fault."),
    refutedBy: outcomes.describe("Output of the check that refutes it."),
    fix: wording.default([]),
    ask: text.optional().describe("A question for the reporter."),
    answeredBy,
    projectBugIf: text.optional().describe("Completes the sentence 'It may be our bug if ...'."),
    fixedIn: text.optional().describe("For kind `fixed`: the first release without the bug."),
    tracker: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe("For kind `upstream`: where the bug is tracked."),
    labels: listOf(z.string().trim().min(1).max(50)).default([]),
  });

  const wrapper = z.strictObject({
    ...common,
    kind: z.literal("wrapper"),
    title: text,
    missing: z
      .enum(["earlier-log", "server-log", "nccl-debug"])
      .default("earlier-log")
      .describe("The log to ask for when nothing but this line was pasted."),
  });

  const harmless = z.strictObject({ ...common, kind: z.literal("harmless"), title: text });

  const question = z.strictObject({ ...common, kind: z.literal("question"), title: text, ask: text, answeredBy });

  return skippingBlanks(z.discriminatedUnion("kind", [fault, wrapper, harmless, question]), {
    ...fault.shape,
    ...wrapper.shape,
  });
});

export type Signature = z.output<typeof signatureSchema>;
export type FaultSignature = Exclude<Signature, { kind: "wrapper" | "harmless" | "question" }>;
export type Condition = FaultSignature["unless"][number];
export type Outcome = FaultSignature["confirmedBy"][number];
export type Wording = FaultSignature["cause"];
export type Example = NonNullable<Signature["examples"]>["match"][number];

/** A repository's file that turns signatures off. */
export const disablingSchema = mapping({
  version,
  disable: listOf(z.string().regex(DISABLED_ID, "must look like pack/some-name or pack/*")).describe(
    "The signatures to turn off. `pack/*` names a whole pack.",
  ),
});

// build-essential   gcc-c++ make   python@3.12   "huggingface_hub[cli]"
const PACKAGE_NAMES = /^[\w"][\w.+@=:/[\]" -]{0,200}$/;

const tableEntry = z.partialRecord(
  z.enum(["apt", "dnf", "pacman", "apk", "brew", "conda", "pip", "winget"]),
  z.string().regex(PACKAGE_NAMES, "must be package names"),
);

export const tableSchema = mapping({ version, entries: z.record(text, tableEntry) });

export type TableEntry = z.output<typeof tableEntry>;
