// `printkit studio`. The address says which issue and pane are open, so that a reload keeps the place.

import { h, render, useEffect, useState } from "../vendor/preact.js";
import { Home } from "./home.js";
import { Notices } from "./notices.js";
import { Workshop } from "./workshop.js";

const asked = () => new URLSearchParams(location.hash.slice(1));

function Studio() {
  const [route, setRoute] = useState(asked);
  useEffect(() => addEventListener("hashchange", () => setRoute(asked())), []);
  const [issue, lang] = [route.get("issue"), route.get("lang") ?? "ja"];
  const page = issue
    ? h(Workshop, { key: `${issue} ${lang}`, issue, lang, pane: route.get("pane") ?? "about" })
    : h(Home, null);
  return [page, h(Notices, null)];
}

// The token is in a cookie by now, and should not be in a bookmark or a screenshot.
history.replaceState(null, "", `/${location.hash}`);
// A file that misses its mark would otherwise replace the page.
for (const kind of ["dragover", "drop"]) {
  addEventListener(
    kind,
    (event) => event instanceof DragEvent && event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
render(h(Studio, null), document.body);
