import { type Answer, type FakeRequest, found, page, Refusal } from "./http.js";
import { type FakeComment, type FakeIssue, userJson } from "./issue.js";
import { findRepo } from "./repo-routes.js";
import type { FakeGitHub } from "./server.js";

type Param = (name: string) => string;

export function addIssueRoutes(github: FakeGitHub): void {
  const onIssue = (
    method: string,
    tail: string,
    handler: (issue: FakeIssue, request: FakeRequest, param: Param) => Answer,
  ) =>
    github.route(`${method} /repos/{owner}/{repo}/issues/{number}${tail}`, (request, param) => {
      const issue = found(findRepo(github, param).issues.get(Number(param("number"))));
      if (issue.deleted) throw new Refusal(410, "This issue was deleted");
      if (issue.movedTo) {
        const location = `${github.url}/repos/${issue.movedTo.repo.fullName}/issues/${issue.movedTo.number}${tail}`;
        throw new Refusal(301, "Moved Permanently", { location });
      }
      return handler(issue, request, param);
    });
  const onComment = (
    method: string,
    tail: string,
    handler: (issue: FakeIssue, comment: FakeComment, by: FakeRequest) => Answer,
  ) =>
    github.route(`${method} /repos/{owner}/{repo}/issues/comments/{id}${tail}`, (request, param) => {
      const id = Number(param("id"));
      const issue = found(findRepo(github, param).commentOwners.get(id));
      return handler(issue, found(issue.comments.find((comment) => comment.id === id)), request);
    });

  github.route("GET /repos/{owner}/{repo}/issues", (request, param) => {
    const issues = select([...findRepo(github, param).issues.values()], request.query);
    return page(request, issues, (issue) => issue.json());
  });
  onIssue("GET", "", (issue) => ({ json: issue.json() }));
  github.route("GET /repos/{owner}/{repo}/issues/events", (request, param) => {
    const events = [...findRepo(github, param).issues.values()].flatMap((issue) => issue.eventsJson());
    return page(
      request,
      events.sort((a, b) => b.id - a.id),
    );
  });
  github.route("GET /repos/{owner}/{repo}/issues/comments", (request, param) => {
    const issues = [...findRepo(github, param).issues.values()];
    const comments = issues.flatMap((issue) => issue.comments.map((comment) => issue.commentJson(comment)));
    const since = Date.parse(request.query.get("since") ?? "1970-01-01");
    const chosen = comments.filter(({ updated_at }) => Date.parse(updated_at) >= since).sort((a, b) => a.id - b.id);
    // GitHub ignores `direction` without `sort`.
    const isNewestFirst = request.query.has("sort") && request.query.get("direction") === "desc";
    return page(request, isNewestFirst ? chosen.reverse() : chosen);
  });
  onComment("GET", "/reactions", (_, { reactions }, request) => {
    const chosen = reactions.filter(({ content }) => content === (request.query.get("content") ?? content));
    return page(request, chosen, ({ content, by }) => ({ content, user: userJson(by) }));
  });
  onIssue("GET", "/events", (issue, request) => page(request, issue.eventsJson()));
  onIssue("GET", "/timeline", (issue, request) => page<unknown>(request, [...issue.references, ...issue.eventsJson()]));
  onIssue("GET", "/comments", (issue, request) => page(request, issue.comments, (one) => issue.commentJson(one)));
  onIssue("POST", "/comments", (issue, request) => {
    if (issue.locked) throw new Refusal(403, "Unable to create comment because issue is locked.");
    return { status: 201, json: issue.commentJson(issue.comment(request.login, commentBody(request)).comment) };
  });
  onIssue("POST", "/labels", (issue, { body, login }) => {
    const names = body.labels as string[];
    if (names.some((name) => issue.repo.findLabel(name)?.archived_at)) throw new Refusal(422, "Validation Failed");
    for (const name of names) issue.addLabel(name, login);
    return { json: issue.json().labels };
  });
  // GitHub passes over those who cannot be assigned.
  onIssue("POST", "/assignees", (issue, { body, login }) => {
    for (const name of body.assignees as string[]) if (Object.hasOwn(issue.repo.roles, name)) issue.assign(name, login);
    return { status: 201, json: issue.json() };
  });
  onIssue("DELETE", "/labels/{name}", (issue, { login }, param) => {
    const name = found(issue.labels.find((label) => label.toLowerCase() === param("name").toLowerCase()));
    issue.removeLabel(name, login);
    return { json: issue.json().labels };
  });
  onComment("PATCH", "", (issue, comment, request) => {
    issue.editComment(comment, commentBody(request));
    return { json: issue.commentJson(comment) };
  });
  onComment("DELETE", "", (issue, comment) => {
    issue.deleteComment(comment);
    return { status: 204 };
  });
}

function commentBody({ body: { body } }: FakeRequest): string {
  if (typeof body !== "string" || !body.trim() || body.length > 65_536) throw new Refusal(422, "Validation Failed");
  return body;
}

function select(issues: FakeIssue[], query: URLSearchParams): FakeIssue[] {
  const state = query.get("state") ?? "open";
  const since = Date.parse(query.get("since") ?? "1970-01-01");
  const labels = query.get("labels")?.toLowerCase().split(",") ?? [];
  const key = query.get("sort") === "updated" ? "updatedAt" : "createdAt";
  const chosen = issues
    .filter((issue) => !issue.deleted && !issue.movedTo && (state === "all" || issue.state === state))
    .filter((issue) => Date.parse(issue.updatedAt) >= since)
    .filter((issue) => labels.every((label) => issue.labels.some((name) => name.toLowerCase() === label)))
    .sort((a, b) => Date.parse(a[key]) - Date.parse(b[key]) || a.number - b.number);
  return query.get("direction") === "asc" ? chosen : chosen.reverse();
}
