import { fileOf, innermostOwnFrame, mainFinding } from "../../advice/brief.js";
import { codeOwnersOf } from "../../advice/owners.js";
import { textHash } from "../../comment/marker.js";
import { latestOf, releasedVersion, versionOfTag } from "../../related/releases.js";
import type { Kept, Session } from "./session.js";

// What encodeURIComponent leaves, and Markdown takes for its own
const UNSAFE_IN_LINK = /[()!'*]/g;

/** The latest release, the failing line at the reporter's version, and the owners of its file. */
export async function readPlace(
  session: Session,
  wants: { brief: boolean; owners: boolean },
): Promise<Omit<Kept, "precedents">> {
  const { archive, diagnosis, policy, look } = session;
  const finding = mainFinding(diagnosis);
  const frame = finding && (wants.brief || wants.owners) ? innermostOwnFrame(finding, policy.project) : null;
  const version = releasedVersion(diagnosis);
  const place = textHash(JSON.stringify([version, frame]));
  const earlier = session.earlier.place === place ? session.earlier : {};
  const failures = session.reads.failed.length;

  const releases = wants.brief && diagnosis.facts.project !== undefined ? await session.releases() : null;
  const tag = releases?.tags.find((name) => version !== null && versionOfTag(name, policy.project) === version);
  const ref = tag ?? (wants.owners ? "HEAD" : null);
  const files = frame && ref ? await look("the repository's files", () => archive.files(ref)) : null;
  const path = frame && files && fileOf(frame, files);
  const rules = path && wants.owners ? await look("CODEOWNERS", () => archive.codeOwners()) : null;
  const owners = path && rules ? codeOwnersOf(rules, path) : [];

  const otherwise = session.reads.failed.length > failures ? earlier : {};
  const found = {
    latestRelease: (releases && latestOf(releases.published, policy.project)) ?? otherwise.latestRelease,
    frameUrl: releases && tag && path ? addressOf(releases.url, `${tag}/${path}`, frame.line) : otherwise.frameUrl,
    codeOwners: owners.length > 0 ? owners : otherwise.codeOwners,
  };
  return Object.values(found).some((value) => value !== undefined) ? { place, ...found } : {};
}

function addressOf(repository: string, path: string, line: number | null): string {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  const safe = encoded.replace(UNSAFE_IN_LINK, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `${repository}/blob/${safe}${line === null ? "" : `#L${line}`}`;
}
