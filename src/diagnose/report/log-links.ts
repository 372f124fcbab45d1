/** A link to a log that was not pasted. */
export type LogLink =
  | { readonly kind: "attachment"; readonly url: string; readonly name: string }
  | { readonly kind: "gist"; readonly url: string; readonly name: string; readonly id: string };

// https://github.com/user-attachments/files/1/server.log, up to the bracket or space that ends it
const LINK = /https?:\/\/[\w.:-]{1,100}\/[^\s<>"'`()[\]]{1,500}/g;
// /user-attachments/files/1/server.log, or the older /owner/name/files/1/server.log
const ATTACHMENT_PATH = /^\/(?:user-attachments|[\w.-]{1,100}\/[\w.-]{1,100})\/files\/\d{1,20}\/([^/]{1,300})$/;
// /someone/0123456789abcdef0123, which may go on with a revision or /raw/server.log
const GIST_PATH = /^\/(?:[\w-]{1,50}\/)?([\da-f]{20,32})(?:\/|$)/;
// server.log, out.txt or server.log.gz, but not sources.tar.gz
const LOG_NAME = /\.(?:log|txt|out|err|md|json|jsonl|debug)$|(?<!\.tar)\.gz$/i;
// logs.zip
const ARCHIVE_NAME = /\.(?:zip|tgz|tar\.gz)$/i;
// server-logs, but not catalog
const LOG_WORD = /(?<![a-z])logs?(?![a-z])/i;

// Every link to a log holds one of these.
const LOG_PATH = /\/(?:files\/|gist)/;

/** The attached logs and gists that a text links to, each once. `server` is the origin of an Enterprise server. */
export function findLogLinks(text: string, server?: string): LogLink[] {
  const links = new Map<string, LogLink>();
  for (const [found] of text.matchAll(LINK)) {
    let end = found.length;
    while (".,;:!?*".includes(found.charAt(end - 1))) end--;
    const link = URL.canParse(found) ? classify(new URL(found.slice(0, end)), server) : null;
    if (link !== null) links.set(link.url, link);
  }
  return [...links.values()];
}

export function linksToLogs(text: string, server?: string): boolean {
  return LOG_PATH.test(text) && findLogLinks(text, server).length > 0;
}

export function isLogArchive(name: string): boolean {
  return ARCHIVE_NAME.test(name) && LOG_WORD.test(name);
}

function classify({ origin, pathname }: URL, server: string | undefined): LogLink | null {
  const url = origin + pathname;
  const name = origin === "https://github.com" || origin === server ? ATTACHMENT_PATH.exec(pathname)?.[1] : undefined;
  if (name !== undefined) {
    return LOG_NAME.test(name) || isLogArchive(name) ? { kind: "attachment", url, name: decodeName(name) } : null;
  }
  const onServer = origin === server && pathname.startsWith("/gist/");
  if (!onServer && origin !== "https://gist.github.com" && origin !== "https://gist.githubusercontent.com") return null;
  const id = GIST_PATH.exec(onServer ? pathname.slice("/gist".length) : pathname)?.[1];
  if (id === undefined) return null;
  // A link to one raw file needs no listing.
  if (pathname.includes("/raw/"))
    return { kind: "attachment", url, name: decodeName(pathname.split("/").at(-1) || id) };
  return { kind: "gist", url: url.slice(0, url.lastIndexOf(id) + id.length), name: `gist ${id.slice(0, 7)}`, id };
}

function decodeName(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
