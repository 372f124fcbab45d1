// The issue templates and troubleshooting pages of a checkout. Git is not asked, so a page that is not committed yet
// can be tried out, and an unpacked archive works too.
import { type Dirent, existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../../config/config.js";
import { decodeText } from "../../input/decode.js";
import {
  isAt,
  isForeignPath,
  isHelpName,
  isPageOrTemplate,
  type ListedFile,
  namedPages,
} from "../../project-docs/choose.js";
import type { FileSource } from "../../project-files/load.js";

/** With `MAX_ENTRIES`, this keeps the search of a huge checkout to about a tenth of a second. */
const MAX_FOLDERS = 2000;
const MAX_ENTRIES = 100_000;

// docs/source/ or website/, whose folders are searched before all others
const DOCS_FOLDER = /(?:^|\/)(?:\.github|docs?|documentation|(?:web)?site|wiki|manual|guides?)\//i;
// .git, .venv, _build or target: never committed, so the bot on GitHub would not see a page there
const UNCOMMITTED_FOLDER = /^(?:\.(?!github$)|(?:_build|_site|build|dist|target|v?env|__pycache__)$)/;

/** The files that could be a template or a page. Folders are searched breadth first, and links are not followed. */
function listFiles(root: string, named: readonly string[] | undefined): ListedFile[] {
  const files: ListedFile[] = [];
  const likely = [""];
  const others: string[] = [];
  // A folder that shows no sign of being a checkout may be a home folder, full of other projects' pages.
  const searchesAll = !named && [".git", ".github"].some((name) => existsSync(join(root, name)));
  let entriesLeft = MAX_ENTRIES;
  for (let count = 0; count < MAX_FOLDERS && entriesLeft > 0; count++) {
    const folder = likely.shift() ?? others.shift();
    if (folder === undefined) break;
    const entries = entriesOf(join(root, folder));
    entriesLeft -= entries.length;
    // A submodule, or another project's checkout
    if (folder !== "" && entries.some(({ name }) => name === ".git")) continue;
    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.isFile() && isPageOrTemplate(path, named)) files.push({ path, size: statSync(join(root, path)).size });
      if (!entry.isDirectory()) continue;
      const inside = `${path}/`;
      if (named?.some((place) => isAt(place, path) || isAt(path, place))) likely.push(inside);
      else if (folder === ".github/") likely.push(inside);
      else if (UNCOMMITTED_FOLDER.test(entry.name) || isForeignPath(inside)) continue;
      else if (DOCS_FOLDER.test(inside) || isHelpName(inside)) likely.push(inside);
      else if (searchesAll) others.push(inside);
    }
  }
  return files;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that may not be read holds nothing for the bot.
    return [];
  }
}

/** `docs` is the config's key of that name. */
export function checkoutSource(root: string, docs: Config["docs"]): FileSource {
  return {
    list: async () => listFiles(root, namedPages(docs)),
    read: async (path) => decodeText(await readFile(join(root, path))),
  };
}
