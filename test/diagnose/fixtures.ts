import { advise } from "../../src/advice/advise.js";
import { createCatalog, customiseCatalog } from "../../src/catalog/catalog.js";
import { signatureSchema } from "../../src/catalog/schema.js";
import { botQuoteRemover } from "../../src/comment/bot-quotes.js";
import { DEFAULT_CONFIG } from "../../src/config/config.js";
import { diagnose } from "../../src/diagnose/diagnose.js";
import { inferProject } from "../../src/diagnose/ownership/project.js";
import { toResult } from "../../src/result/result.js";

const fault = (id, patterns, rest = {}) => ({
  id,
  patterns,
  kind: "environment",
  title: "a known fault",
  cause: "A cause.",
  fix: "A fix.",
  ...rest,
});

/** A catalogue of one signature for each rule, so that these tests do not move when the built-in ones do. */
const signatures = [
  fault("t/command", "(?P<name>[\\w-]+): (?:command )?not found", {
    closable: true,
    subject: "name",
    check: "{{name}} --version",
  }),
  fault("t/module", "No module named '(?P<name>[\\w.]+)'", { subject: "name" }),
  fault("t/port", "Address already in use", { closable: true }),
  fault("t/ecc", "uncorrectable ECC error", { confidence: "certain", closable: true }),
  fault("t/flag", "unrecognized arguments", { kind: "usage" }),
  fault("t/driver", "driver is too old", {
    confidence: "possible",
    supportedBy: { when: { compare: "driverCuda < torchCuda" }, reason: "The driver predates this torch." },
    doubtedBy: { when: { compare: "driverCuda >= torchCuda" }, reason: "the driver is new enough" },
  }),
  fault("t/disk", "no space", { supportedBy: { when: { facts: { os: "linux" } }, reason: "The disk is small." } }),
  fault("t/known", "stale plan cache", { kind: "upstream", closable: true, tracker: "https://example.com/1" }),
  fault("t/fixed", "bad rope scale", { kind: "fixed", fixedIn: "1.4.0" }),
  { id: "t/engine", kind: "wrapper", title: "the engine died", patterns: "Engine core initialization failed" },
  { id: "t/client", kind: "wrapper", title: "hung up", patterns: "Server disconnected", missing: "server-log" },
  { id: "t/nccl", kind: "wrapper", title: "NCCL", patterns: "unhandled system error", missing: "nccl-debug" },
].map((signature) => signatureSchema.parse(signature));

/** As a repository's own, whose declared confidence is taken at its word, so that no refit moves these tests. */
const catalog = customiseCatalog(createCatalog([]), { add: signatures, disable: [] });

export const fenced = (...lines) => ["```", ...lines, "```"].join("\n");

export const traceback = (error, ...files) =>
  fenced(
    "Traceback (most recent call last):",
    ...files.flatMap((file) => [`  File "${file}", line 7, in run`, "    step()"]),
    error,
  );

export const installed = (name) => `/opt/venv/lib/python3.11/site-packages/${name}/core.py`;

export const NVCC = fenced("sh: 1: nvcc: not found");

/** The result for an issue of acme/Rocket, where closing is allowed for every verdict. A reply may be its text alone. */
export function diagnoseIssue(body, { replies = [], repo = "acme/Rocket", ...rest }: Record<string, unknown> = {}) {
  const thread = replies.map((reply, at) => ({
    source: `comment ${at + 1}`,
    ...(typeof reply === "string" ? { body: botQuoteRemover("")(reply) } : reply),
  }));
  const project = inferProject(repo);
  const diagnosis = diagnose({ title: "Does not start", body, replies: thread, ...rest }, catalog, project);
  const config = { ...DEFAULT_CONFIG, suggestClose: ["environment", "usage", "upstream"] };
  const result = toResult(diagnosis, advise(diagnosis, { config, project, ownSignatures: new Set() }));
  return { ...result, isFeatureRequest: diagnosis.isFeatureRequest };
}
