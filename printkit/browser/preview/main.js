// `printkit preview`: the page viewer by itself.

import { h, render, useEffect, useState } from "../vendor/preact.js";
import { useShown } from "../viewer/follow.js";
import { Viewer } from "../viewer/viewer.js";

function Preview() {
  const [showing, setShowing] = useState(location.hash.slice(1) || "rulebook");
  const { shown, isStopped } = useShown("", showing);
  useEffect(() => {
    if (shown) document.title = `${shown.errors.length ? "⚠ " : ""}${shown.title} – printkit`;
  }, [shown]);

  /** @param {string} name */
  function onShow(name) {
    history.replaceState(null, "", `#${name}`);
    setShowing(name);
  }
  return (
    shown && [
      h(
        "header",
        null,
        h("img", { src: "/static/icon.svg", alt: "", width: 26, height: 26 }),
        h("h1", null, shown.title),
      ),
      h(
        "main",
        null,
        h(Viewer, { shown, isStopped, showing, onShow, query: "", scope: "place", prefersSingle: innerWidth < 700 }),
      ),
    ]
  );
}

render(h(Preview, null), document.body);
