import { EventEmitter } from "node:events";
import { setImmediate as turn } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { diagnoseAll, onTwoThreads } from "../../../src/cli/scan/two-threads.js";
import { settingsByRepo } from "../../../src/cli/settings.js";
import { createSettings } from "../../../src/config/settings.js";

const settingsFor = settingsByRepo(createSettings());
const ERRORS = Array.from({ length: 40 }, (_, at) => `KeyError: 'tile_${at}'`);
const taskOf = (body) => ({ repo: "acme/widget", report: { title: "It stops", body } });

/** Answers late, and dies at the batch of that number. */
function slowThread(diesAt = Number.POSITIVE_INFINITY) {
  const thread = Object.assign(new EventEmitter(), {
    terminate: vi.fn(),
    postMessage: vi.fn((tasks) => {
      const count = thread.postMessage.mock.calls.length;
      setTimeout(() => {
        if (count < diesAt) thread.emit("message", diagnoseAll(tasks, settingsFor));
        else if (count === diesAt) thread.emit("error", new Error("out of memory"));
      }, 20);
    }),
  });
  return thread;
}

async function* batches(error?) {
  for (const body of ERRORS) yield await turn([body]);
  if (error) throw error;
}

async function collect(source, thread, found = []) {
  for await (const batch of onTwoThreads(source, taskOf, settingsFor, thread))
    found.push(...batch.map(([body, { findings }]) => [body, findings[0]?.rootCause.text]));
  return found;
}

describe("a scan on two threads", () => {
  const paired = ERRORS.map((error) => [error, error]);

  it("shares the batches out and keeps their order", async () => {
    const thread = slowThread();
    expect(await collect(batches(), thread)).toEqual(paired);
    expect(thread.postMessage.mock.calls.length).toBeGreaterThan(1);
    expect(thread.terminate).toHaveBeenCalled();
  });

  it("loses nothing when the thread dies", async () => {
    expect(await collect(batches(), slowThread(2))).toEqual(paired);
  });

  it("gives what came before the damage in a file", async () => {
    const found = [];
    await expect(collect(batches(new Error("cut off")), slowThread(), found)).rejects.toThrow("cut off");
    expect(found).toEqual(paired);
  });
});
