// The `required` key: what a repository wants in every bug report.
import * as z from "zod";
import { flag, listOf, mapping } from "../input/values.js";
import { text, words } from "./values.js";

export interface Requirement {
  readonly kind: "version" | "environment" | "section";
  /** A section's heading. For the other kinds, the kind again. */
  readonly name: string;
  /** The command that prints what is wanted, if config names one. */
  readonly command: string | null;
}

const MAX_SECTIONS = 10;

const flagOrCommand = z.union([flag, text]);

function requirement(kind: Requirement["kind"], name: string, wanted: string | boolean | null): Requirement[] {
  return wanted === false ? [] : [{ kind, name, command: typeof wanted === "string" ? wanted : null }];
}

export const requiredSchema = mapping({
  version: flagOrCommand.default(false).describe("The project's version: true, or the command that prints it."),
  environment: flagOrCommand.default(false).describe("An environment dump: true, or the command that prints it."),
  sections: z
    .union([listOf(words, MAX_SECTIONS), z.record(words, flagOrCommand.nullable())])
    .refine((names) => Object.keys(names).length <= MAX_SECTIONS, `must have at most ${MAX_SECTIONS} sections`)
    .default([])
    .describe("Headings of the issue form: a list, or each with the command that fills it."),
})
  .transform(({ version, environment, sections }): readonly Requirement[] => [
    ...(Array.isArray(sections)
      ? sections.flatMap((name) => requirement("section", name, true))
      : Object.entries(sections).flatMap(([name, wanted]) => requirement("section", name, wanted))),
    ...requirement("version", "version", version),
    ...requirement("environment", "environment", environment),
  ])
  .prefault({});
