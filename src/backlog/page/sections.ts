// The page's lists and its table. A section with nothing to show is left out.
import { counted } from "../../terminal/terminal.js";
import { VERDICTS } from "../../terminal/verdicts.js";
import { GRADE_NAMES } from "../grade-tally.js";
import type { IssueLink } from "../issue.js";
import { claimName } from "../offers.js";
import { percent } from "../percent.js";
import {
  commonestFaults,
  type Doubt,
  type Group,
  largestFirst,
  recurringFailures,
  type Share,
  type Tally,
  worstDoubtsFirst,
} from "../tally.js";
import { html, type Markup, NOTHING, verbatim } from "./markup.js";

/** The rest of a list is folded away. */
const ITEMS_SHOWN = 5;
const MAX_RECURRING = 100;
/** The keys of `ACTION_FILTERS` in page.js. */
const ACTIONS = ["comments", "suggests closing", "only labels", "does nothing"];

export function figures({ issues, verdicts, comments, closeSuggestions, doubts, offeredAndClosed }: Tally): Markup {
  const figure = (count: number, meaning: string, share = percent(count, issues)): Markup =>
    html`<li><b>${count.toLocaleString("en")}</b> <span class="muted">${share}</span> <span>${meaning}</span></li>`;
  const last =
    offeredAndClosed > 0
      ? figure(doubts.length, "may be told the wrong cause", `of ${offeredAndClosed.toLocaleString("en")} checked`)
      : figure(verdicts.environment + verdicts.usage, "would be put down to the set-up");
  return html`<ul class="figures wide">
${figure(issues - verdicts.none, "show a failure")}
${figure(comments, "would get a comment")}
${figure(closeSuggestions, "would get a close suggestion")}
${last}
</ul>`;
}

export function doubtSection(tally: Tally): Markup {
  const doubts = worstDoubtsFirst(tally);
  if (doubts.length === 0) return NOTHING;
  return html`<section id="doubts"><h2>Would have been wrong?</h2>
<p class="muted">The bot would offer a cause for ${counted(tally.offeredAndClosed, "closed issue")}. A commit or pull request closed ${doubts.length} of them.
Read these first: the change may be a fix, or only a clearer message.</p>${foldedList(doubts.map(doubtItem))}</section>`;
}

function doubtItem(doubt: Doubt): Markup {
  const { title, signatures, closedBy } = doubt;
  return html`<li>${link(doubt)} <bdi>${title}</bdi>
<p class="muted"><span class="label">${claimName(doubt)}</span><code>${signatures.join(", ")}</code></p><p class="muted">Closed by ${closedBy}.</p></li>`;
}

export function recurringSection(tally: Tally): Markup {
  const groups = recurringFailures(tally);
  if (groups.length === 0) return NOTHING;
  const cut = groups.length > MAX_RECURRING ? `${MAX_RECURRING} of ${groups.length}` : "";
  return html`<section id="recurring"><h2>Recurring failures with no signature <span class="muted">${cut}</span></h2>
<p class="muted">To have the bot explain these, draft signatures for them with <code>traceback-triage signatures learn</code>.</p>
${foldedList(groups.slice(0, MAX_RECURRING).map(recurringItem))}</section>`;
}

function recurringItem({ name, count, issues }: Group): Markup {
  return html`<li><code class="line">${name}</code>
<p class="muted"><b>${counted(count, "issue")}:</b> ${issues.map((issue, index) => html`${index > 0 ? ", " : ""}${link(issue)}`)}${count > issues.length ? ", …" : ""}</p></li>`;
}

/** The table is empty here. page.js fills it 50 rows at a time, so that a large scan opens as quickly as a small one. */
export function issueSection(tally: Tally): Markup {
  const namesOf = (shares: ReadonlyMap<string, Share>): string[] =>
    largestFirst(shares.values()).map(({ name }) => name);
  const signatures = commonestFaults(tally).map(({ name }) => name);
  const actions = [...ACTIONS, ...(tally.doubts.length > 0 ? ["may be wrong"] : [])];
  return html`<section id="issues" class="wide"><h2>Issues <span id="shown" class="muted" role="status"></span></h2>
<form id="filters" role="search">
<label class="grows">Search <input type="search" name="text" placeholder="Title, error, number"></label>
${filter("Grade", tally.grades?.graded.length ? Object.values(GRADE_NAMES) : [])}
${filter("Verdict", VERDICTS)}
${filter("Signature", signatures.sort())}
${filter("Component", namesOf(tally.components))}
${filter("Version", namesOf(tally.versions))}
${filter("Action", actions)}
</form>
<noscript><p>The table needs JavaScript. <code>--format csv</code> gives the same rows.</p></noscript>
<table><thead><tr><th scope="col">Issue and root cause</th><th scope="col">Verdict</th><th scope="col">Action</th></tr></thead>
<tbody id="rows"></tbody></table>
<button type="button" id="more" hidden>Show more</button></section>`;
}

/** page.js finds the filter by its label in lower case. */
function filter(label: string, values: readonly string[]): Markup {
  if (values.length === 0) return NOTHING;
  const options = values.map((value) => html`<option>${value}</option>`);
  return html`<label>${label} <select name="${label.toLowerCase()}"><option value="">any</option>${options}</select></label>`;
}

export function link({ name, url }: IssueLink): Markup {
  return url === null ? html`<span>${verbatim(name)}</span>` : html`<a href="${url}">${verbatim(name)}</a>`;
}

/** The first `mustShow` items are never folded away. */
export function foldedList(items: readonly Markup[], mustShow = 0): Markup {
  const shown = Math.max(ITEMS_SHOWN, mustShow);
  const first = html`<ol class="items">${items.slice(0, shown)}</ol>`;
  if (items.length <= shown) return first;
  const rest = items.slice(shown);
  return html`${first}<details><summary>${rest.length} more</summary><ol class="items">${rest}</ol></details>`;
}
