// The grades of `scan --grade` on the page.
import {
  GRADE_NAMES,
  type GradedIssue,
  gradeNotes,
  gradesHeading,
  gradeTotals,
  ownAdviceWarning,
  worstGradesFirst,
} from "../grade-tally.js";
import type { Tally } from "../tally.js";
import { html, type Markup, NOTHING } from "./markup.js";
import { foldedList, link } from "./sections.js";

/** The misleading comments are not folded away, unless there are more than this. */
const MAX_UNFOLDED = 20;

export function gradeSection({ grades }: Tally): Markup {
  if (!grades) return NOTHING;
  const warning = ownAdviceWarning(grades);
  const totals = gradeTotals(grades).map(
    ({
      grade,
      count,
      share,
      meaning,
    }) => html`<li><button type="button" data-grade="${GRADE_NAMES[grade]}" class="${GRADE_NAMES[grade]}">
<span><b>${count.toLocaleString("en")}</b> ${GRADE_NAMES[grade]} <span class="muted">${share}</span></span>
<small class="muted">${meaning}</small></button></li>`,
  );
  const issues = worstGradesFirst(grades);
  const misleading = issues.filter(({ grade }) => grade === "misleads").length;
  return html`<section id="grades" class="wide"><h2>${gradesHeading(grades)}</h2>
${issues.length > 0 ? html`<ul class="totals">${totals}</ul>` : NOTHING}
${warning ? html`<p class="note">${warning}</p>` : NOTHING}
<p class="muted">${gradeNotes(grades).join(" ")}</p>
${foldedList(issues.map(gradedItem), Math.min(misleading, MAX_UNFOLDED))}</section>`;
}

function gradedItem(issue: GradedIssue): Markup {
  const { grade, title, reason, cost } = issue;
  return html`<li><span class="verdict ${GRADE_NAMES[grade]}">${GRADE_NAMES[grade]}</span> ${link(issue)} <bdi>${title}</bdi>
<p><bdi>${reason}</bdi></p><p class="muted">${cost}</p></li>`;
}
