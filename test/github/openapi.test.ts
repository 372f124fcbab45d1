// The fake GitHub accepts whatever it was written to accept, so GitHub's own description checks what it is sent.
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import * as z from "zod";
import { createSettings } from "../../src/config/settings.js";
import { createOctokit } from "../../src/github/api/client.js";
import { applyBackfill, previewBackfill } from "../../src/github/backfill.js";
import { closedBy } from "../../src/github/read/list.js";
import { triageIssue } from "../../src/github/run.js";
import { setUp } from "../app/in-process.js";
import { metric, until } from "../app/processes.js";
import { describeIfAvailable } from "../optional.js";
import { failure, NVCC, OWN_BUG } from "./scene.js";

const DESCRIPTION = ".generated/github-openapi.json";
const describeWithDescription = describeIfAvailable(existsSync(DESCRIPTION), 'run "npm run fetch:openapi"');
let api: { paths: object };

/** With each `$ref` replaced by what it names. */
function resolved(node) {
  const follow = (ref) =>
    ref
      .split("/")
      .slice(1)
      .reduce((parent, key) => parent[key], api);
  return JSON.parse(JSON.stringify(node), (_, value) => (value?.$ref ? resolved(follow(value.$ref)) : value));
}

/** The operation whose path fits with the fewest parameters, as `/issues/comments` also fits `/issues/{number}`. */
function operationOf({ method, path }) {
  const fits = (template) =>
    new RegExp(`^${template.replace("{path}", ".+").replace(/\{\w+\}/g, "[^/]+")}$`).test(path);
  const [template] = Object.keys(api.paths)
    .filter((one) => api.paths[one][method.toLowerCase()] && fits(one))
    .sort((a, b) => a.split("{").length - b.split("{").length);
  return api.paths[template]?.[method.toLowerCase()];
}

function flawsOf(request) {
  const operation = operationOf(request);
  if (!operation || operation.deprecated) return ["no such operation"];
  const { parameters = [], requestBody } = resolved({
    parameters: operation.parameters,
    requestBody: operation.requestBody,
  });
  const accepts = (schema, value) =>
    z.fromJSONSchema(schema, { defaultTarget: "openapi-3.0" }).safeParse(value).success;
  const flaws = request.headers["x-github-api-version"] ? [] : ["no API version"];
  const inQuery = parameters.filter((parameter) => parameter.in === "query");
  for (const { name, required } of inQuery) if (required && !request.query.has(name)) flaws.push(`no ${name}`);
  for (const [name, text] of request.query) {
    const { schema } = inQuery.find((parameter) => parameter.name === name) ?? {};
    if (!schema || !accepts(schema, schema.type === "integer" ? Number(text) : text)) flaws.push(`bad ${name}`);
  }
  const schema = requestBody?.content["application/json"].schema ?? { type: "object" };
  const known = (schema.oneOf ?? [schema]).flatMap(({ properties = {} }) => Object.keys(properties));
  if (!accepts(schema, request.body) || Object.keys(request.body).some((key) => !known.includes(key)))
    flaws.push("bad body");
  return flaws;
}

