// Search, the page's outline and the copy buttons. Text from mods is only ever set as text.
"use strict";

const MOST_RESULTS = 40;
const labels = document.body.dataset;
const field = document.getElementById("search-field");
const results = document.getElementById("search-results");
const outline = document.getElementById("page-outline");
let isLoading = false;
// Enter was pressed before the index had come.
let opensFirstResult = false;

function make(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

// Lower is better, as in the core's Match.h.
function distance(title, word) {
  const at = title.toLowerCase().replaceAll(":", ".").indexOf(word);
  const endsTitle = at + word.length === title.length;
  if (at <= 0) return at < 0 ? 5 : endsTitle ? 0 : 2;
  return !".:/".includes(title[at - 1]) ? 4 : endsTitle ? 1 : 3;
}

// As in the core's Search.cpp: a name may be typed as a page shows it.
function wordsOf(query) {
  return query.toLowerCase().replaceAll(":", ".").split(/\bservices\.(?=\S)|\.*(?:[\s(),"'→]|$)/).filter(Boolean);
}

function rowsFor(words) {
  const found = window.searchEntries
    .filter(([, , text]) => words.every((word) => text.includes(word)))
    .map((entry) => ({ entry, rank: words.reduce((sum, word) => sum + distance(entry[0], word), 0) }))
    .sort((a, b) => a.rank - b.rank);
  const rows = found.slice(0, MOST_RESULTS).map(({ entry: [title, summary, , href] }, index) => {
    const row = make("a", "", { href, className: index === 0 ? "current" : "" });
    row.append(make("b", title), make("span", summary));
    return row;
  });
  if (found.length === 0) rows.push(make("p", labels.nothing));
  if (found.length > MOST_RESULTS) rows.push(make("p", labels.more.replace("%1", MOST_RESULTS).replace("%2", found.length)));
  return rows;
}

function search() {
  const words = wordsOf(field.value);
  results.hidden = words.length === 0;
  if (results.hidden) return;
  results.replaceChildren(...(window.searchEntries ? rowsFor(words) : [make("p", isLoading ? labels.loading : labels.failed)]));
  results.scrollTop = 0;
}

// The index is large, so only a reader who searches loads it.
function loadIndex() {
  if (window.searchEntries || isLoading) return;
  isLoading = true;
  const finish = () => {
    isLoading = false;
    if (document.activeElement === field) search();
    if (opensFirstResult) results.querySelector(".current")?.click();
    opensFirstResult = false;
  };
  document.head.append(make("script", "", { src: "search-index.js", onload: finish, onerror: finish }));
}

function steer(event) {
  const current = results.querySelector(".current");
  const next = { ArrowDown: current?.nextElementSibling, ArrowUp: current?.previousElementSibling }[event.key];
  if (next?.href) {
    event.preventDefault();
    current.className = "";
    next.className = "current";
    next.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && !results.hidden) {
    opensFirstResult = isLoading;
    current?.click();
  } else if (event.key === "Escape") {
    results.hidden = true;
  }
}

for (const type of ["focus", "input"]) {
  field.addEventListener(type, () => {
    opensFirstResult = false;
    if (type === "focus") field.select();
    loadIndex();
    search();
  });
}
field.addEventListener("keydown", steer);
document.addEventListener("click", (event) => {
  if (event.target === field) return;
  results.hidden = true;
  field.blur();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== field) {
    event.preventDefault();
    field.focus();
  }
});

// A function is listed by its last name, below the name of its table.
const pageName = document.getElementById("top").textContent;
let lastTable = pageName;
for (const heading of document.querySelectorAll("main h2[id], main h3[id]")) {
  const href = `#${heading.id}`;
  const title = heading.firstChild?.textContent ?? "";
  const [, table = pageName, name = title] = (heading.tagName === "H3" && title.match(/^(.+)[.:](.+)$/)) || [];
  if (table !== lastTable && heading.tagName === "H3") outline.append(make("a", table, { href, title: table, className: "table" }));
  lastTable = table;
  outline.append(make("a", name, { href, title, className: heading.tagName }));
  heading.prepend(make("a", "#", { href, className: "anchor" }));
}

for (const snippet of navigator.clipboard ? document.querySelectorAll(".snippet") : []) {
  const button = make("button", labels.copy);
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(snippet.querySelector("pre").textContent);
    button.textContent = labels.copied;
    setTimeout(() => (button.textContent = labels.copy), 1500);
  });
  snippet.querySelector("figcaption").append(button);
}
