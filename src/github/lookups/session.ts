// One issue's look-ups: their budget, and what the marker keeps of their answers.
import * as z from "zod";
import type { IssueContext } from "../../advice/advice.js";
import { OWNER } from "../../config/schema.js";
import type { Policy } from "../../config/settings.js";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import { releasedVersion } from "../../related/releases.js";
import { isCommentAddress } from "../../related/resolution.js";
import type { OptionalReads } from "../read/optional-reads.js";
import type { Archive, Releases } from "./archive.js";

/** For all of a run's look-ups, and the assignment that may follow. */
const MAX_REQUESTS = 6;

// #12 or 0a1b2c3
const FIX_NAME = /^(?:#\d{1,10}|[\da-f]{7})$/;
// https://github.com/acme/rocket/blob/v1.5.0/rocket/stage.py#L7
const SOURCE_ADDRESS = /^https?:\/\/[\w.:/%~+-]{1,1000}(?:#L\d{1,9})?$/;

const text = z.string().nullable();

/** As the marker keeps it, for a run whose look-ups fail. */
export const keptSchema = z.object({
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
  /** The version and the frame that the next three are for. */
  place: z.string().optional(),
  frameUrl: z.string().regex(SOURCE_ADDRESS).optional(),
  latestRelease: z.string().optional(),
  codeOwners: z.string().regex(OWNER).array().optional(),
});

export interface Inquiry {
  readonly archive: Archive;
  readonly reads: OptionalReads;
  readonly diagnosis: Diagnosis;
  /** With `precedents` where those are known already. */
  readonly context: IssueContext;
  readonly policy: Policy;
  /** Somebody reads the whole result, and not the comment alone. */
  readonly summarised?: boolean | undefined;
  /** For a replay: later releases do not count. ISO 8601. */
  readonly asOf?: string | undefined;
}

export type Kept = z.output<typeof keptSchema>;

export interface Session extends Inquiry {
  readonly earlier: Kept;
  /** Null if it fails, or if the requests are used up. */
  look<T>(source: string, obtain: () => Promise<T>): Promise<T | null>;
  releases(): Promise<Releases | null>;
}

export function startSession(inquiry: Inquiry, wantsTag: boolean): Session {
  const { archive, reads, diagnosis, policy, asOf } = inquiry;
  let left = MAX_REQUESTS - Number(policy.config.routing.includes("assign"));
  let releases: Promise<Releases | null> | undefined;
  const look: Session["look"] = async (source, obtain) =>
    left-- > 0 ? reads.attempt({ source, affectsVerdict: false, onlyAdds: true }, obtain) : null;
  const readReleases = async (): Promise<Releases> => {
    const all = await archive.releases(wantsTag ? releasedVersion(diagnosis) : null);
    const published = all.published.filter(({ publishedAt }) => !asOf || Date.parse(publishedAt) <= Date.parse(asOf));
    return { ...all, published };
  };
  return {
    ...inquiry,
    earlier: keptSchema.safeParse(reads.earlier.background).data ?? {},
    look,
    releases: () => (releases ??= look("the releases", readReleases)),
  };
}
