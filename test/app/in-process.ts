// Runs the App inside the test's own process.
import { afterEach } from "vitest";
import { startApp } from "../../src/app/start.js";
import { runTasks } from "../../src/workers/thread.js";
import { REPORT, startFakeApp } from "./fake-app.js";
import { cleanUp, metric, until } from "./processes.js";

const closers = [];
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close();
  await cleanUp();
});

const QUICK = {
  TRACEBACK_TRIAGE_RETRY_SECONDS: "0.01",
  TRACEBACK_TRIAGE_DRAIN_SECONDS: "0",
  TRACEBACK_TRIAGE_CATCH_UP_HOURS: "0",
};

/** Stands in for the worker pool, whose threads cannot run TypeScript. It copies what passes, as threads do. */
export const SAME_THREAD_POOL = { run: async (tasks) => structuredClone(runTasks(structuredClone(tasks))) };

function recordingLog(lines) {
  const log = { child: () => log };
  for (const level of ["trace", "debug", "info", "warn", "error", "fatal"]) {
    log[level] = (fields, msg) => lines.push(msg ? { level, ...fields, msg } : { level, msg: fields });
  }
  return log;
}

export async function setUp(options = {}) {
  const fake = await startFakeApp(options);
  closers.push(() => fake.github.close());
  const repo = fake.github.addRepo("acme/engine", { roles: { maya: "maintain" } });

  async function start(env = {}) {
    const lines = [];
    const app = await startApp({ ...fake.env, ...QUICK, ...env }, { pool: SAME_THREAD_POOL, log: recordingLog(lines) });
    closers.push(app.stop);
    const idle = () => until(async () => (await metric(app.port, "queue_depth")) === 0, "an empty queue");
    const deliver = (delivery) => fake.deliver(app.port, delivery);
    return {
      ...app,
      lines,
      idle,
      deliver,
      metric: (series) => metric(app.port, series),
      /** Opens an issue and waits until the App is done with it. */
      async triage(where = repo, fields = REPORT) {
        const issue = where.openIssue(fields);
        await deliver(issue.opened());
        await idle();
        return issue;
      },
    };
  }

  /** Keeps the first GET of a path waiting for its answer, which is stale when it comes. */
  function hold(path, answer) {
    const gate = { reached: false, open: () => {} };
    const opened = new Promise((resolve) => {
      gate.open = resolve;
    });
    fake.github.route(`GET ${path}`, async () => {
      const json = answer();
      if (!gate.reached) {
        gate.reached = true;
        await opened;
      }
      return { json };
    });
    return gate;
  }

  const holdComments = (issue) =>
    hold(`/repos/${issue.repo.fullName}/issues/${issue.number}/comments`, () =>
      issue.comments.map((comment) => issue.commentJson(comment)),
    );

  return { fake, github: fake.github, repo, start, hold, holdComments };
}
