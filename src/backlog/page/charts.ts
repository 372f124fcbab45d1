// The page's charts. A chart with nothing to show is left out.
// Bars are SVG with sizes in attributes, because the page's content security policy allows no inline styles.
import { counted } from "../../terminal/terminal.js";
import { VERDICT_MEANINGS, VERDICTS } from "../../terminal/verdicts.js";
import { percent } from "../percent.js";
import { commonestFaults, largestFirst, type Share, type Tally } from "../tally.js";
import { html, type Markup, NOTHING } from "./markup.js";
import { type Period, toPeriods } from "./periods.js";

const MAX_FAULTS = 7;
const SHARES_SHOWN = 5;
const MAX_SHARES = 100;

function bar(count: number, largest: number, colour: string): Markup {
  const width = count === 0 ? 0 : Math.max(1, (100 * count) / largest);
  return html`<svg class="bar" aria-hidden="true"><rect class="${colour}" width="${width}%" height="100%" rx="3"/></svg>`;
}

export function verdictChart({ verdicts, issues }: Tally): Markup {
  const largest = Math.max(...Object.values(verdicts));
  const rows = VERDICTS.map(
    (verdict) => html`<li><button type="button" data-verdict="${verdict}">
<span class="name"><b>${verdict}</b> <span class="muted">${VERDICT_MEANINGS[verdict]}</span></span>
<span class="count">${verdicts[verdict].toLocaleString("en")} <span class="muted">${percent(verdicts[verdict], issues)}</span></span>
${bar(verdicts[verdict], largest, verdict)}</button></li>`,
  );
  return html`<section id="verdicts"><h2>Verdicts</h2><ul class="bars">${rows}</ul></section>`;
}

export function faultChart(tally: Tally): Markup {
  const faults = commonestFaults(tally);
  if (faults.length === 0) return NOTHING;
  const rows = faults.slice(0, MAX_FAULTS).map(
    ({ name, count }) => html`<li><button type="button" data-signature="${name}">
<code class="name">${name}</code> <span class="count">${count.toLocaleString("en")}</span>
${bar(count, faults[0]?.count ?? count, "fault")}</button></li>`,
  );
  const rest = faults.length > rows.length ? `${rows.length} of ${faults.length}` : "";
  return html`<section id="faults"><h2>Commonest faults <span class="muted">${rest}</span></h2><ul class="bars">${rows}</ul></section>`;
}

export function componentChart({ components }: Tally): Markup {
  if (components.size === 0) return NOTHING;
  return html`<section id="components"><h2>By component</h2>${shareBars(components, "component")}</section>`;
}

export function versionChart({ versions, issues, verdicts }: Tally): Markup {
  if (versions.size === 0) return NOTHING;
  const stated = [...versions.values()].reduce((sum, { count }) => sum + count, 0);
  const known = `stated in ${stated.toLocaleString("en")} of ${counted(issues - verdicts.none, "failure report")}`;
  return html`<section id="versions"><h2>By version <span class="muted">${known}</span></h2>${shareBars(versions, "version")}</section>`;
}

function shareBars(shares: ReadonlyMap<string, Share>, filter: "component" | "version"): Markup {
  const sorted = largestFirst(shares.values());
  const largest = sorted[0]?.count ?? 0;
  const rows = sorted.slice(0, MAX_SHARES).map(
    (share) => html`<li><button type="button" data-${filter}="${share.name}">
<span class="name"><bdi>${share.name}</bdi> <span class="muted">${share.open > 0 ? `(${share.open} open)` : ""}</span></span>
<span class="count">${share.count.toLocaleString("en")}</span>${stackedBar(share, largest)}</button></li>`,
  );
  const first = html`<ul class="bars">${rows.slice(0, SHARES_SHOWN)}</ul>`;
  const rest = rows.slice(SHARES_SHOWN);
  if (rest.length === 0) return first;
  const cut = sorted.length > rows.length ? ` of ${sorted.length - SHARES_SHOWN}` : "";
  return html`${first}<details><summary>${rest.length}${cut} more</summary><ul class="bars">${rest}</ul></details>`;
}

function stackedBar({ verdicts }: Share, largest: number): Markup {
  const present = VERDICTS.filter((verdict) => verdicts[verdict] > 0);
  let x = 0;
  const parts = present.map((verdict) => {
    const width = (100 * verdicts[verdict]) / largest;
    x += width;
    return html`<rect class="${verdict}" x="${x - width}%" width="${width}%" height="100%"/>`;
  });
  const figures = present.map((verdict) => `${verdicts[verdict]} ${verdict}`).join(", ");
  return html`<svg class="bar" role="img"><title>${figures}</title>${parts}</svg>`;
}

export function timeChart(tally: Tally): Markup {
  const { unit, periods } = toPeriods(tally);
  if (periods.length === 0) return NOTHING;
  // The top of the scale is even, so that the grid line at half of it is a whole number.
  const top = 2 * Math.ceil(Math.max(...periods.map(({ total }) => total)) / 2);
  // Only three labels fit a phone. With an even number of columns none is in the middle, so that label is left out.
  const ticks = periods.filter((_, index) => [0, (periods.length - 1) / 2, periods.length - 1].includes(index));
  return html`<section id="time" class="wide">
<h2>Verdicts over time <span class="muted">issues opened each ${unit}</span></h2>
<ul class="legend">${VERDICTS.map((verdict) => html`<li class="verdict ${verdict}">${verdict}</li>`)}</ul>
<div class="timeline">
<div class="scale" aria-hidden="true"><span>${top}</span><span>${top / 2}</span><span>0</span></div>
<svg role="img" aria-label="Issues opened each ${unit}, by verdict. The figures follow in a table.">
<line x2="100%" y1="0" y2="0"/><line x2="100%" y1="50%" y2="50%"/><line x2="100%" y1="100%" y2="100%"/>
${periods.map((period, index) => column(period, index, periods.length, top))}</svg>
<div class="ticks" aria-hidden="true">${ticks.map(({ name }) => html`<span>${name}</span>`)}</div>
</div>
<details><summary>Figures</summary><div class="scrolls" tabindex="0">${figureTable(periods, unit)}</div></details>
</section>`;
}

function column({ name, counts, total }: Period, index: number, columns: number, top: number): Markup {
  const slot = 100 / columns;
  const width = Math.min(slot * 0.78, 12);
  const x = index * slot + (slot - width) / 2;
  const present = VERDICTS.filter((verdict) => counts[verdict] > 0);
  let y = 100;
  const parts = present.map((verdict) => {
    const height = (100 * counts[verdict]) / top;
    y -= height;
    return html`<rect class="${verdict}" x="${x}%" y="${y}%" width="${width}%" height="${height}%"/>`;
  });
  const shares = present.map((verdict) => `, ${counts[verdict]} ${verdict}`).join("");
  return html`<g><title>${name}: ${counted(total, "issue")}${shares}</title>${parts}</g>`;
}

function figureTable(periods: readonly Period[], unit: string): Markup {
  const rows = periods.map(
    ({ name, counts }) =>
      html`<tr><th scope="row">${name}</th>${VERDICTS.map((verdict) => html`<td>${counts[verdict]}</td>`)}</tr>`,
  );
  const headings = [unit, ...VERDICTS].map((heading) => html`<th scope="col">${heading}</th>`);
  return html`<table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}
