// Follows the server's state. Authors' words only ever become text nodes.

import { element, showPages } from "/pages.js";

const $ = (selector) => document.querySelector(selector);
let state = null;
let showing = location.hash.slice(1) || "rulebook";
let request = null;

function show() {
  const { words, documents, errors, warnings } = state;
  const current = documents.find((each) => each.name === showing) ?? documents[0];
  const hasPages = Boolean(current?.pages.length);
  document.documentElement.lang = state.lang;
  document.title = `${errors.length ? "⚠ " : ""}${state.title} – printkit`;
  $("#title").textContent = state.title;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = words[each.dataset.word];
  showTabs(documents, current);
  showProblems($("#errors"), errors);
  showProblems($("#warnings"), warnings);
  showStatus(errors.length ? "broken" : hasPages ? "live" : "building");
  $("#count").textContent = `(${warnings.length})`;
  $("#last-good").hidden = !hasPages;
  $("#empty").textContent = hasPages ? "" : errors.length ? words.no_pages : words.building;
  showPages(current, state);
}

function showStatus(status) {
  $("#status").className = status;
  $("#status").textContent = state.words[status];
}

function showTabs(documents, current) {
  const tabs = $("#tabs");
  while (tabs.children.length > documents.length) tabs.lastChild.remove();
  documents.forEach((each, n) => {
    const tab = tabs.children[n] ?? tabs.appendChild(element("button"));
    tab.textContent = each.label;
    tab.setAttribute("aria-current", each === current);
    tab.onclick = () => choose(each.name);
  });
}

function choose(name) {
  showing = name;
  history.replaceState(null, "", `#${name}`);
  show();
  request.abort(); // The next request tells the server which document to build first.
}

function showProblems(box, problems) {
  const item = (each) =>
    element(
      "li",
      "",
      element("span", "place", each.place),
      element("span", "cause", ...quoted(each.cause)),
      element("span", "hint", ...quoted(each.hint)),
    );
  box.hidden = !problems.length;
  box.querySelector("ul").replaceChildren(...problems.map(item));
}

function quoted(text) {
  return text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? element("code", "", part) : part));
}

let after = "";
for (;;) {
  request = new AbortController();
  try {
    const response = await fetch(`/state?${new URLSearchParams({ after, showing })}`, { signal: request.signal });
    state = await response.json();
  } catch {
    if (!request.signal.aborted) {
      after = "";
      if (state) showStatus("stopped");
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    continue;
  }
  if (state.version !== after) show();
  after = state.version;
}
