import type { FakeIssue } from "./issue.js";
import type { FakeRepo } from "./repo.js";
import type { FakeGitHub } from "./server.js";

interface Variables {
  readonly owner?: string;
  readonly repo?: string;
  readonly number?: number;
  readonly version?: string;
  readonly tags?: boolean;
}

/** Tells the bot's few queries apart by a field of each. */
export function addGraphql(github: FakeGitHub): void {
  github.route("POST /graphql", ({ login, body }) => {
    const [query, variables] = [String(body.query), (body.variables ?? {}) as Variables];
    const repo = github.repos.get(`${variables.owner}/${variables.repo}`.toLowerCase());
    if (repo && query.includes("duplicateOf")) return { json: issues(github, repo, query) };
    if (repo && query.includes("releases(")) return { json: { data: { repository: releases(repo, variables) } } };
    if (repo && query.includes("object(")) return { json: { data: { repository: blobs(repo, query) } } };
    const issue = repo?.issues.get(variables.number ?? 0);
    const nodes = (github.showsDeletions ? (issue?.deletions ?? []) : []).map(({ createdAt, author }) => ({
      createdAt,
      deletedCommentAuthor: actor(author),
    }));
    // GitHub lists the first version of an edited body among its edits.
    const userContentEdits = { totalCount: issue?.edits ? issue.edits + 1 : 0 };
    const repository = issue && {
      issue: { lastEditedAt: issue.lastEditedAt, userContentEdits, timelineItems: { nodes } },
    };
    return { json: { data: { viewer: { login }, repository } } };
  });
}

function actor(login: string | null) {
  return login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };
}

/** What is missing or forbidden is null, with an error beside the data. */
function issues(github: FakeGitHub, repo: FakeRepo, query: string) {
  const errors: { type: string; message: string }[] = [];
  const refuse = (type: string): null => {
    errors.push({ type, message: "Could not resolve it" });
    return null;
  };
  const closer = ({ closer: by, closedAt }: FakeIssue) => {
    const repository = { nameWithOwner: by.repo ?? repo.fullName };
    if (by.pullRequest === undefined) return by.commit ? { oid: by.commit, committedDate: closedAt, repository } : null;
    if (!github.showsPullRequests) return refuse("FORBIDDEN");
    return { number: by.pullRequest, mergedAt: closedAt, mergeCommit: by.merge ? { oid: by.merge } : null, repository };
  };
  const fate = (issue: FakeIssue) => ({
    number: issue.number,
    state: issue.state.toUpperCase(),
    stateReason: issue.stateReason?.toUpperCase() ?? null,
    closedAt: issue.closedAt,
    author: actor(issue.author),
    repository: { nameWithOwner: issue.repo.fullName },
    timelineItems: {
      nodes: issue.events
        .flatMap((one) => (one.event === "closed" ? { actor: actor(one.actor), closer: closer(issue) } : []))
        .slice(-1),
    },
    closedByPullRequestsReferences: { nodes: [] },
    comments: {
      nodes: issue.comments.map(({ id, body, createdAt, author }) => ({
        ...{ url: `${issue.json().html_url}#issuecomment-${id}`, body, createdAt },
        ...{ author: actor(author), authorAssociation: repo.association(author) },
      })),
    },
  });
  const fields = [...query.matchAll(/(\w+): issue\(number: (\d+)\)/g)].map(([, alias, number]) => {
    const issue = repo.issues.get(Number(number));
    if (!issue || issue.pullRequest) return [alias, refuse("NOT_FOUND")];
    const { duplicateOf } = issue.closer;
    return [alias, { ...fate(issue), duplicateOf: duplicateOf ? fate(duplicateOf) : null }];
  });
  return { data: { repository: Object.fromEntries(fields) }, ...(errors.length > 0 ? { errors } : {}) };
}

function releases(repo: FakeRepo, { version = "", tags }: Variables) {
  const nodes = repo.tags
    .filter(({ bare }) => !bare)
    .map(({ name, publishedAt, prerelease = false }) => ({
      tagName: name,
      publishedAt,
      isDraft: false,
      isPrerelease: prerelease,
    }))
    .reverse();
  return {
    url: `https://github.com/${repo.fullName}`,
    releases: { pageInfo: { hasNextPage: nodes.length > 100 }, nodes: nodes.slice(0, 100) },
    ...(tags
      ? { refs: { nodes: repo.tags.filter(({ name }) => name.includes(version)).map(({ name }) => ({ name })) } }
      : {}),
  };
}

function blobs(repo: FakeRepo, query: string) {
  const fields = [...query.matchAll(/(\w+): object\(expression: "HEAD:([^"]+)"\)/g)].map(([, alias, path = ""]) => {
    const file = repo.files[path];
    return [alias, file === undefined ? null : { text: Buffer.from(file).toString() }];
  });
  return Object.fromEntries(fields);
}
