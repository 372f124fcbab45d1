// Runs in the browser, ahead of page.js. Shows a comment as GitHub does. Its HTML is parsed in a document that runs and
// loads nothing, and only text and these elements, without attributes, are copied out of it.
const KEPT_ELEMENTS = new Set([
  ..."p br hr blockquote pre code kbd b strong i em s del sub sup details summary".split(" "),
  ..."h1 h2 h3 h4 h5 h6 ul ol li table thead tbody tr th td".split(" "),
]);

// see #12, or ask @someone
const REFERENCE = /(?<![\w&/])(#\d{1,10}\b|@[\w-]{1,39})/;
// [!WARNING]
const ALERT = /^\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]$/;

// biome-ignore lint/correctness/noUnusedVariables: page.js calls it, and the two are joined into one script.
function commentPreview(html) {
  const preview = Object.assign(document.createElement("div"), { className: "preview" });
  preview.append(...harmlessChildren(new DOMParser().parseFromString(`<body>${html}`, "text/html").body));
  for (const opening of preview.querySelectorAll(":scope > blockquote > p:first-child")) markAlert(opening);
  return preview;
}

function harmlessChildren(parent) {
  return [...parent.childNodes].flatMap(harmless);
}

function harmless(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.parentNode.closest("a, code, pre")) return node.data;
    return node.data.split(REFERENCE).map((part, at) => (at % 2 === 1 ? linkLike([part], "") : part));
  }
  const tag = node.localName;
  if (tag === "img") return `[picture: ${node.alt}]`;
  const children = harmlessChildren(node);
  if (tag === "a") return linkLike(children, node.getAttribute("href") ?? "");
  if (!KEPT_ELEMENTS.has(tag)) return children;
  const copy = document.createElement(tag);
  if (tag === "ol") copy.start = node.start;
  copy.append(...children);
  return copy;
}

/** It looks like a link and names its address, but leads nowhere. */
function linkLike(children, title) {
  const link = Object.assign(document.createElement("span"), { className: "link", title });
  link.append(...children);
  return link;
}

function markAlert(opening) {
  const kind = ALERT.exec(opening.firstChild?.textContent ?? "")?.[1].toLowerCase();
  if (!kind) return;
  opening.parentNode.className = `alert ${kind}`;
  opening.firstChild.replaceWith(Object.assign(document.createElement("b"), { textContent: kind }));
}
