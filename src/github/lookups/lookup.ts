// What the look-ups for one issue share: their budget of requests, and what the marker kept of earlier answers.
import * as z from "zod";
import type { IssueContext } from "../../advice/advice.js";
import { OWNER } from "../../config/schema.js";
import type { Policy } from "../../config/settings.js";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import type { FailedRead } from "../../lifecycle/plan-input.js";
import { isCommentAddress } from "../../related/resolution.js";
import type { Releases, RepoQueries } from "./queries.js";

// #12 or 0a1b2c3
const FIX_NAME = /^(?:#\d{1,10}|[\da-f]{7})$/;
// https://github.com/acme/rocket/blob/v1.5.0/rocket/stage.py#L7
const SOURCE_ADDRESS = /^https?:\/\/[\w.:/%~+-]{1,1000}(?:#L\d{1,9})?$/;

const text = z.string().nullable();

/** The marker's `kept.background`: answers that stand in when a later run's look-ups fail. */
export const storedSchema = z.object({
  precedents: z
    .object({
      number: z.int(),
      state: z.enum(["open", "closed"]).nullable(),
      stateReason: text,
      release: text,
      fix: z.object({ name: z.string().regex(FIX_NAME), commit: text, mergedAt: text }).nullable(),
      answer: z
        .object({
          by: z.enum(["maintainer", "reporter"]),
          url: z.string().refine(isCommentAddress).nullable(),
          createdAt: text,
        })
        .nullable(),
      duplicateOf: z.int().nullable(),
    })
    .array()
    .optional(),
  /** A hash of the version and the frame that the next three fields were looked up for. */
  place: z.string().optional(),
  frameUrl: z.string().regex(SOURCE_ADDRESS).optional(),
  latestRelease: z.string().optional(),
  codeOwners: z.string().regex(OWNER).array().optional(),
});

export type StoredLookups = z.output<typeof storedSchema>;

/** The look-ups for one issue, while they are under way. */
export interface RepoLookups {
  readonly queries: RepoQueries;
  readonly diagnosis: Diagnosis;
  readonly policy: Policy;
  readonly context: IssueContext;
  readonly earlier: StoredLookups;
  readonly failed: readonly FailedRead[];
  /** Makes one request. Null if it fails, or if the issue's requests are used up. */
  attempt<T>(source: string, obtain: () => Promise<T>): Promise<T | null>;
  /** Asks at most once, however often it is called. */
  releases(): Promise<Releases | null>;
}
