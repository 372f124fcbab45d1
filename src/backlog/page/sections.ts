import { counted } from "../../terminal/terminal.js";
import { VERDICTS } from "../../terminal/verdicts.js";
import {
  commonestFaults,
  type Doubt,
  type Group,
  type IssueLink,
  largestFirst,
  percent,
  recurringFailures,
  type Share,
  type Tally,
  worstDoubtsFirst,
} from "../tally.js";
import { html, type Markup } from "./markup.js";

const UNFOLDED = 5;
const RECURRING_LISTED = 100;

// it's a C:\path
const SHELL_SPECIAL = /['\\]/g;

export function figures({ issues, verdicts, comments, closeSuggestions, doubts, offeredAndClosed }: Tally): Markup {
  const figure = (count: number, meaning: string, share = percent(count, issues)): Markup =>
    html`<li><b>${count.toLocaleString("en")}</b> <span class="muted">${share}</span> <span>${meaning}</span></li>`;
  return html`<ul class="figures wide">
${figure(issues - verdicts.none, "show a failure")}
${figure(comments, "would get a comment")}
${figure(closeSuggestions, "would get a close suggestion")}
${offeredAndClosed > 0 ? figure(doubts.length, "may be told the wrong cause", `of ${offeredAndClosed.toLocaleString("en")} checked`) : figure(verdicts.environment + verdicts.usage, "blamed on the reporter")}
</ul>`;
}

export function doubtSection(tally: Tally): Markup {
  const doubts = worstDoubtsFirst(tally);
  const found =
    tally.offeredAndClosed === 0
      ? "There is nothing to check: no issue that was offered a cause is closed, or the input does not say what closed it."
      : `Of ${counted(tally.offeredAndClosed, "closed issue")} for which the bot would offer a cause, ${doubts.length || "none"} ${doubts.length > 1 ? "were" : "was"} closed by a commit or pull request.`;
  const advice = doubts.length > 0 ? " Read these first: the change may be a fix, or only a clearer message." : "";
  return html`<section id="doubts"><h2>Would have been wrong?</h2>
<p class="muted">${found}${advice}</p>${foldedList(doubts.map(doubtItem))}</section>`;
}

function doubtItem(doubt: Doubt): Markup {
  const { title, claim, signatures, closedBy } = doubt;
  return html`<li>${link(doubt)} <bdi>${title}</bdi>
<p class="muted"><span class="label">${claim}</span><code>${signatures.join(", ")}</code></p><p class="muted">Closed by ${closedBy}.</p></li>`;
}

export function recurringSection(tally: Tally): Markup {
  const groups = recurringFailures(tally);
  const intro =
    groups.length === 0
      ? "No failure without a signature leads more than one issue."
      : html`Each command drafts a signature, so that the bot can explain the failure next time. <code>traceback-triage signatures learn</code> drafts them all.`;
  const cut = groups.length > RECURRING_LISTED ? `${RECURRING_LISTED} of ${groups.length}` : "";
  return html`<section id="recurring"><h2>Recurring failures with no signature <span class="muted">${cut}</span></h2>
<p class="muted">${intro}</p>${foldedList(groups.slice(0, RECURRING_LISTED).map(recurringItem))}</section>`;
}

function recurringItem({ name, count, issues }: Group): Markup {
  return html`<li><code class="line">${name}</code>
<p class="muted"><b>${counted(count, "issue")}:</b> ${issues.map((issue, index) => html`${index > 0 ? ", " : ""}${link(issue)}`)}${count > issues.length ? ", …" : ""}</p>
<div class="command"><code tabindex="0">${draftCommand(name)}</code><button type="button" data-copy>Copy</button></div></li>`;
}

/** The line is hostile. Backslashes go outside the quotes too, because fish reads them inside. */
export function draftCommand(line: string): string {
  return `printf '%s\\n' '${line.replace(SHELL_SPECIAL, "'\\$&'")}' | traceback-triage signatures new --from - --line 1`;
}

/** page.js fills the table, a page at a time, so that a large scan opens as quickly as a small one. */
export function issueSection(tally: Tally): Markup {
  const options = (values: readonly string[]): Markup[] => values.map((value) => html`<option>${value}</option>`);
  const signatures = commonestFaults(tally).map(({ name }) => name);
  const choice = (label: string, name: string, shares: ReadonlyMap<string, Share>): Markup =>
    shares.size === 0
      ? html``
      : html`<label>${label} <select name="${name}"><option value="">any</option>${options(largestFirst(shares.values()).map((share) => share.name))}</select></label>`;
  return html`<section id="issues" class="wide"><h2>Issues <span id="shown" class="muted" role="status"></span></h2>
<form id="filters" role="search">
<label class="grows">Search <input type="search" name="text" placeholder="Title, error, number"></label>
<label>Verdict <select name="verdict"><option value="">any</option>${options(VERDICTS)}</select></label>
<label>Signature <select name="signature"><option value="">any</option>${options(signatures.sort())}</select></label>
${choice("Component", "component", tally.components)}${choice("Version", "version", tally.versions)}
<label>The bot <select name="deed"><option value="">does anything</option><option value="comments">comments</option>
<option value="closes">suggests closing</option><option value="doubted">may be wrong</option><option value="silent">is silent</option></select></label>
</form>
<noscript><p>The table needs JavaScript. <code>--format csv</code> gives the same rows.</p></noscript>
<table><thead><tr><th scope="col">Issue and root cause</th><th scope="col">Verdict</th><th scope="col">The bot</th></tr></thead>
<tbody id="rows"></tbody></table>
<button type="button" id="more" hidden>Show more</button></section>`;
}

function link({ name, url }: IssueLink): Markup {
  return url === null ? html`<span>${name}</span>` : html`<a href="${url}">${name}</a>`;
}

function foldedList(items: readonly Markup[]): Markup {
  if (items.length === 0) return html``;
  const first = html`<ol class="items">${items.slice(0, UNFOLDED)}</ol>`;
  if (items.length <= UNFOLDED) return first;
  const rest = items.slice(UNFOLDED);
  return html`${first}<details><summary>${rest.length} more</summary><ol class="items">${rest}</ol></details>`;
}
