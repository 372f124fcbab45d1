import { fileOf, innermostOwnFrame, mainFinding } from "../../advice/brief.js";
import { codeOwnersOf } from "../../advice/owners.js";
import type { WantedLookups } from "../../advice/wanted-lookups.js";
import { textHash } from "../../comment/marker.js";
import { latestOf, releasedVersion, versionOfTag } from "../../related/releases.js";
import type { RepoLookups, StoredLookups } from "./lookup.js";

// The characters that encodeURIComponent leaves alone, but that have a meaning in Markdown
const UNSAFE_IN_LINK = /[()!'*]/g;

/** The latest release, the failing line at the reporter's version, and the owners of its file. */
export async function readPlace(
  lookups: RepoLookups,
  wanted: WantedLookups,
): Promise<Omit<StoredLookups, "precedents">> {
  const { queries, diagnosis, policy, attempt } = lookups;
  const finding = mainFinding(diagnosis);
  const frame = finding && (wanted.brief || wanted.owners) ? innermostOwnFrame(finding, policy.project) : null;
  const version = releasedVersion(diagnosis);
  const place = textHash(JSON.stringify([version, frame]));
  const earlier = lookups.earlier.place === place ? lookups.earlier : {};
  const failures = lookups.failed.length;

  const releases = wanted.brief && diagnosis.facts.project !== undefined ? await lookups.releases() : null;
  const tag = releases?.tags.find((name) => version !== null && versionOfTag(name, policy.project) === version);
  const ref = tag ?? (wanted.owners ? "HEAD" : null);
  const files = frame && ref ? await attempt("the repository's files", () => queries.files(ref)) : null;
  const path = frame && files && fileOf(frame, files);
  const rules = path && wanted.owners ? await attempt("CODEOWNERS", () => queries.codeOwners()) : null;
  const owners = path && rules ? codeOwnersOf(rules, path) : [];

  const fallback = lookups.failed.length > failures ? earlier : {};
  const found = {
    latestRelease: (releases && latestOf(releases.published, policy.project)) ?? fallback.latestRelease,
    frameUrl: releases && tag && path ? addressOf(releases.url, `${tag}/${path}`, frame.line) : fallback.frameUrl,
    codeOwners: owners.length > 0 ? owners : fallback.codeOwners,
  };
  return Object.values(found).some((value) => value !== undefined) ? { place, ...found } : {};
}

function addressOf(repository: string, path: string, line: number | null): string {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  const safe = encoded.replace(UNSAFE_IN_LINK, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `${repository}/blob/${safe}${line === null ? "" : `#L${line}`}`;
}
