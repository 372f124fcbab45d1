import type MarkdownIt from "markdown-it" with { "resolution-mode": "import" };
import type MiniSearch from "minisearch" with { "resolution-mode": "import" };

export function loadMarkdownIt(): typeof MarkdownIt;
export function loadMiniSearch(): typeof MiniSearch;
