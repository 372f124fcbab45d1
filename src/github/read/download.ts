import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";

export interface DownloadRules {
  /** The origins that may be asked, checked again at each redirect. */
  readonly origins: readonly string[];
  readonly maxBytes: number;
  readonly signal: AbortSignal;
  readonly fetch: typeof fetch;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Why a file was not read, in words for its reporter. It never holds text that a server sent. */
export class Unreadable extends Error {
  constructor(
    message: string,
    /**
     * `transient` is worth trying again at once, and `refused` later. `gone` may once have been readable. `unusable`
     * means that the file itself is the problem.
     */
    readonly kind: "transient" | "refused" | "gone" | "unusable" = "unusable",
  ) {
    super(message);
  }
}

const RETRY_WAITS_MS = [250, 1000];
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Downloads a public file and unpacks it if it is gzipped. No credential is at hand here, so none can leak. */
export async function download(url: string, rules: DownloadRules): Promise<Uint8Array> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await unpack(await readBody(await follow(url, rules), rules.maxBytes), rules.maxBytes);
    } catch (thrown) {
      const lost = rules.signal.aborted ? "the download took too long" : "the download failed";
      const error = thrown instanceof Unreadable ? thrown : new Unreadable(lost, "transient");
      const wait = RETRY_WAITS_MS[attempt];
      if (error.kind !== "transient" || rules.signal.aborted || wait === undefined) throw error;
      await delay(wait);
    }
  }
}

async function follow(start: string, { origins, signal, fetch, ...rules }: DownloadRules): Promise<Response> {
  const headers = { "user-agent": "traceback-triage", ...rules.headers };
  let url = new URL(start);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!origins.includes(url.origin) || url.username !== "" || url.password !== "") {
      throw new Unreadable("it is not on one of GitHub's hosts");
    }
    const response = await fetch(url, { redirect: "manual", signal, headers });
    const isPage = response.headers.get("content-type")?.startsWith("text/html") ?? false;
    if (response.ok && !isPage) return response;
    await response.body?.cancel();
    const location = response.headers.get("location");
    if (!REDIRECTS.includes(response.status) || location === null) throw refusal(response);
    url = new URL(location, url);
  }
  throw new Unreadable("it redirects too many times");
}

function refusal({ ok, status }: Response): Unreadable {
  if (ok) return new Unreadable("a web page came instead of the file, which may be private", "gone");
  if ([401, 404, 410].includes(status)) return new Unreadable("it is private or has been deleted", "gone");
  // A 403 is an anonymous rate limit, or a signed address that has expired.
  return new Unreadable(`GitHub answered with status ${status}`, status === 403 ? "refused" : "transient");
}

/** Counts what arrives, since a length header can be absent, false or that of a compressed body. */
async function readBody(response: Response, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new Unreadable(`it is larger than ${megabytes(maxBytes)}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function unpack(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    const tooLarge = error instanceof RangeError;
    throw new Unreadable(tooLarge ? `it unpacks to more than ${megabytes(maxBytes)}` : "it is not a whole gzip file");
  }
}

function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toPrecision(3))} MB`;
}
