import * as z from "zod";
import type { GitHubClient } from "../../github/api/client.js";
import { isFault } from "../../github/api/error.js";
import { ask, each } from "../../github/api/request.js";
import { TRIGGERS } from "../../github/events.js";
import type { Delivery } from "../intake.js";
import type { SeenDeliveries } from "../queue/queue.js";

const entrySchema = z.object({
  // Octokit gives an id above 2^53 as a bigint.
  id: z.union([z.number(), z.bigint()]).transform(String),
  guid: z.string(),
  delivered_at: z.string(),
  event: z.string(),
  action: z.string().nullish(),
});

const detailSchema = z.object({ request: z.object({ payload: z.unknown() }) });

/**
 * The deliveries in GitHub's log that the App has no record of, newest first. Their status in that log is ignored: a
 * delivery that was acknowledged just before the process was killed shows as successful, but its job is lost.
 */
export async function* missedDeliveries(
  app: GitHubClient,
  seenDeliveries: SeenDeliveries,
  since: number,
): AsyncIterable<Delivery> {
  let failure: unknown;
  for await (const entry of each(app, "GET /app/hook/deliveries", {}, entrySchema)) {
    if (Date.parse(entry.delivered_at) < since) break;
    const isTrigger = Object.hasOwn(TRIGGERS, entry.event) && TRIGGERS[entry.event]?.includes(entry.action ?? "");
    if (!isTrigger || (await seenDeliveries.has(entry.guid))) continue;
    try {
      const { request } = await ask(app, `GET /app/hook/deliveries/${entry.id}`, {}, detailSchema);
      yield { id: entry.guid, event: entry.event, payload: request.payload };
    } catch (error) {
      if (isFault(error, "rate-limit")) throw error;
      // One unreadable delivery must not hide the older ones. One that is not found has just aged out of the log.
      if (!isFault(error, "not-found")) failure ??= error;
    }
  }
  if (failure) throw failure;
}
