// Search, the page's outline and the copy buttons. Text from mods is only ever set as text.
"use strict";

const MOST_RESULTS = 40;
const labels = document.body.dataset;
const field = document.getElementById("search-field");
const results = document.getElementById("search-results");

function make(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

// Lower is better, as in the core's Match.h.
function distance(title, word) {
  const at = title.toLowerCase().indexOf(word);
  const endsTitle = at + word.length === title.length;
  if (at <= 0) return at < 0 ? 5 : endsTitle ? 0 : 2;
  return !"./".includes(title[at - 1]) ? 4 : endsTitle ? 1 : 3;
}

function search() {
  const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
  results.hidden = words.length === 0 || !window.searchEntries;
  if (results.hidden) return;
  const rows = window.searchEntries
    .filter(([, , text]) => words.every((word) => text.includes(word)))
    .map((entry) => ({ entry, rank: words.reduce((sum, word) => sum + distance(entry[0], word), 0) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_RESULTS)
    .map(({ entry: [title, summary, , href] }, index) => {
      const row = make("a", "", { href, className: index === 0 ? "current" : "" });
      row.append(make("b", title), make("span", summary));
      return row;
    });
  results.replaceChildren(...(rows.length > 0 ? rows : [make("p", labels.nothing)]));
}

function steer(event) {
  const current = results.querySelector(".current");
  const next = { ArrowDown: current?.nextElementSibling, ArrowUp: current?.previousElementSibling }[event.key];
  if (next) {
    event.preventDefault();
    current.className = "";
    next.className = "current";
    next.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && !results.hidden) {
    current?.click();
  } else if (event.key === "Escape") {
    results.hidden = true;
  }
}

// The index is large, so only a reader who searches loads it.
field.addEventListener("focus", () => document.head.append(make("script", "", { src: "search-index.js", onload: search })), {
  once: true,
});
field.addEventListener("input", search);
field.addEventListener("keydown", steer);
document.addEventListener("click", (event) => {
  if (event.target !== field) results.hidden = true;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== field) {
    event.preventDefault();
    field.focus();
  }
});

for (const heading of document.querySelectorAll("main h2[id], main h3[id]")) {
  const href = `#${heading.id}`;
  const entry = make("a", heading.firstChild?.textContent, { href, className: heading.tagName });
  document.getElementById("page-outline").append(entry);
  heading.append(make("a", "#", { href, className: "anchor" }));
}

for (const snippet of navigator.clipboard ? document.querySelectorAll(".snippet") : []) {
  const button = make("button", labels.copy);
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(snippet.querySelector("pre").textContent);
    button.textContent = labels.copied;
    setTimeout(() => (button.textContent = labels.copy), 1500);
  });
  snippet.append(button);
}
