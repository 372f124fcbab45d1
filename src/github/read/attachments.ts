import * as z from "zod";
import type { LogFile, Unread } from "../../diagnose/diagnosis.js";
import { findLogLinks, isLogArchive, type LogLink } from "../../diagnose/report/log-links.js";
import { decodeText } from "../../input/decode.js";
import type { FailedRead } from "../../lifecycle/plan-input.js";
import { maskSecrets } from "../../log/secrets/mask.js";
import { apiVersion, withoutEndSlash } from "../api/client.js";
import { type DownloadRules, download, Unreadable } from "./download.js";

const MAX_FILES = 5;
const MAX_FILE_BYTES = 25 * 2 ** 20;
const TIME_LIMIT_MS = 20_000;

const GITHUB_API = "https://api.github.com";
const GITHUB_ORIGINS = [
  GITHUB_API,
  "https://github.com",
  "https://gist.github.com",
  "https://gist.githubusercontent.com",
  "https://objects.githubusercontent.com",
  "https://github-production-repository-file-5c1aeb.s3.amazonaws.com",
  "https://github-production-user-asset-6210df.s3.amazonaws.com",
  "https://user-images.githubusercontent.com",
  "https://private-user-images.githubusercontent.com",
];

export interface FetchOptions {
  /** The REST API's base URL. An Enterprise server's own origin is allowed beside `origins`. */
  readonly apiUrl?: string | undefined;
  /** The files that have been read already. Share one set over an issue's body and replies, so that the limit holds for the issue. */
  readonly seen?: Set<string> | undefined;
  /** The origins that may be asked. GitHub's by default. */
  readonly origins?: readonly string[] | undefined;
  readonly fetch?: typeof fetch | undefined;
  readonly maxBytes?: number | undefined;
  /** For each download, with its redirects. */
  readonly timeLimitMs?: number | undefined;
  /** Called for each download that fails, but not for a file that no run could use, such as an archive. */
  readonly onFailure?: ((failure: FailedRead) => unknown) | undefined;
}

export interface LogFiles {
  readonly files: LogFile[];
  readonly unread: Unread[];
}

interface RemoteFile {
  readonly name: string;
  readonly url: string;
  /** The text, where a gist's listing held all of it. */
  readonly text?: string | undefined;
}

const gistSchema = z.object({
  files: z.record(
    z.string(),
    z.object({ raw_url: z.url(), truncated: z.boolean().optional(), content: z.string().optional() }),
  ),
});

// server.log, gistfile1.txt, `stack trace.md` or a name with no extension; not the script that goes with them
const GIST_LOG_NAME =
  /\.(?:log|txt|text|out|err|md)$|^[^.]*$|(?<![a-z])(?:logs?|errors?|output|trace(?:back)?)(?![a-z])/i;

/** The origin of an Enterprise server's site; undefined for github.com. */
export function serverOf(apiUrl: string): string | undefined {
  const api = new URL(apiUrl).origin;
  // With data residency the API is at api.NAME.ghe.com and the site at NAME.ghe.com.
  return api === GITHUB_API ? undefined : api.endsWith(".ghe.com") ? api.replace("//api.", "//") : api;
}

/** The rules for one download, whose time limit starts now. */
export function downloadRules({ apiUrl = GITHUB_API, ...options }: FetchOptions): DownloadRules {
  const server = serverOf(apiUrl);
  return {
    origins: [
      ...(options.origins ?? GITHUB_ORIGINS),
      ...(server === undefined ? [] : [new URL(apiUrl).origin, server]),
    ],
    maxBytes: options.maxBytes ?? MAX_FILE_BYTES,
    signal: AbortSignal.timeout(options.timeLimitMs ?? TIME_LIMIT_MS),
    fetch: options.fetch ?? globalThis.fetch,
  };
}

/** Fetches the attached logs and gists that a text links to. What cannot be read is listed, never thrown. */
export async function fetchLogFiles(text: string, options: FetchOptions = {}): Promise<LogFiles> {
  const { apiUrl = GITHUB_API, seen = new Set<string>() } = options;
  const server = serverOf(apiUrl);
  const rules = (): DownloadRules => downloadRules(options);
  const result: LogFiles = { files: [], unread: [] };
  const skipped: string[] = [];
  for (const link of findLogLinks(text, server)) {
    if (seen.has(link.url)) continue;
    const listed =
      link.kind === "gist" && seen.size < MAX_FILES ? await listGist(link, apiUrl, rules(), options) : [link];
    for (const file of listed) {
      if (seen.has(file.url)) continue;
      if (seen.size >= MAX_FILES) skipped.push(file.name);
      else await readInto(result, file, rules(), options);
      // A gist's first file is recorded under the gist's own address, so that the gist counts once towards the limit.
      seen.add(file === listed[0] ? link.url : file.url);
    }
    seen.add(link.url);
  }
  if (skipped[0] !== undefined) {
    const source = skipped.length === 1 ? skipped[0] : `${skipped[0]} and ${skipped.length - 1} more`;
    result.unread.push({
      source: maskSecrets(source),
      reason: `only the first ${MAX_FILES} files of an issue are read`,
    });
  }
  return result;
}

async function readInto(
  { files, unread }: LogFiles,
  file: RemoteFile,
  rules: DownloadRules,
  { onFailure }: FetchOptions,
): Promise<void> {
  const name = maskSecrets(file.name);
  try {
    if (isLogArchive(name)) throw new Unreadable("archives are not opened, so please attach the log itself");
    const text = file.text ?? decodeText(await download(file.url, rules));
    if (isBinary(text)) throw new Unreadable("it is not a text file");
    files.push({ name, text });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    unread.push({ source: name, reason: error.message });
    if (error.kind !== "unusable")
      onFailure?.({ source: name, reason: error.message, retryable: error.kind !== "gone" });
  }
}

async function listGist(
  gist: LogLink & { kind: "gist" },
  apiUrl: string,
  rules: DownloadRules,
  { onFailure }: FetchOptions,
): Promise<RemoteFile[]> {
  try {
    const base = withoutEndSlash(apiUrl);
    const headers = { "x-github-api-version": apiVersion(base) };
    const listing = await download(`${base}/gists/${gist.id}`, { ...rules, headers });
    const files = Object.entries(gistSchema.parse(JSON.parse(decodeText(listing))).files);
    return files
      .filter(([name]) => files.length === 1 || GIST_LOG_NAME.test(name))
      .map(([name, file]) => ({ name, url: file.raw_url, text: file.truncated ? undefined : file.content }));
  } catch (error) {
    if (error instanceof Unreadable && ["transient", "refused"].includes(error.kind)) {
      onFailure?.({ source: `all of ${gist.name}`, reason: error.message, retryable: true });
    }
    // The listing is anonymous, and a shared runner may have used up that allowance. This address gives one file.
    return [{ name: gist.name, url: `${gist.url}/raw` }];
  }
}

/** A real log may hold a few NUL or undecodable bytes, so this goes by their share. */
function isBinary(text: string): boolean {
  const head = [...text.slice(0, 4096)];
  return head.filter((character) => character === "\0" || character === "\ufffd").length > head.length * 0.3;
}
