// The source of schemas/result.schema.json. When `Result` or a type inside it changes, tsc names the line to add here.

import * as z from "zod";
import type { Grading } from "../src/backlog/grading.js";
import { TEXT_FACTS, VERSION_FACTS } from "../src/catalog/facts.js";
import { GRADES } from "../src/catalog/record.js";
import type { ModelAdvice } from "../src/diagnose/consultation/answer.js";
import type { Result } from "../src/result/result.js";
import { listOf, objectOf } from "./exact-schema.js";

type Finding = Result["findings"][number];
type Precedent = Result["precedents"][number];
type Brief = NonNullable<Result["brief"]>;
type Exception = NonNullable<Finding["exception"]>;

const text = (description: string) => z.string().describe(description);
const textOrNull = (description: string) => z.string().nullable().describe(description);
const texts = (description: string) => listOf(z.string()).describe(description);
const flag = (description: string) => z.boolean().describe(description);

const verdict = z.enum(["environment", "usage", "upstream", "project", "unknown", "none"]);
const source = text("Where it was found: `body`, `title`, `comment 2` or a file's name.");
const count = z.int().describe("How often the failure was seen, across ranks and runs.");

const rootCause = objectOf<Finding["rootCause"]>()({
  line: z.int().describe("The line's number in its source, from 1."),
  text: text("The line, with its secrets masked."),
}).meta({ id: "RootCause" });

const frame = objectOf<Finding["frames"][number]>()({
  file: text("A source file, shared library or class, as printed."),
  line: z.number().nullable(),
  function: z.string().nullable(),
}).meta({ id: "Frame" });

const exception: z.ZodType<Exception> = objectOf<Exception>()({
  type: z.string(),
  message: z.string(),
  cause: z.lazy(() => exception).optional(),
}).meta({ id: "Exception" });

const explanation = objectOf<NonNullable<Finding["explanation"]>>()({
  id: text("The signature's id."),
  kind: z.enum(["environment", "usage", "upstream", "fixed"]),
  confidence: z.enum(["certain", "likely", "possible"]),
  closable: flag("Whether the signature allows a close suggestion."),
  specificity: z.enum(["specific", "general", "fallback"]),
  proven: flag("Whether the matched line proves one cause and one remedy."),
  earned: flag("Whether the advice may be given without a model."),
  title: text("Markdown, like `cause`, `fix` and `projectBugIf`."),
  cause: z.string(),
  check: textOrNull("A shell command that confirms the cause."),
  fix: text("Empty if no fix fits this reporter."),
  projectBugIf: textOrNull("When this would be the project's bug after all."),
  fixedIn: textOrNull("The version that fixes a known bug."),
  tracker: textOrNull("The address of a known bug's issue."),
  links: z.array(z.string()),
  labels: z.array(z.string()).describe("The labels that the signature adds."),
  subject: textOrNull("The missing module, library or command, as the log names it."),
  support: texts("What else in the report supports this cause."),
  doubts: texts("What in the report speaks against it."),
}).meta({ id: "Explanation", description: "A signature's advice, filled in for this report." });

const contender = objectOf<Finding["contenders"][number]>()({
  id: z.string(),
  won: z.boolean(),
  tied: flag("It lost only to a tie-break.").optional(),
  reason: z.string(),
});

const upstream = objectOf<NonNullable<Finding["upstream"]>>()({
  package: z.string(),
  tracker: textOrNull("Where that package takes bug reports."),
});

const remedy = objectOf<NonNullable<ModelAdvice["translation"]>>()({ cause: z.string(), fix: z.string() });

const modelAdvice = objectOf<ModelAdvice>()({
  cause: z.string(),
  fix: z.string(),
  translation: remedy.optional().describe("The same in the reporter's language."),
  source: z.object({ title: z.string(), url: z.string() }).optional().describe("The page or answer that it cites."),
});

const finding = objectOf<Finding>()({
  rootCause,
  signature: textOrNull("The id of the signature that explains it."),
  source,
  later: flag("Whether it first appeared after the opening report."),
  exception: exception.nullable(),
  frames: listOf(frame).describe("Outermost first."),
  fingerprint: text("Equal for the same failure on any machine. A later release may change it."),
  distinctive: flag("Whether the failure is specific enough to link two issues."),
  standing: z
    .enum(["cause", "quoted", "wrapper", "fragment", "warning"])
    .describe("What kind of line the root cause is."),
  count,
  consequences: texts("The error lines that only follow from this failure."),
  verdict: verdict.exclude(["none"]),
  blamed: flag("Whether the fault is put down to the set-up or to a known bug."),
  explanation: explanation.nullable(),
  modelAdvice: modelAdvice.nullable().describe("What a model wrote, as plain text that is not safe to post as it is."),
  estimate: z.number().describe("The chance, from 0 to 1, that the reporter's set-up is at fault."),
  band: z.enum(["sure", "lead", "silent"]).describe("Likely cause, possible cause, or not told to the reporter."),
  closable: flag("Whether it could support a close suggestion."),
  blockers: texts("Why less is said than the estimate would allow."),
  ownership: z.enum(["project", "foreign", "no-trace"]).describe("Whether the project's code is in the trace."),
  upstream: upstream.nullable().describe("The other project whose code failed."),
  contenders: listOf(contender).describe("Each signature that matched the line, and why it won or lost."),
}).meta({ id: "Finding", description: "One distinct failure." });

