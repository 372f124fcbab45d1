// Downloads an issue's screenshots for the model, under the same rules as its attachments.
import * as z from "zod";
import { ModelError } from "../../model/error.js";
import { asDataUrl, MAX_PICTURE_BYTES } from "../../model/pictures.js";
import type { GitHubClient } from "../api/client.js";
import { GitHubError } from "../api/error.js";
import { all, ask, each } from "../api/request.js";
import type { IssueRef } from "../events.js";
import { downloadRules, type FetchOptions } from "./attachments.js";
import { download, Unreadable } from "./download.js";
import { atIssue, ISSUE } from "./issue.js";

// /user-attachments/assets/UUID, or the older /123/456-UUID.png
const UUID = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}/;
// https://github.com/user-attachments/assets/…, https://user-images.githubusercontent.com/… or a server's /storage/user/…
const UPLOAD = /\/assets\/|\/storage\/user\/|user-images\./;
// src="https://private-user-images.githubusercontent.com/1/2-UUID.png?jwt=…"
const IMAGE_SOURCE = /\ssrc="([^"]{1,4000})"/g;

const renderedSchema = z.object({ body_html: z.string().nullish() });

/** Gives a function that turns pictures' addresses into data URLs, and leaves out those that cannot be read. */
export function pictureLoader(
  octokit: GitHubClient,
  ref: IssueRef,
  options: FetchOptions,
): (addresses: readonly string[]) => Promise<string[]> {
  let signed: Promise<string[]> | undefined;
  const fetchPicture = (url: string): Promise<Uint8Array> =>
    download(url, downloadRules({ maxBytes: MAX_PICTURE_BYTES, ...options }));

  /** A private repository's picture answers 404, except at the signed address that the rendered issue holds. */
  async function fetchAnyPicture(url: string): Promise<Uint8Array> {
    try {
      return await fetchPicture(url);
    } catch (error) {
      const id = UUID.exec(url)?.[0];
      if (!(error instanceof Unreadable) || error.kind !== "gone" || id === undefined) throw error;
      signed ??= renderedPictures(octokit, ref);
      const address = (await signed).find((candidate) => candidate !== url && candidate.includes(id));
      if (address === undefined) throw error;
      return fetchPicture(address);
    }
  }

  async function load(url: string): Promise<string | null> {
    try {
      return URL.canParse(url) && UPLOAD.test(url) ? asDataUrl(await fetchAnyPicture(url)) : null;
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof GitHubError)) throw error;
      const mayMend = error instanceof GitHubError ? error.retryable : ["transient", "refused"].includes(error.kind);
      // The question then counts as unanswered, so a later run tries again.
      if (mayMend) throw new ModelError("a screenshot could not be downloaded for it", "outage");
      return null;
    }
  }

  return async (addresses) => (await Promise.all(addresses.map(load))).filter((picture) => picture !== null);
}

/** The address of each picture in the issue and its comments, as GitHub renders them. */
async function renderedPictures(octokit: GitHubClient, ref: IssueRef): Promise<string[]> {
  const parameters = { ...atIssue(ref), headers: { accept: "application/vnd.github.full+json" } };
  const issue = await ask(octokit, `GET ${ISSUE}`, parameters, renderedSchema);
  const comments = await all(each(octokit, `GET ${ISSUE}/comments`, parameters, renderedSchema));
  const html = [issue, ...comments].map(({ body_html: body }) => body ?? "").join("\n");
  return [...html.matchAll(IMAGE_SOURCE)]
    .map(([, url = ""]) => url.replaceAll("&amp;", "&"))
    .filter((url) => URL.canParse(url));
}
