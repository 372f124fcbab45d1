// Which files of a repository are worth fetching: its troubleshooting pages and its issue templates.

/** A file of the repository's tree. */
export interface ListedFile {
  /** From the repository's root, with forward slashes. */
  readonly path: string;
  /** In bytes, where the listing says. */
  readonly size?: number | undefined;
}

export const MAX_PAGES = 12;
export const MAX_PAGE_SIZE = 200_000;
const MAX_TOTAL_SIZE = 600_000;
const MAX_TEMPLATES = 12;
const MAX_TEMPLATE_SIZE = 64_000;

// docs/常见问题 (v2).md: nothing that could end a link or leave the repository
const SAFE_PATH = /^(?!.{0,300}(?:^|\/)\.{0,2}\/)[\p{L}\p{M}\p{N} _./&+()-]{1,300}$/u;
// faq.md or faq.rst
const PAGE = /\.(?:md|mdx|markdown|rst)$/i;
// docs/pg-troubleshooting.md, docs/FAQ/gpu.md, KNOWN_ISSUES.md or docs/errors.md
const HELP_NAME =
  /trouble[ _-]?shoot|(?<![a-z])faqs?(?![a-z])|frequently[ _-]asked|(?:known|common)[ _-]?(?:issue|problem|error|bug)|error[ _-]?(?:code|message|reference)|(?:^|\/)errors[./]|常见问题|故障排|已知问题|错误码/i;
// third_party/fmt/FAQ.md: another project's page, or a test's
const NOT_OWN =
  /(?:^|\/)(?:node_modules|site-packages|_?vendor(?:ed)?|(?:third|3rd)[_-]?party|extern(?:als?)?|_?deps|submodules|tests?|testdata|fixtures|issue_template)\//i;
// docs/zh-CN/faq.md, FAQ.ja.md or versioned_docs/version-1.2/faq.md: usually a copy of another page
const COPY =
  /(?:^|[/._-])(?:zh|cn|ja|jp|ko|kr|ru|fr|es|pt|de|tr|vi|i18n|locales?|translations?|archived?|versioned)(?=[/._-])/i;
// .github/ISSUE_TEMPLATE/bug.yml, but not the chooser's config.yml
const TEMPLATE = /^\.github\/ISSUE_TEMPLATE\/(?!config\.ya?ml$)[^/]{1,200}\.(?:md|ya?ml)$/i;
// .github/ISSUE_TEMPLATE.md: the single template that GitHub used first
const LEGACY_TEMPLATE = /^(?:\.github\/|docs\/)?ISSUE_TEMPLATE\.(?:md|txt)$/i;
// The "./" and "/" around "./docs/help/"
const OUTER_SLASHES = /^\.?\/|\/$/g;

export function isSafePath(path: string): boolean {
  return SAFE_PATH.test(path);
}

export function isHelpName(path: string): boolean {
  return HELP_NAME.test(path);
}

export function isForeignPath(path: string): boolean {
  return NOT_OWN.test(path);
}

/** The files and folders that the config's `docs` key names, from the root. Undefined if pages are found by name. */
export function namedPages(docs: boolean | readonly string[]): readonly string[] | undefined {
  return docs === true ? undefined : (docs || []).map((place) => place.replace(OUTER_SLASHES, ""));
}

/** Whether `path` is that file, or is in that folder. */
export function isAt(path: string, place: string): boolean {
  return path === place || path.startsWith(`${place}/`);
}

/** Lower is better, and -1 is no troubleshooting page at all. */
function rankOf(path: string, named: readonly string[] | undefined): number {
  if (!PAGE.test(path)) return -1;
  if (named) return named.findIndex((place) => isAt(path, place));
  return isHelpName(path) && !isForeignPath(path) ? 0 : -1;
}

function isTemplate(path: string): boolean {
  return TEMPLATE.test(path) || LEGACY_TEMPLATE.test(path);
}

/** Whether `choosePages` or `chooseTemplates` could choose this path, if the file is small enough. */
export function isPageOrTemplate(path: string, named: readonly string[] | undefined): boolean {
  return rankOf(path, named) >= 0 || isTemplate(path);
}

/** The pages to read, the most useful first. `named`, from `namedPages`, replaces the search by name. */
export function choosePages(files: readonly ListedFile[], named?: readonly string[]): string[] {
  const ranked = files
    .filter(({ path, size = 0 }) => size <= MAX_PAGE_SIZE && rankOf(path, named) >= 0 && isSafePath(path))
    .map(({ path, size = 0 }) => ({
      path,
      size,
      rank: rankOf(path, named),
      copy: Number(COPY.test(path)),
      depth: path.split("/").length,
    }))
    .sort((a, b) => a.rank - b.rank || a.copy - b.copy || a.depth - b.depth || (a.path < b.path ? -1 : 1));

  const chosen: string[] = [];
  let room = MAX_TOTAL_SIZE;
  for (const { path, size } of ranked) {
    if (chosen.length === MAX_PAGES) break;
    if (size > room) continue;
    chosen.push(path);
    room -= size;
  }
  return chosen;
}

/** The issue templates and forms, for `readTemplates` and `proposeRequired`. */
export function chooseTemplates(files: readonly ListedFile[]): string[] {
  return files
    .filter(({ path, size = 0 }) => isTemplate(path) && size <= MAX_TEMPLATE_SIZE)
    .map(({ path }) => path)
    .sort()
    .slice(0, MAX_TEMPLATES);
}
