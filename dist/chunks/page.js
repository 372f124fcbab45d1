// Runs in the browser, and fills the table of issues. Report text only ever becomes text nodes.
const PAGE_SIZE = 50;

const issues = JSON.parse(document.getElementById("data").textContent);
const filters = document.getElementById("filters");
const rows = document.getElementById("rows");
const more = document.getElementById("more");
let matching = [];
let shown = 0;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

const ACTION_FILTERS = {
  comments: (issue) => issue.comment !== null,
  "suggests closing": (issue) => issue.suggestClose,
  "only labels": (issue) => issue.comment === null && issue.labels.length > 0,
  "does nothing": (issue) => issue.comment === null && issue.labels.length === 0,
  "may be wrong": (issue) => issue.doubted,
};

/** The most that the bot does, in the words of the filter. */
function actionOf(issue) {
  return ["suggests closing", "comments", "only labels", "does nothing"].find((name) => ACTION_FILTERS[name](issue));
}

/** Comments are what a maintainer opens the page to read, so their issues come first, and the misleading ones at the top. */
function tableOrder(issue) {
  if (issue.grade === "misled") return -1;
  return ["comments", "only labels", "does nothing"].findIndex((name) => ACTION_FILTERS[name](issue));
}

function searchText(issue) {
  issue.searchText ??= [issue.name, issue.title, issue.about, ...issue.labels]
    .concat(issue.findings.flatMap(({ text, signature }) => [text, signature]))
    .join(" ")
    .toLowerCase();
  return issue.searchText;
}

function applyFilters() {
  const { text, grade, verdict, signature, component, version, action } = Object.fromEntries(new FormData(filters));
  const words = text.toLowerCase().split(" ").filter(Boolean);
  matching = issues.filter(
    (issue) =>
      (!grade || issue.grade === grade) &&
      (!verdict || issue.verdict === verdict) &&
      (!signature || issue.findings[0]?.signature === signature) &&
      (!component || issue.components.includes(component)) &&
      (!version || issue.version === version) &&
      (!action || ACTION_FILTERS[action](issue)) &&
      words.every((word) => searchText(issue).includes(word)),
  );
  rows.replaceChildren();
  shown = 0;
  showMore();
  if (matching.length === 0) {
    rows.append(element("tr", {}, element("td", { colSpan: 3, className: "muted" }, "No issue matches.")));
  }
}

function showMore() {
  const added = matching.slice(shown, shown + PAGE_SIZE).map(issueRow);
  rows.append(...added);
  shown += added.length;
  more.hidden = shown === matching.length;
  const [found, all] = [matching, issues].map(({ length }) => length.toLocaleString("en"));
  document.getElementById("shown").textContent = found === all ? all : `${found} of ${all}`;
  return added;
}

function issueRow(issue) {
  const [leading] = issue.findings;
  const opener = element(
    "button",
    { type: "button", className: "opener" },
    element("span", { className: "muted" }, issue.name),
    " ",
    element("bdi", {}, issue.title || "(no title)"),
    leading && element("code", {}, leading.text),
  );
  const row = element(
    "tr",
    { className: "issue" },
    element("td", {}, opener),
    element("td", {}, element("span", { className: `verdict ${issue.verdict}` }, issue.verdict)),
    element(
      "td",
      { className: issue.comment === null ? "muted" : "" },
      actionOf(issue),
      issue.grade && element("span", { className: `verdict grade ${issue.grade}` }, issue.grade),
    ),
  );
  let evidence;
  opener.setAttribute("aria-expanded", "false");
  row.addEventListener("click", () => {
    evidence ??= evidenceRow(issue);
    if (evidence.isConnected) evidence.remove();
    else row.after(evidence);
    opener.setAttribute("aria-expanded", String(evidence.isConnected));
  });
  return row;
}

function evidenceRow(issue) {
  const evidence = element(
    "div",
    {},
    issue.grade && gradeBlock(issue),
    element("h3", {}, "Evidence"),
    issue.findings.map(findingBlock),
    issue.moreFindings > 0 && element("p", { className: "muted" }, `And ${issue.moreFindings} more.`),
    list("Why", issue.reasons),
    list("Facts", issue.facts),
  );
  const outcome = element(
    "div",
    {},
    element("h3", {}, "Comment"),
    issue.comment === null
      ? element("p", { className: "muted" }, "None: the bot has nothing to tell the reporter.")
      : commentBlock(issue),
    issue.cost && element("p", { className: "muted" }, issue.cost),
    element(
      "p",
      {},
      issue.labels.map((label) => element("span", { className: "label" }, label)),
    ),
    element(
      "p",
      { className: "muted" },
      issue.url && element("a", { href: issue.url }, `Open ${issue.name}`),
      " ",
      issue.about,
    ),
  );
  return element("tr", { className: "evidence" }, element("td", { colSpan: 3 }, element("div", {}, evidence, outcome)));
}

function gradeBlock({ grade, gradeReason }) {
  return [element("h3", {}, `Grade: ${grade}`), element("p", { className: "note" }, element("bdi", {}, gradeReason))];
}

function commentBlock({ comment, preview }) {
  const source = element("pre", { className: "comment" }, comment);
  return [commentPreview(preview), element("details", {}, element("summary", {}, "Markdown"), source)];
}

function findingBlock({ text, place, signature, verdict, frames, consequences }) {
  return element(
    "div",
    { className: "finding" },
    element("pre", { className: `root ${verdict}` }, text),
    element("p", { className: "muted" }, `${place} · ${signature ?? "no signature"} · ${verdict}`),
    list("Last frames", frames, "lines"),
    list("Led to", consequences, "lines"),
  );
}

function list(heading, items, className = "") {
  const entries = items.map((item) => element("li", {}, item));
  return entries.length > 0 && element("div", {}, element("h4", {}, heading), element("ul", { className }, entries));
}

// A click on a bar of a chart, or on the total of a grade, filters the table.
for (const button of document.querySelectorAll(".bars button, .totals button")) {
  button.addEventListener("click", () => {
    filters.reset();
    for (const [name, value] of Object.entries(button.dataset)) filters.elements[name].value = value;
    applyFilters();
    document.getElementById("issues").scrollIntoView();
    rows.querySelector("button")?.focus({ preventScroll: true });
  });
}
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => showMore()[0].querySelector("button").focus());
issues.sort((a, b) => tableOrder(a) - tableOrder(b));
applyFilters();
