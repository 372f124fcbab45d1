// The parts of a project's docs that bear on a report, for a model to read.
import type MiniSearch from "minisearch";
import type { DocLink } from "../diagnose/ownership/addresses.js";
import { MAX_LINE_LENGTH, weigh, weightOf } from "../failures/identity/words.js";
import { loadMiniSearch } from "./libraries.cjs";
import { findQuote, STOCK_PHRASE } from "./quotes.js";
import type { ProjectDocs, Section } from "./sections.js";

export interface Excerpt {
  readonly link: DocLink;
  /** At most `MAX_EXCERPT_LENGTH` characters of the section. It is the page's own text: never put it in a comment. */
  readonly text: string;
}

/** What is known of the report. */
export interface DocsQuery {
  readonly title: string;
  /** The root-cause lines of its findings, in order. */
  readonly errors: readonly string[];
}

interface SearchIndex {
  /** A document's id is its position in `excerpts`. */
  readonly engine: MiniSearch;
  readonly excerpts: readonly Excerpt[];
}

export const MAX_EXCERPT_LENGTH = 1500;
const MAX_EXCERPTS = 3;
const MAX_ERRORS = 3;
const MAX_HITS = 20;
/** Words of this weight or less, such as "with" and "file", are not searched for. */
const STOP_WEIGHT = 4;
/** A relevant excerpt holds this part of the title's words, or of an error's, by weight. */
const MIN_SHARE = 0.4;
/** A word in a greater part of the excerpts, such as the project's name, is not searched for, unless they are few. */
const MAX_SPREAD = 0.15;
const FEW_EXCERPTS = 3;
/** "docker container" weighs enough to be a topic, and "CUDA failure" does not. */
const MIN_PAIR_WEIGHT = 13;

// ibv_reg_mr or rdma, or the two characters at each place of a Chinese sentence, which has no spaces
const TERM = /(?=(\p{sc=Han}{2}))\p{sc=Han}|(?<![\da-z_])(?!\p{sc=Han})\p{L}(?:(?!\p{sc=Han})[\p{L}\d_]){1,60}/gu;

const indexes = new WeakMap<ProjectDocs, SearchIndex>();

/** The best few excerpts, each of another section, or none. A section that quotes an error comes first. */
export function searchDocs(docs: ProjectDocs, { title, errors }: DocsQuery): Excerpt[] {
  if (docs.sections.length === 0) return [];
  const index = indexes.get(docs) ?? indexSections(docs);
  indexes.set(docs, index);
  const lines = errors.slice(0, MAX_ERRORS);
  const most = Math.max(FEW_EXCERPTS, MAX_SPREAD * index.excerpts.length);
  const subjects = [title, ...lines].map((text) =>
    [...new Set(termsOf(text.slice(0, MAX_LINE_LENGTH).replace(STOCK_PHRASE, " ")))].filter(
      (term) => index.engine.search(term).length <= most,
    ),
  );
  const hits = index.engine.search({ queries: [...new Set(subjects.flat())] }, { boost: { title: 2 } });
  const excerptsOf = (some: typeof hits): Excerpt[] => some.flatMap(({ id }) => index.excerpts[id] ?? []);

  const quoting = lines.flatMap((line) => {
    const link = findQuote(docs, line);
    return [...excerptsOf(hits), ...index.excerpts].find((excerpt) => excerpt.link === link) ?? [];
  });
  const relevant = excerptsOf(hits.slice(0, MAX_HITS)).filter((one) =>
    subjects.some((subject) => isAbout(one, subject)),
  );
  const bySection = new Map<DocLink, Excerpt>();
  for (const excerpt of [...quoting, ...relevant]) {
    if (!bySection.has(excerpt.link)) bySection.set(excerpt.link, excerpt);
  }
  return [...bySection.values()].slice(0, MAX_EXCERPTS);
}

/** A long text holds any few words somewhere, so it must also have two of them side by side, or a name_like_this. */
function isAbout({ link, text }: Excerpt, subject: readonly string[]): boolean {
  const terms = termsOf(`${link.title} ${text}`);
  const shared = subject.filter((term) => terms.includes(term));
  const isClose = terms.some((term, at) => {
    const next = terms[at + 1] ?? "";
    const isPair = next !== term && shared.includes(next) && weigh([term, next]) >= MIN_PAIR_WEIGHT;
    return shared.includes(term) && (isPair || term.includes("_"));
  });
  return isClose && weigh(shared) >= MIN_SHARE * weigh(subject);
}

function termsOf(text: string): string[] {
  const terms = [...text.toLowerCase().matchAll(TERM)].map(([word, pair]) => pair ?? word);
  return terms.filter((term) => weightOf(term) > STOP_WEIGHT);
}

function indexSections({ sections }: ProjectDocs): SearchIndex {
  const Engine = loadMiniSearch();
  const engine = new Engine({ fields: ["title", "text"], tokenize: termsOf });
  const excerpts = sections.flatMap(splitSection);
  engine.addAll(excerpts.map(({ link, text }, id) => ({ id, title: link.title, text })));
  return { engine, excerpts };
}

/** A long section is cut between its blocks, so that the part that matches can be shown instead of its start. */
function splitSection({ link, blocks }: Section): Excerpt[] {
  const texts: string[] = [];
  for (const { level, text } of blocks) {
    if (level !== null) continue;
    for (let start = 0; start < text.length; start += MAX_EXCERPT_LENGTH) {
      const piece = text.slice(start, start + MAX_EXCERPT_LENGTH);
      const last = texts.at(-1);
      if (last !== undefined && last.length + piece.length < MAX_EXCERPT_LENGTH)
        texts.splice(-1, 1, `${last}\n${piece}`);
      else texts.push(piece);
    }
  }
  return texts.map((text) => ({ link, text }));
}
