// The benchmark's scenarios at a small size, on the built App.
import { expect, it } from "vitest";
import { burst, killAndRestart, redisFaults } from "../../scripts/bench/app/scenarios.js";
import { describeWithRedis } from "./with-redis.js";

const SIZE = { deliveries: 30, repositories: 12 };
const EACH_ANSWERED_ONCE = { issues: 24, missed: 0, duplicates: 0 };

it("answers each issue once in a burst with repeats", async () => {
  expect(await burst(SIZE)).toMatchObject({ ...EACH_ANSWERED_ONCE, refused: 0 });
});

it("answers each issue once when the only process is killed and restarted", async () => {
  expect(await killAndRestart(SIZE)).toMatchObject({ ...EACH_ANSWERED_ONCE, refused: 6 });
});

describeWithRedis("with Redis", () => {
  it("answers each issue once when a worker and Redis are killed", async () => {
    const measured = await redisFaults(SIZE);
    expect(measured).toMatchObject(EACH_ANSWERED_ONCE);
    expect(measured.refused).toBeGreaterThanOrEqual(3);
    expect(measured.failedRequests).toBeGreaterThan(0);
  });
});
