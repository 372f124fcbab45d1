// What became of other issues. REST names neither a duplicate's original nor the pull request that closed an issue.
import * as z from "zod";
import { hasMarker } from "../../comment/marker.js";
import { type Fix, LAST_REMARKS, type Precedent, type Remark, readRemarks } from "../../related/resolution.js";
import { isSameRepo } from "../api/request.js";
import { roleIn } from "../read/accounts.js";

export interface DatedPrecedent extends Precedent {
  /** ISO 8601. */
  readonly closedAt: string | null;
}

const FRAGMENTS = `fragment Pull on PullRequest { number mergedAt mergeCommit { oid } repository { nameWithOwner } }
fragment IssueNode on Issue {
  number state stateReason closedAt author { login } repository { nameWithOwner }
  timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {
    nodes { ... on ClosedEvent { actor { login } closer { ...Pull ... on Commit { oid committedDate repository { nameWithOwner } } } } }
  }
  closedByPullRequestsReferences(first: 5, includeClosedPrs: true) { nodes { ...Pull } }
  comments(last: ${LAST_REMARKS}) { nodes { url body createdAt isMinimized authorAssociation author { __typename login } } }
}`;

export function precedentsQuery(numbers: readonly number[]): string {
  const issues = numbers.map(
    (number) => `i${number}: issue(number: ${number}) { ...IssueNode duplicateOf { ...IssueNode } }`,
  );
  return `query ($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { ${issues.join(" ")} }
}
${FRAGMENTS}`;
}

/** A token that may not read pull requests is given nulls in their place. */
function nodes<Node extends z.ZodType>(node: Node): z.ZodType<z.output<Node>[]> {
  return z
    .object({ nodes: z.array(node.nullable().catch(null)) })
    .transform((list) => list.nodes.filter((one) => one !== null))
    .catch([]);
}

// 0a1b2c3…
const HASH = /^[\da-f]{7,64}$/;

const oid = z.string().regex(HASH);
const account = z.object({ login: z.string(), __typename: z.string().optional() }).nullish();
const repository = z.object({ nameWithOwner: z.string() }).transform(({ nameWithOwner }) => nameWithOwner);
const change = z.union([
  z
    .object({ number: z.int(), mergedAt: z.string(), mergeCommit: z.object({ oid }).nullish(), repository })
    .transform((pull) => ({
      repo: pull.repository,
      fix: { name: `#${pull.number}`, commit: pull.mergeCommit?.oid ?? null, mergedAt: pull.mergedAt },
    })),
  z.object({ oid, committedDate: z.string(), repository }).transform((commit) => ({
    repo: commit.repository,
    fix: { name: commit.oid.slice(0, 7), commit: commit.oid, mergedAt: commit.committedDate },
  })),
]);
const comment = z.object({
  url: z.string(),
  body: z.string(),
  createdAt: z.string(),
  isMinimized: z.boolean().optional(),
  authorAssociation: z.string(),
  author: account,
});
const issueNode = z.object({
  number: z.int(),
  state: z.enum(["OPEN", "CLOSED"]),
  stateReason: z.string().nullish(),
  closedAt: z.string().nullish(),
  author: account,
  repository,
  timelineItems: nodes(z.object({ actor: account, closer: change.nullable().catch(null) })),
  closedByPullRequestsReferences: nodes(change),
  comments: nodes(comment),
});

type IssueNode = z.output<typeof issueNode>;

/** Each issue that exists, followed by its original. */
export const precedentsSchema: z.ZodType<DatedPrecedent[]> = z
  .object({ repository: z.record(z.string(), issueNode.extend({ duplicateOf: issueNode.nullish() }).nullable()) })
  .transform(({ repository: issues }) =>
    Object.values(issues).flatMap((issue) => {
      if (issue === null) return [];
      const { duplicateOf: original } = issue;
      const isOwn = original && issue.state === "CLOSED" && isSameRepo(original.repository, issue.repository);
      return isOwn
        ? [{ ...toPrecedent(issue), duplicateOf: original.number }, toPrecedent(original)]
        : [toPrecedent(issue)];
    }),
  );

function toPrecedent(issue: IssueNode): DatedPrecedent {
  const isClosed = issue.state === "CLOSED";
  const stateReason = issue.stateReason?.toLowerCase() ?? null;
  return {
    number: issue.number,
    state: isClosed ? "closed" : "open",
    stateReason,
    closedAt: issue.closedAt ?? null,
    release: null,
    fix: isClosed && (stateReason ?? "completed") === "completed" ? fixOf(issue) : null,
    ...readRemarks(remarksOn(issue), { repo: issue.repository, isClosed }),
  };
}

/** The change that closed the issue, or else a merged pull request that is linked to it, if it is this repository's. */
function fixOf({
  timelineItems: [closing],
  closedByPullRequestsReferences: linked,
  repository,
}: IssueNode): Fix | null {
  return [closing?.closer, ...linked].find((one) => one && isSameRepo(one.repo, repository))?.fix ?? null;
}

function remarksOn({ comments, author: reporter, timelineItems: [closing] }: IssueNode): Remark[] {
  return comments.flatMap(({ author, authorAssociation, isMinimized, ...remark }) => {
    if (!author || author.__typename === "Bot" || isMinimized || hasMarker(remark.body)) return [];
    const people = { reporter: reporter?.login, closer: closing?.actor?.login };
    return { ...remark, role: roleIn(people, author.login, authorAssociation) };
  });
}
