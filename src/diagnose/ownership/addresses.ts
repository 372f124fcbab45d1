// The web addresses of the project's repository, and of the sections of its docs.

/** Where a section is. Of a page's text, only this may reach a comment. */
export interface DocLink {
  readonly path: string;
  /** GitHub's, without the `#`. Empty for the text above a page's first heading. */
  readonly anchor: string;
  /** Words and ordinary punctuation, with no markup, mention or issue reference. */
  readonly title: string;
}

export interface AddressedLink extends DocLink {
  /** Null where the repository is not known. */
  readonly url: string | null;
}

// The "/issues/12" of https://github.com/acme/rocket/issues/12
const ISSUE_ENDING = /\/issues\/\d{1,10}$/;
// The brackets that `encodeURIComponent` leaves, and that would end a Markdown link
const BRACKET = /[()]/g;

/** An issue's own address comes first, as it also names an Enterprise server. */
export function repositoryUrlOf(repo: string | null, issueUrl?: string | null, server?: string): string | null {
  if (issueUrl && ISSUE_ENDING.test(issueUrl)) return issueUrl.replace(ISSUE_ENDING, "");
  return repo && `${server || "https://github.com"}/${repo}`;
}

/** The section's address below a repository's `blob/BRANCH/`, safe to put in a Markdown link. */
export function relativeAddress({ path, anchor }: DocLink): string {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  const file = encoded.replace(BRACKET, (bracket) => (bracket === "(" ? "%28" : "%29"));
  return anchor === "" ? file : `${file}#${encodeURIComponent(anchor)}`;
}

/** GitHub takes `HEAD` for the default branch, whatever its name. */
export function withUrl(link: DocLink, repositoryUrl: string | null): AddressedLink {
  return { ...link, url: repositoryUrl && `${repositoryUrl}/blob/HEAD/${relativeAddress(link)}` };
}

/** Where the repository is not known, the section's path stands in for its address. */
export function addressOf(link: AddressedLink): string {
  return link.url ?? relativeAddress(link);
}
