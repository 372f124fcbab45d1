import { readEvent } from "../github/events.js";
import { createJob } from "./queue/job.js";
import type { Queue } from "./queue/queue.js";

export interface Delivery {
  /** GitHub's GUID, which a redelivery keeps. */
  readonly id: string;
  readonly event: string;
  readonly payload: unknown;
}

/** Rejects if the delivery calls for a job and the job was not stored. */
export type Intake = (delivery: Delivery) => Promise<"queued" | "ignored">;

/** Turns a delivery into a job, whether GitHub sent it or a catch-up fetched it. */
export function createIntake(queue: Queue): Intake {
  return async ({ id, event, payload }) => {
    const trigger = readEvent(event, payload);
    const job =
      trigger.kind === "triage" && trigger.installation !== null
        ? createJob({ ...trigger.issue, installation: trigger.installation })
        : null;
    if (job) await queue.add(job);
    // If this is lost, the next catch-up only fetches the delivery again. So the response does not wait for it.
    queue.seenDeliveries.record(id).catch(() => {});
    return job ? "queued" : "ignored";
  };
}
