// The one request for all that a report lacks.

import type { Story } from "../advice/advice.js";
import type { Requirement } from "../config/config.js";
import type { Need } from "../diagnose/diagnosis.js";
import { code, paragraphs, prose } from "./markdown.js";

/** Each as a question, as an item of a list, and the reason for it. */
const REQUESTS: Readonly<Record<Exclude<Need, "question">, readonly [string, string, string]>> = {
  "error-as-text": [
    "Could you paste the error as text?",
    "The error as text.",
    "A screenshot cannot be searched, and often stops short of the cause. Please include the lines above the error too.",
  ],
  "earlier-log": [
    "Could you paste the earlier part of the log?",
    "The earlier part of the log.",
    "What is here shows that something failed, but not why. The cause is usually the first error, further up. Attaching the whole log as a file is fine too.",
  ],
  "server-log": [
    "Could you paste the server's log from the same moment?",
    "The server's log from the same moment.",
    "This is the client's side: it shows that the request failed, and only the server's output can show why. If that log just stops, its last lines still help.",
  ],
  "nccl-debug": [
    "Could you run it again with `NCCL_DEBUG=INFO` set, and paste the output?",
    "The output of a run with `NCCL_DEBUG=INFO` set.",
    "NCCL gives its reason only then. The `NCCL WARN` lines matter most, from every node.",
  ],
};

function item({ kind, name, command }: Requirement, { project }: Story): string {
  const what = {
    version: project.name === "" ? "The version that you run" : `Your version of ${prose(project.name)}`,
    environment: "Details of your environment",
    section: `The section ${code(name)} of the report`,
  }[kind];
  return command === null ? `${what}.` : `${what}: the output of ${code(command, 500)}.`;
}

export function requestNote(story: Story): string {
  const { needs, missing, diagnosis } = story;
  const isList = missing.length > 0;
  const asked = needs.map((need) => {
    if (need === "question") return diagnosis.question ?? "";
    const [question, thing, reason] = REQUESTS[need];
    return `${isList ? thing : `**${question}**`} ${reason}`;
  });
  if (!isList) return paragraphs(asked);
  const items = [...asked, ...missing.map((requirement) => item(requirement, story))];
  return paragraphs([
    "**Could you add what is missing?** A reply or an edit will do.",
    items.map((text) => `- ${text.trim().replaceAll("\n", "\n  ")}`).join("\n"),
  ]);
}
