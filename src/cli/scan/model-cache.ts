// The file of `--model-cache`: one line of JSON for each answer, added as it arrives.
import { appendFileSync, readFileSync } from "node:fs";
import * as z from "zod";
import { decodeText } from "../../input/decode.js";
import { parseJson } from "../../model/api/completion.js";
import type { AnswerStore } from "../../model/batch.js";
import { CommandError, fileError } from "../../terminal/errors.js";

const entrySchema = z.object({ key: z.string(), answer: z.looseObject({}) });

/** Creates the file if it is not there. Refuses a file that holds something else, rather than add to it. */
export function openModelCache(path: string): AnswerStore {
  const append = (text: string): void => {
    try {
      appendFileSync(path, text);
    } catch (error) {
      throw fileError("write", path, error);
    }
  };
  append("");
  const text = decodeText(readFileSync(path));
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  if (lines[0] !== undefined && !lines[0].startsWith('{"key":')) {
    throw new CommandError(`${path} is not a file of model answers: give --model-cache a new file`);
  }
  // A line that an interrupted run cut short is skipped, and its question is asked again.
  const entries = lines.flatMap((line) => parseJson(entrySchema, line) ?? []);
  if (text !== "" && !text.endsWith("\n")) append("\n");
  const answers = new Map(entries.map(({ key, answer }) => [key, answer]));
  return { get: (key) => answers.get(key), add: (key, answer) => append(`${JSON.stringify({ key, answer })}\n`) };
}
