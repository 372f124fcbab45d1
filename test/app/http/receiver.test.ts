import { expect, it } from "vitest";
import { MAX_BODY_BYTES } from "../../../src/app/http/receiver.js";
import { botComments, post, REPORT, signedHeaders } from "../fake-app.js";
import { setUp } from "../in-process.js";
import { get, startRedis, until } from "../processes.js";
import { describeWithRedis } from "../with-redis.js";

it("rejects whatever is not a signed delivery, and asks GitHub nothing", async () => {
  const { github, repo, start } = await setUp();
  const app = await start();
  const body = JSON.stringify(repo.openIssue(REPORT).opened().payload);
  const { "x-hub-signature-256": _, ...unsigned } = signedHeaders(body);
  const huge = " ".repeat(MAX_BODY_BYTES + 1);
  const cases = [
    [400, body, unsigned],
    [400, body, signedHeaders(body, { secret: "development" })],
    [400, `${body} `, signedHeaders(body)],
    [400, body, { ...unsigned, "x-hub-signature-256": "sha256=é" }],
    [400, "", signedHeaders("")],
    [400, "{", signedHeaders("{")],
    [415, body, { ...signedHeaders(body), "content-type": "application/x-www-form-urlencoded" }],
    [413, huge, signedHeaders(huge)],
    [413, huge, { ...signedHeaders(huge), "transfer-encoding": "chunked" }],
  ];
  for (const [status, text, headers] of cases) expect(await post(app.port, text, headers)).toBe(status);
  expect(await app.metric("rejected_requests_total")).toBe(cases.length);
  expect(await app.metric("queue_depth")).toBe(0);
  expect(github.requests).toEqual([]);
});

it("takes the largest issue, at the webhook path and at the root, but nowhere else", async () => {
  const { repo, start } = await setUp();
  const app = await start({ WEBHOOK_PATH: "/hook" });
  const body = JSON.stringify(repo.openIssue({ body: "\u001b".repeat(262_144) }).opened().payload);
  const statuses = ["/hook", "/hook/", "/", "/other"].map((path) => post(app.port, body, signedHeaders(body), path));
  expect(await Promise.all(statuses)).toEqual([202, 202, 202, 404]);
});

it("acknowledges events that call for no work", async () => {
  const { github, repo, start } = await setUp();
  const app = await start();
  const issue = repo.openIssue(REPORT);
  const { installation: _, ...fromRepositoryHook } = issue.opened().payload;
  const deliveries = [
    { name: "ping", payload: { zen: "" } },
    { name: "issues", payload: fromRepositoryHook },
    issue.comment("bystander", "Same here"),
    repo.openIssue({ pullRequest: true }).comment("reporter", "Rebased"),
  ];
  for (const delivery of deliveries) expect(await app.deliver(delivery)).toBe(200);
  expect(github.requests).toEqual([]);
});

it("answers before the work is done, and 503 while the queue is full", async () => {
  const { repo, start, holdComments } = await setUp();
  const app = await start({ TRACEBACK_TRIAGE_QUEUE_LIMIT: "1" });
  const [first, second] = [repo.openIssue(REPORT), repo.openIssue(REPORT)];
  const gate = holdComments(first);
  expect([await app.deliver(first.opened()), await app.deliver(second.opened())]).toEqual([202, 503]);
  expect(await get(app.port, "/readyz")).toEqual({ status: 503, text: "the queue is full" });
  expect([(await get(app.port, "/healthz")).status, (await get(app.port, "/ping")).text]).toEqual([200, "PONG"]);
  gate.open();
  await app.idle();
  expect((await get(app.port, "/readyz")).status).toBe(200);
  expect(await app.deliver(second.opened())).toBe(202);
});

it("refuses deliveries while it drains, and finishes those it has taken", async () => {
  const { repo, start, holdComments } = await setUp();
  const app = await start({ TRACEBACK_TRIAGE_DRAIN_SECONDS: "50", TRACEBACK_TRIAGE_CONCURRENCY: "1" });
  const issues = [repo.openIssue(REPORT), repo.openIssue(REPORT), repo.openIssue(REPORT)];
  const gate = holdComments(issues[0]);
  for (const issue of issues.slice(0, 2)) await app.deliver(issue.opened());
  const stopped = app.stop();
  expect(await app.deliver(issues[2].opened())).toBe(503);
  expect(await get(app.port, "/readyz")).toEqual({ status: 503, text: "stopping" });
  gate.open();
  await stopped;
  expect(issues.map(botComments)).toEqual([1, 1, 0]);
});

describeWithRedis("with Redis", () => {
  it("acknowledges only what is stored, for a worker that starts later", async () => {
    const { repo, start } = await setUp();
    const redis = await startRedis();
    const receiver = await start({ REDIS_URL: redis.url, TRACEBACK_TRIAGE_ROLE: "receiver" });
    const [stored, refused] = [repo.openIssue(REPORT), repo.openIssue(REPORT)];
    expect(await receiver.deliver(stored.opened())).toBe(202);
    await redis.kill();
    await until(async () => (await get(receiver.port, "/readyz")).status === 503, "the receiver to notice");
    expect(await receiver.deliver(refused.opened())).toBe(503);
    expect(await receiver.metric('events_total{event="issues",outcome="refused"}')).toBe(1);
    await redis.start();
    const worker = await start({ REDIS_URL: redis.url, TRACEBACK_TRIAGE_ROLE: "worker", WEBHOOK_SECRET: "" });
    await worker.idle();
    expect([stored, refused].map(botComments)).toEqual([1, 0]);
    expect(await worker.deliver(refused.opened())).toBe(404);
  });
});
