// The look-ups that add lines to what the bot says of one issue. None is made unless its line is wanted.
import type { Background } from "../../advice/advice.js";
import { advise } from "../../advice/advise.js";
import { needsOwner } from "../../advice/owners.js";
import { findRelated } from "../../related/links.js";
import type { Precedent } from "../../related/resolution.js";
import { readPrecedents, withRelease } from "./answered.js";
import { readPlace } from "./place.js";
import { type Inquiry, keptSchema, startSession } from "./session.js";

export async function readBackground(inquiry: Inquiry): Promise<Background> {
  const { reads, diagnosis, context, policy, summarised = false } = inquiry;
  const { config } = policy;
  const advice = advise(diagnosis, policy, context);
  const story = typeof advice.comment?.story === "object" ? advice.comment.story : null;
  const mayTell =
    config.routing.includes("assign") || (config.routing.length > 0 && config.comment.includes(advice.verdict));
  const wants = {
    precedents: advice.precedents.length > 0 && (summarised || (story !== null && config.commentKinds.related)),
    brief: summarised ? advice.brief !== null : Boolean(story?.brief),
    owners: mayTell && needsOwner(diagnosis) && advice.verdict === "project" && advice.owners.length === 0,
  };
  const session = startSession(inquiry, wants.brief);
  const found = context.precedents ?? (wants.precedents ? await readPrecedents(session) : []);
  const place = await readPlace(session, wants);
  const precedents = wants.precedents ? await withRelease(found, session) : found;

  const chosen = findRelated(diagnosis, { ...context, precedents })?.precedents.map(({ number }) => number);
  const telling = precedents.filter(
    (one) =>
      one.duplicateOf !== null ||
      (chosen?.includes(one.number) && (one.fix || one.answer || isOriginal(one, precedents))),
  );
  const kept = keptSchema.safeParse({ ...place, precedents: telling.length > 0 ? telling : undefined }).data ?? {};
  if (Object.values(kept).some((value) => value !== undefined)) reads.kept.background = kept;
  return { precedents, ...place };
}

function isOriginal({ number }: Precedent, all: readonly Precedent[]): boolean {
  return all.some(({ duplicateOf }) => duplicateOf === number);
}
