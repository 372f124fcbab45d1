// The live record on the page.
import { CONFIG_ADVICE, RECORD_COLUMNS, RECORD_LEGEND, type RecordRow } from "../live-record.js";
import type { Tally } from "../tally.js";
import { html, type Markup, NOTHING, verbatim } from "./markup.js";
import { link } from "./sections.js";

export function liveRecordSection({ liveRecord }: Tally): Markup {
  if (!liveRecord) return NOTHING;
  const { heading, rows, config } = liveRecord;
  const headings = ["advice", ...RECORD_COLUMNS].map((name) => html`<th scope="col">${name}</th>`);
  return html`<section id="record" class="wide"><h2>${heading}</h2>
<p class="muted">${RECORD_LEGEND}</p>
<table><thead><tr>${headings}</tr></thead><tbody>${rows.map(tableRow)}</tbody></table>
${config ? html`<p>${CONFIG_ADVICE}</p><pre>${verbatim(config)}</pre>` : NOTHING}</section>`;
}

function tableRow({ name, counts, verdict, wentBadly }: RecordRow): Markup {
  const issues = wentBadly.map((issue) => html` ${link(issue)}`);
  const remark = verdict
    ? html`<p><span class="verdict ${verdict === "does badly" ? "misled" : "none"}">${verdict}</span>${issues}</p>`
    : NOTHING;
  const cells = counts.map(
    (count, at) =>
      html`<td class="${count === 0 ? "muted" : ""}" data-column="${RECORD_COLUMNS[at] ?? ""}">${count}</td>`,
  );
  return html`<tr><th scope="row">${name}${remark}</th>${cells}</tr>`;
}
