import { HEADINGS } from "./text.js";

/** The marker and the footer both hold this. */
const BOT_NAME = "traceback-triage";
// "> **1. ", before a heading
const LEAD_IN = /^[>*\d. ]{1,16}/;
/** A shorter line could be anybody's, so it does not identify a quote of the bot. */
const MIN_SENTENCE_LENGTH = 21;

/** The lines of the bot's comment, without the log lines that it quotes, which the reporter may well paste again. */
function sentencesOf(comment: string): Set<string> {
  const lines = new Set<string>();
  let fenced = false;
  for (const line of comment.split("\n")) {
    if (line.startsWith("```")) fenced = !fenced;
    else if (!fenced && line.trim().length >= MIN_SENTENCE_LENGTH) lines.add(line.trim());
  }
  return lines;
}

/**
 * Returns a function that blanks out each block quote of the bot in a reply, which keeps the reply's line numbers.
 * A quote is recognised by a sentence of `comment` or, as that may have changed since, by the bot's name or a heading.
 */
export function botQuoteRemover(comment: string): (reply: string) => string {
  const said = sentencesOf(comment);
  const isOfBot = (line: string): boolean =>
    line.includes(BOT_NAME) ||
    said.has(line.trimStart().slice(1).trim()) ||
    Object.values(HEADINGS).some((heading) => line.replace(LEAD_IN, "").startsWith(`${heading}:`));
  return (reply) => {
    const lines = reply.split("\n");
    let start = 0;
    for (let end = 0; end <= lines.length; end++) {
      if (lines[end]?.trimStart().startsWith(">")) continue;
      if (lines.slice(start, end).some(isOfBot)) lines.fill("", start, end);
      start = end + 1;
    }
    return lines.join("\n");
  };
}
