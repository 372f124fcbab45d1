// Random sequences of events against the fake GitHub. Deliveries are repeated, late and lost, and reads fail.
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { GitHubError } from "../../src/github/api/error.js";
import { readEvent } from "../../src/github/events.js";
import { ACTIONS_BOT } from "../fake-github/server.js";
import { BLAMED, LEAK, NVCC, OWN_BUG, ROLES, SCREENSHOT, startScene } from "../github/scene.js";

// A download's retries need not take their time here.
vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setTimeout: async () => {} }));

const RUNS = Number(process.env.FUZZ_RUNS ?? 120);
const WELCOME = "Welcome!";
const NOTE = "A maintainer's note.";
const FIX_FAILED = "I tried that and it did not help.";
/** Each of these is in the root line of one log, so a comment can only get it by quoting that log. */
const QUOTABLE = ["alpha-build", "beta-build", "gamma-build", "primary_segment"];
const nvcc = (name) => NVCC.replace("sh: 1: nvcc", `/home/${name}.sh: 1: nvcc`);
const ATTACHMENT = "/user-attachments/files/1/server.log";

const ours = (issue) => issue.comments.filter(({ author, body }) => author === ACTIONS_BOT && body !== WELCOME);
const replies = (issue) => issue.comments.filter(({ author }) => author === "reporter");
const onLast = (comments, act) => comments.length > 0 && act(comments.at(-1));

const BODIES = {
  log: () => nvcc("alpha-build"),
  otherLog: () => nvcc("beta-build"),
  attachment: (issue) => `[server.log](${issue.repo.world.url}${ATTACHMENT})`,
  crash: () => OWN_BUG,
  screenshot: () => SCREENSHOT,
  leak: () => `${nvcc("alpha-build")}\n${LEAK}`,
  empty: () => "",
};

const REPORTER = {
  ...Object.fromEntries(
    Object.entries(BODIES).map(([name, body]) => [`edit to ${name}`, (issue) => issue.edit({ body: body(issue) })]),
  ),
  "reply with a crash": (issue) => issue.comment("reporter", OWN_BUG),
  "reply with a log": (issue) => issue.comment("reporter", nvcc("beta-build")),
  "reply with a secret": (issue) => issue.comment("reporter", LEAK),
  "reply that it worked": (issue) => issue.comment("reporter", "That fixed it, thanks!"),
  "reply that it failed": (issue) => issue.comment("reporter", FIX_FAILED),
  "edit a reply": (issue) => onLast(replies(issue), (reply) => issue.editComment(reply, "Still looking.")),
  "delete a reply": (issue) => onLast(replies(issue), (reply) => issue.deleteComment(reply)),
};

const OTHERS = {
  "a bystander's log": (issue) => issue.comment("visitor", OWN_BUG),
  "a deleted welcome": (issue) => issue.deleteComment(issue.comment(ACTIONS_BOT, WELCOME).comment, "lead"),
  "/triage wrong": (issue) => issue.comment("lead", "/triage wrong"),
  "/triage": (issue) => issue.comment("lead", "/triage"),
  "a maintainer's reply": (issue) => issue.comment("lead", "Looking."),
  "an assignment": (issue) => issue.assign("lead"),
  "a removed label": (issue) => onLast(issue.labels, (name) => issue.removeLabel(name, "lead")),
  "our comment deleted": (issue) => onLast(ours(issue), (comment) => issue.deleteComment(comment, "lead")),
  "a note added": (issue) => onLast(ours(issue), (one) => issue.editComment(one, `${one.body}\n\n${NOTE}`, "lead")),
  "our marker removed": (issue) =>
    onLast(ours(issue), (one) => issue.editComment(one, one.body.replace(/^<!--.*\n/, ""), "lead")),
};
const ACTS = { ...REPORTER, ...OTHERS };

const FAULTS = {
  none: null,
  "download 503": { when: /user-attachments/, status: 503 },
  "download 404": { when: /user-attachments/, status: 404 },
  search: { when: /GET (\/search|.*\/issues$)/, status: 502 },
  graphql: { when: ({ body }) => body.query?.includes("lastEditedAt"), status: 502 },
  labels: { when: /^(POST|DELETE) .*\/\d+\/labels/, status: 502 },
};

