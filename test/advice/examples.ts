// Diagnoses written by hand, so that tests of policy and wording do not move with the engine or the catalogue.

import { advise } from "../../src/advice/advise.js";
import { parseConfig } from "../../src/config/config.js";
import { reasonToKeepOpen } from "../../src/diagnose/keep-open.js";
import { inferProject } from "../../src/diagnose/ownership/project.js";
import { NO_CONTENTS } from "../../src/diagnose/report/contents.js";
import { faultOf } from "../../src/related/faults.js";
import { toResult } from "../../src/result/result.js";

export const worded = (text) => ({ id: "signature-says", data: { text } });

/** The advice in words. */
export const advised = (diagnosis, ...rest) => toResult(diagnosis, advise(diagnosis, ...rest));

export const policy = (config = "", own = []) => ({
  config: parseConfig(config, "c.yml"),
  project: inferProject("acme/Rocket"),
  ownSignatures: new Set(own),
});

export const explanation = (changes = {}) => ({
  id: "toolchain/nvcc-missing",
  kind: "environment",
  confidence: "certain",
  closable: true,
  specificity: "specific",
  links: [],
  labels: [],
  title: "`nvcc` is missing",
  cause: "Kernels are compiled at start-up.",
  check: "nvcc --version",
  fix: "Install the CUDA toolkit.",
  projectBugIf: null,
  fixedIn: null,
  tracker: null,
  subject: null,
  support: [],
  doubts: [],
  ...changes,
});

export const finding = (changes = {}) => ({
  estimate: 0.9,
  band: changes.blamed === false ? "lead" : "sure",
  closable: changes.explanation?.closable ?? true,
  rootCause: { line: 8, text: "sh: 1: nvcc: not found" },
  signature: "toolchain/nvcc-missing",
  source: "body",
  later: false,
  exception: null,
  frames: [],
  fingerprint: "f1",
  distinctive: true,
  standing: "cause",
  count: 1,
  consequences: [],
  verdict: "environment",
  blamed: true,
  explanation: explanation(),
  blockers: [],
  ownership: "foreign",
  upstream: null,
  contenders: [],
  ...changes,
});

export const unexplained = (changes = {}) =>
  finding({
    rootCause: { line: 20, text: "KeyError: 'stage'" },
    signature: null,
    fingerprint: "f2",
    verdict: "project",
    blamed: false,
    band: "silent",
    explanation: null,
    ownership: "project",
    ...changes,
  });

export const diagnosis = (findings = [finding()], changes = {}) => ({
  verdict: findings[0]?.verdict ?? "none",
  findings,
  cues: [],
  turn: null,
  needs: [],
  secrets: [],
  unread: [],
  facts: {},
  contents: NO_CONTENTS,
  reasons: [],
  keepOpen: reasonToKeepOpen({ findings, cues: [], turn: null, unread: [], ...changes }),
  ...changes,
});

const NOON = Date.parse("2026-03-20T12:00:00Z");
export const ISSUE = { number: 100, author: "reporter", createdAt: new Date(NOON).toISOString() };

export const other = (number, hoursAgo, { diagnosis: shown = diagnosis(), ...changes } = {}) => ({
  number,
  state: "open",
  stateReason: null,
  author: `user${number}`,
  createdAt: new Date(NOON - hoursAgo * 3_600_000).toISOString(),
  faults: shown.findings.map(faultOf),
  ...changes,
});