describeWithDescription("against GitHub's OpenAPI description", () => {
  beforeAll(() => {
    api = JSON.parse(readFileSync(DESCRIPTION, "utf8"));
  });

  it("sends only requests that it allows", async () => {
    const { fake, github, repo, start } = await setUp();
    const octokit = createOctokit({ token: "installation-1", baseUrl: github.url, writeIntervalMs: 0 });
    const ref = ({ number }) => ({ repo: repo.fullName, number });
    repo.files[".github/traceback-triage.yml"] = "components: { widget/store: Store }";

    // The App catches up on a delivery that it has missed.
    const issue = repo.openIssue({ body: "```\nwidget/store/build.sh: line 3: nvcc: command not found\n```" });
    fake.log(issue.opened());
    const app = await start({ TRACEBACK_TRIAGE_CATCH_UP_HOURS: "1" });
    await until(async () => (await metric(app.port, "catch_ups_total")) > 0, "a catch-up");
    await app.idle();

    issue.comment(issue.comments[0].author, issue.comments[0].body);
    issue.comment("reporter", OWN_BUG);
    github.fail({ when: /graphql/, status: 403 });
    await triageIssue(octokit, ref(issue)).catch(() => {});
    await triageIssue(octokit, ref(issue));
    issue.close("maya", { pullRequest: 7 });
    await closedBy(octokit, ref(issue));

    // Every look-up in the repository's history, and an assignment.
    Object.assign(repo.files, {
      ".github/traceback-triage.yml": "brief: true\nrouting: assign",
      CODEOWNERS: "* @maya",
    });
    Object.assign(repo.files, { "widget/store/pool.py": "" });
    repo.openIssue({ body: failure() }).close("maya", { commit: "c".repeat(40) });
    repo.addTag("v1.2.0");
    repo.files[".github/traceback-triage.yml"] += "\nproject: {packages: widget}";
    await triageIssue(octokit, ref(repo.openIssue({ body: `I am on widget 1.2.0.\n\n${failure({ noise: 80 })}` })));

    const waiting = repo.openIssue({
      body: `${NVCC}\n${github.url}/gist/someone/0123456789abcdef0123`,
      labels: ["bug"],
    });
    const options = { settings: createSettings(), filter: { labels: ["bug"], since: "2024-01-01T00:00:00Z" } };
    await applyBackfill(octokit, await previewBackfill(octokit, repo.fullName, options), options);
    const oldName = ref(waiting);
    github.renameRepo(repo, "acme/motor");
    await triageIssue(octokit, oldName);

    const requests = github.requests.filter(({ path }) => path !== "/graphql" && !path.startsWith("/gist/"));
    expect(requests.flatMap((one) => flawsOf(one).map((flaw) => `${one.method} ${one.path}: ${flaw}`))).toEqual([]);
    const used = new Set(requests.map((request) => operationOf(request).operationId));
    expect([...used]).toEqual(
      expect.arrayContaining([
        ...["get-authenticated", "create-installation-access-token", "list-installations"].map((id) => `apps/${id}`),
        ...["list-webhook-deliveries", "get-webhook-delivery", "list-repos-accessible-to-installation"].map(
          (id) => `apps/${id}`,
        ),
        ...["get", "list-for-repo", "list-events", "list-events-for-repo", "list-events-for-timeline"].map(
          (id) => `issues/${id}`,
        ),
        ...["list-comments", "list-comments-for-repo", "create-comment", "update-comment", "delete-comment"].map(
          (id) => `issues/${id}`,
        ),
        ...["get-label", "list-labels-for-repo", "create-label", "add-labels", "remove-label"].map(
          (id) => `issues/${id}`,
        ),
        ...["repos/get", "repos/get-content", "repos/get-collaborator-permission-level"],
        ...["repos/compare-commits-with-basehead", "git/get-tree", "issues/add-assignees"],
        ...["search/issues-and-pull-requests", "users/get-authenticated", "gists/get"],
      ]),
    );
  });

  it.each([
    ["GET /repos/a/b/issue", {}, "no such operation"],
    ["GET /repos/a/b/issues?state=opened", {}, "bad state"],
    ["GET /search/issues", {}, "no q"],
    ["POST /repos/a/b/issues/1/labels", { labels: [] }, "bad body"],
    ["POST /repos/a/b/labels", { name: "a", colour: "ffffff" }, "bad body"],
  ])("would notice %s %j", (route, body, flaw) => {
    const [method, address] = route.split(" ");
    const { pathname, searchParams } = new URL(address, "https://github.example");
    const headers = { "x-github-api-version": "2026-03-10" };
    expect(flawsOf({ method, path: pathname, query: searchParams, headers, body })).toEqual([flaw]);
  });
});