const threads = fc.record({
  // Half of the threads start with a close suggestion that rests on a download, as that has the most ways to go wrong.
  body: fc.oneof(fc.constant("attachment"), fc.constantFrom(...Object.keys(BODIES))),
  showsDeletions: fc.boolean(),
  steps: fc.array(
    fc.record({
      act: fc.constantFrom(...Object.keys(ACTS)),
      /** The events that are delivered after the act, counted back from the latest. Any other is late or lost. */
      deliveries: fc.array(fc.oneof(fc.constant(0), fc.nat(5)), { maxLength: 2 }),
      fault: fc.constantFrom("none", ...Object.keys(FAULTS)),
    }),
    { minLength: 1, maxLength: 7, size: "max" },
  ),
  lastFault: fc.constantFrom("none", "none", "download 503", "download 404", "search"),
});

/** What must hold after any run that has finished. */
function check(issue) {
  const comments = ours(issue);
  expect(comments.length).toBeLessThanOrEqual(1);
  const text = comments[0]?.body ?? "";

  const written = [issue.body, ...replies(issue).map(({ body }) => body)].join("\n");
  const held = written.includes(ATTACHMENT) ? `${written} gamma-build` : written;
  expect(QUOTABLE.filter((word) => text.includes(word) && !held.includes(word))).toEqual([]);
  expect(text).not.toContain(LEAK.slice(-20));

  const removed = issue.events.filter(({ event, actor }) => event === "unlabeled" && actor === "lead");
  expect(removed.filter(({ label }) => issue.labels.includes(label))).toEqual([]);
  expect(issue.events.filter(({ label }) => /backfilled|silent|commented/.test(label ?? ""))).toEqual([]);

  const lastCommand = issue.comments.findLast(({ author, body }) => author === "lead" && body.startsWith("/triage"));
  const isContradicted =
    lastCommand?.body === "/triage wrong" ||
    issue.assignees.length > 0 ||
    removed.some(({ label }) => BLAMED.includes(label)) ||
    held.includes("primary_segment") ||
    !held.includes("-build") ||
    // A reply that brings a log may be the first to show the failure, and is then no answer to the advice.
    [FIX_FAILED, "Still looking.", LEAK].includes(replies(issue).at(-1)?.body);
  const suggestsClosing = issue.labels.includes(BLAMED[1]) || text.includes("can be closed");
  expect({ suggestsClosing, isContradicted }).not.toEqual({ suggestsClosing: true, isContradicted: true });
  if (issue.labels.includes(BLAMED[1]) && comments.length > 0 && !text.includes('"warningOnly"'))
    expect(text).toContain("can be closed");
  return suggestsClosing;
}

it("keeps one true comment, suggests no contradicted closing, and comes to rest", { timeout: 600_000 }, async () => {
  const { github, run } = await startScene({ client: { retries: 0 } });
  github.searchesPerMinute = Infinity;
  github.route(`GET ${ATTACHMENT}`, () => ({ raw: nvcc("gamma-build") }));
  let suggestions = 0;

  const property = fc.asyncProperty(threads, async ({ body, showsDeletions, steps, lastFault }) => {
    const repo = github.addRepo("acme/widget", { roles: ROLES });
    repo.openIssue({ body: OWN_BUG, author: "first", createdAt: "2024-01-01T00:00:00Z" });
    const issue = repo.openIssue();
    issue.body = BODIES[body](issue);
    Object.assign(github, { showsDeletions, requests: [] });
    const setFault = (name) => {
      github.clearFaults();
      if (FAULTS[name]) github.fail({ ...FAULTS[name], times: Infinity });
    };
    const deliver = async ({ name, payload }) => {
      const trigger = readEvent(name, payload);
      if (trigger.kind !== "triage") return;
      const outcome = await run(issue, { edited: trigger.edited }).catch((error) => {
        expect(error).toBeInstanceOf(GitHubError);
      });
      if (outcome && check(issue)) suggestions++;
    };

    const events = [issue.opened()];
    setFault("none");
    await deliver(events[0]);
    let noted = null;
    for (const { act, deliveries, fault } of steps) {
      github.advanceClock(60);
      const event = ACTS[act](issue);
      if (event) events.push(event);
      if (event && act === "a note added") [noted] = ours(issue);
      setFault(fault);
      for (const back of deliveries) await deliver(events.at(-1 - (back % events.length)));
    }

    setFault(lastFault);
    await run(issue);
    check(issue);
    if (noted) expect(noted.body).toContain(NOTE);
    expect((await run(issue)).writes).toEqual([]);
    const posts = github.writes().filter((write) => /^POST .*comments$/.test(write));
    expect(posts.length).toBeLessThanOrEqual(1 + steps.filter(({ act }) => act === "our comment deleted").length);
  });
  await fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 22), numRuns: RUNS, includeErrorInReport: true });
  // Otherwise the check of close suggestions could pass for want of any.
  expect(suggestions).toBeGreaterThan(RUNS / 4);
});