const fix = objectOf<NonNullable<Precedent["fix"]>>()({
  name: text("`#12` for a pull request, or a commit's short hash."),
  commit: z.string().nullable(),
  mergedAt: z.string().nullable(),
});

const answer = objectOf<NonNullable<Precedent["answer"]>>()({
  by: z.enum(["maintainer", "reporter"]),
  url: z.string().nullable(),
  createdAt: z.string().nullable(),
});

const precedent = objectOf<Precedent>()({
  number: z.int(),
  state: z.enum(["open", "closed"]).nullable(),
  stateReason: z.string().nullable(),
  fix: fix.nullable().describe("The change that closed it."),
  release: textOrNull("The tag of the first release that holds the fix."),
  answer: answer.nullable().describe("The comment that answered it."),
  duplicateOf: z.int().nullable(),
}).meta({ id: "Precedent", description: "An earlier issue with the same failure, and what became of it." });

const brief = objectOf<Brief>()({
  rootCause,
  source,
  count,
  frame: frame.nullable().describe("The innermost frame of the project."),
  frameUrl: textOrNull("The address of that line, at the reporter's version."),
  version: z.string().nullable(),
  latestRelease: z.string().nullable(),
  hardware: z.string().nullable(),
  model: z.string().nullable(),
  command: z.string().nullable(),
}).meta({ id: "Brief", description: "What a maintainer needs from a long report of a defect." });

const docs = objectOf<NonNullable<Result["docs"]>>()({
  path: text("The page, from the repository's root."),
  anchor: text("The section's anchor, without `#`. Empty for the top of the page."),
  title: text("The section's heading, as plain text."),
  url: textOrNull("The section's address, or null if the repository is not known."),
  finding: z.int().describe("The position in `findings` of the failure that it quotes, from 0."),
});

const facts: z.ZodType<Result["facts"]> = z.object({
  ...Object.fromEntries([...TEXT_FACTS, ...VERSION_FACTS].map((name) => [name, z.string().optional()])),
  packages: z.record(z.string(), z.string()).optional().describe("Installed versions, by package name."),
});

const need = z.enum(["earlier-log", "server-log", "nccl-debug", "error-as-text", "question"]);
const turn = z.enum(["new-failure", "check-confirms", "check-passes", "fix-failed", "fix-confirmed"]);
const unread = objectOf<Result["unread"][number]>()({ source: z.string(), reason: z.string() });

const tokens = objectOf<Grading["gradeTokens"]>()({ prompt: z.number(), completion: z.number() }).meta({
  id: "Tokens",
  description: "As the server counted them. An answer from `--model-cache` counts what it first cost.",
});

const grading = objectOf<Omit<Grading, "grade">>()({
  reason: textOrNull("The model's reason for the grade, as plain text that is not safe to post as it is."),
  notGraded: z
    .enum(["no-comment", "open", "no-thread", "failed", "interrupted"])
    .nullable()
    .describe("Why `grade` is null."),
  model: text("The model that grades."),
  ownAdvice: z.enum(["wrote", "checked"]).nullable().describe("What that same model did for the comment, if anything."),
  adviceTokens: tokens,
  gradeTokens: tokens,
});

/** `scan --grade` adds these two fields to each result. */
interface GradedResult extends Result {
  readonly grade?: Grading["grade"] | undefined;
  readonly grading?: Omit<Grading, "grade"> | undefined;
}

export const resultSchema = objectOf<GradedResult>()({
  verdict: verdict.describe("Whose fault the failure is. `none` means that the report shows no failure."),
  suggestClose: flag("Whether the bot suggests closing the issue."),
  labels: texts("The labels that the bot adds."),
  comment: textOrNull("The bot's comment as Markdown, or null if it stays silent."),
  findings: listOf(finding).describe("The distinct failures, the main one first."),
  facts: facts.describe("What the report shows of the reporter's machine. An absent fact is unknown."),
  reasons: texts("Why the bot came to this result."),
  related: listOf(z.int()).describe("The numbers of `precedents`."),
  turn: turn.nullable().describe("How the reporter's replies changed the diagnosis."),
  needs: listOf(need).describe("What to ask the reporter for."),
  secrets: texts("The kinds of secret that were pasted."),
  unread: listOf(unread).describe("The input that was not read to its end, and why."),
  estimate: z.number().nullable().describe("The first finding's estimate."),
  traced: flag("Whether the reporter names the cause, offers a fix or reports the project's own CI."),
  components: texts("The labels of the components that the failure is in."),
  version: textOrNull("The version of the project that the reporter runs."),
  precedents: listOf(precedent),
  brief: brief.nullable(),
  missing: texts("What the config requires and the report lacks."),
  owners: texts("The logins and teams that own those components, without `@`."),
  docs: docs.nullable().describe("The section of the project's own docs that quotes an error of the report."),
  grade: z
    .enum(GRADES)
    .nullable()
    .optional()
    .describe("From `scan --grade`: how the comment stands to the thread's end."),
  grading: grading.optional().describe("From `scan --grade`: the rest of what is known of the grade."),
}).meta({
  title: "A traceback-triage result",
  description:
    "What `diagnose --format json` prints, and the Action gives as `diagnosis`. `scan --format jsonl` adds `id` and `issue` to each line. A later release may add fields.",
});

/** The text of schemas/result.schema.json. `io: "input"` leaves objects open to the fields of later releases. */
export function resultJsonSchema(): string {
  return `${JSON.stringify(z.toJSONSchema(resultSchema, { io: "input", target: "draft-7" }), null, 2)}\n`;
}
