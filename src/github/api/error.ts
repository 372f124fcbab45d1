import * as z from "zod";

export type GitHubFault =
  "rate-limit" | "unavailable" | "credentials" | "permission" | "not-found" | "locked" | "rejected" | "bad-answer";

/** A request to GitHub that failed, after any retries. */
export class GitHubError extends Error {
  override readonly name = "GitHubError";

  constructor(
    message: string,
    readonly fault: GitHubFault,
    /** 0 when no answer came. */
    readonly status = 0,
    /** How long GitHub asked us to stay away. */
    readonly retryAfterMs: number | null = null,
  ) {
    super(message);
  }

  /** Whether the same work may succeed later with nobody changing anything. */
  get retryable(): boolean {
    return this.fault === "rate-limit" || this.fault === "unavailable" || this.fault === "bad-answer";
  }
}

export function isFault(error: unknown, ...faults: GitHubFault[]): error is GitHubError {
  return error instanceof GitHubError && faults.includes(error.fault);
}

type Headers = Readonly<Record<string, string | number | undefined>>;

interface Failed {
  readonly message?: string;
  readonly response?: { readonly status: number; readonly headers: Headers };
}

// You have exceeded a secondary rate limit   Validation Failed: {"message":"was submitted too quickly"}
const TOO_FAST = /rate limit|submitted too quickly/i;
// This issue was deleted   Issues are disabled for this repo
const REMOVED = /deleted|disabled/i;
// the `acme` organization has an IP allow list enabled   Resource protected by organization SAML enforcement
const ORGANISATION_RULE = /IP allow ?list|SAML/i;
// GET https://api.github.com/repos/acme/rocket/compare/v1.2.0...0a1b2c3
const CONTENTS_ROUTE = /\/repos\/[^/]{1,100}\/[^/]{1,100}\/(?:contents|compare|git)\//;

/** Names the cause of whatever Octokit threw for `METHOD /route`. */
export function explainFailure(error: unknown, route: string): GitHubError {
  if (error instanceof GitHubError) return error;
  const { message = "", response } = error as Failed;
  const said = firstLine(message);
  if (!response) return new GitHubError(`GitHub did not answer ${route}: ${said}`, "unavailable");
  const { status, headers } = response;
  const answer = `GitHub answered ${route} with ${status}: ${said}`;
  const as = (fault: GitHubFault, cause = "") => new GitHubError(`${cause} ${answer}`.trimStart(), fault, status);
  const wait = requestedWait(headers);
  if (status === 429 || (status === 403 && wait !== null) || ([403, 422].includes(status) && TOO_FAST.test(said))) {
    return new GitHubError(`Rate limit reached. ${answer}`, "rate-limit", status, wait);
  }
  if (status >= 500 || status === 408) return as("unavailable");
  if (status === 401) return as("credentials", "The token is wrong or has expired.");
  if (status === 404 || (status === 410 && REMOVED.test(said))) return as("not-found");
  if (status === 410) return as("rejected", "GitHub may have retired this API version: upgrade traceback-triage.");
  if (status !== 403) return as("rejected");
  if (said.includes("is locked") || said.includes("archived")) return as("locked");
  if (ORGANISATION_RULE.test(said)) return as("rejected", "The organisation does not admit this machine or token.");
  return as("permission", `The token needs the permission \`${permissionFor(route)}\`.`);
}

const graphqlAnswerSchema = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ type: z.string().optional(), message: z.string(), extensions: z.unknown().optional() })),
});

/** Error types that leave a null which is itself the answer: the thing is gone, or this token may never see it. */
const LASTING_ERRORS: readonly (string | undefined)[] = ["NOT_FOUND", "FORBIDDEN"];

/** GraphQL reports failures with status 200, often beside part of the data. Null if the data can be used. */
export function graphqlFailure(body: unknown, headers: Headers, route: string): GitHubError | null {
  const { data, errors = [] } = graphqlAnswerSchema.safeParse(body).data ?? {};
  const error = data ? errors.find(({ type }) => !LASTING_ERRORS.includes(type)) : errors[0];
  if (!error) return null;
  const answer = `GitHub answered ${route} with an error: ${firstLine(error.message)}`;
  if (error.type?.startsWith("RATE_LIMIT") || TOO_FAST.test(error.message)) {
    return new GitHubError(`Rate limit reached. ${answer}`, "rate-limit", 200, requestedWait(headers));
  }
  // Without data, a type marks a refusal, and extensions mark a query that an older server does not know.
  return new GitHubError(answer, !data && (error.type || error.extensions) ? "rejected" : "unavailable", 200);
}

/** The message may be a proxy's whole error page, so only its start is kept. */
function firstLine(message: string): string {
  return message.split("\n", 1)[0]?.slice(0, 250) ?? "";
}

/** How long an answer's headers ask us to stay away. */
export function requestedWait(headers: Headers): number | null {
  const seconds = Number(headers["retry-after"]);
  if (seconds >= 0) return seconds * 1000;
  const reset = Number(headers["x-ratelimit-reset"]) * 1000;
  if (headers["x-ratelimit-remaining"] !== "0" || Number.isNaN(reset)) return null;
  // The reset is on GitHub's clock, which ours may not match; the extra second covers its rounding.
  return Math.max(reset - (Date.parse(String(headers.date)) || Date.now()), 0) + 1000;
}

function permissionFor(route: string): string {
  if (CONTENTS_ROUTE.test(route)) return "contents: read";
  if (route.includes("/search/")) return "issues: read";
  return route.includes("/collaborators/") ? "metadata: read" : "issues: write";
}
