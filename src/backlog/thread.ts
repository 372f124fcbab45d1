import { hasBotLayout, hasMarker } from "../comment/marker.js";
import type { ThreadComment } from "../model/grade-prompt.js";

/**
 * The comments that can show how an issue ended. Those of bots show nothing, and this bot's own would have it graded
 * against itself. It may have written under a person's token, so its comments are also told by their text.
 */
export function peoplesComments(comments: readonly (ThreadComment & { readonly byBot: boolean })[]): ThreadComment[] {
  return comments
    .filter(({ byBot, body }) => !byBot && body.trim() !== "" && !hasMarker(body) && !hasBotLayout(body))
    .map(({ role, body }) => ({ role, body }));
}
