import * as z from "zod";
import type { GitHubClient } from "../../github/api/client.js";
import { isFault } from "../../github/api/error.js";
import { ask, each } from "../../github/api/request.js";
import { TRIGGERS } from "../../github/events.js";
import type { Delivery } from "../intake.js";
import type { Ledger } from "../queue/queue.js";

const entrySchema = z.object({
  // Ids pass 2^53, where Octokit turns to bigint.
  id: z.union([z.number(), z.bigint()]).transform(String),
  guid: z.string(),
  delivered_at: z.string(),
  event: z.string(),
  action: z.string().nullish(),
});

const detailSchema = z.object({ request: z.object({ payload: z.unknown() }) });

/**
 * The deliveries in GitHub's log that the ledger lacks, newest first. Their status there is beside the point: one that
 * was acknowledged just before a kill is as lost as one that never arrived.
 */
export async function* missedDeliveries(app: GitHubClient, ledger: Ledger, since: number): AsyncIterable<Delivery> {
  let failure: unknown;
  for await (const entry of each(app, "GET /app/hook/deliveries", {}, entrySchema)) {
    if (Date.parse(entry.delivered_at) < since) break;
    const matters = Object.hasOwn(TRIGGERS, entry.event) && TRIGGERS[entry.event]?.includes(entry.action ?? "");
    if (!matters || (await ledger.has(entry.guid))) continue;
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
