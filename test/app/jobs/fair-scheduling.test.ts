import { expect, it } from "vitest";
import { createScheduler } from "../../../src/app/jobs/fair-scheduling.js";
import { createJob } from "../../../src/app/queue/job.js";

const job = (repo, installation = 1) => createJob({ installation, repo: `acme/${repo}`, number: 1 });

it("gives a repository two places and an installation four", () => {
  const scheduler = createScheduler();
  const jobs = ["a", "a", "a", "b", "c", "d"].map((repo) => job(repo));
  expect(jobs.map((one) => scheduler.enter(one) === null)).toEqual([true, true, false, true, true, false]);
  expect(scheduler.enter(job("e", 2))).toBeNull();
  scheduler.leave(jobs[0]);
  expect(scheduler.enter(jobs[2])).toBeNull();
});

it("pauses only the installation that met a rate limit, and spreads out its return", () => {
  let now = 0;
  const scheduler = createScheduler(() => now);
  expect(scheduler.pause(job("a"), 5000)).toEqual({ waitMs: 5000 });
  expect([scheduler.enter(job("b")), scheduler.enter(job("c"))]).toEqual([{ waitMs: 5010 }, { waitMs: 5020 }]);
  expect(scheduler.enter(job("d", 2))).toBeNull();
  now = 5000;
  expect(scheduler.enter(job("a"))).toBeNull();
});

it("pauses for longer each time when GitHub names no wait, and forgets after a quiet spell", () => {
  let now = 0;
  const scheduler = createScheduler(() => now);
  const minutes = [0, 0, 0, 0, 0, 0, 0, 0, 7_200_000].map((quiet) => {
    now += quiet;
    const { waitMs } = scheduler.pause(job("a"), null);
    now += waitMs;
    return waitMs / 60_000;
  });
  expect(minutes).toEqual([1, 2, 4, 8, 16, 32, 60, 60, 1]);
});
