// An open issue: a pane to work in, beside its real pages.

import { h, useEffect, useRef, useState } from "../vendor/preact.js";
import { icon } from "../viewer/controls.js";
import { useShown } from "../viewer/follow.js";
import { useRemembered } from "../viewer/remembered.js";
import { Viewer } from "../viewer/viewer.js";
import { Bar } from "./bar.js";
import { call, queryFor } from "./calls.js";
import { complain } from "./notices.js";
import { resume } from "./open-file.js";
import { Overlay } from "./overlay.js";
import { PANES, paneOf } from "./panes.js";
import { addressOf, button, faults, placeButton } from "./parts.js";
import { say } from "./say.js";
import { useAnswer, WorkshopContext } from "./use.js";

/**
 * @param {string} issue
 * @param {import("./types").Problem[]} problems
 */
const opening = (issue, problems) =>
  h(
    "main",
    { class: "opening" },
    h("h1", null, issue),
    problems.length
      ? [faults(problems), h("a", { href: "#" }, say("最初のページへ", "To the first page"))]
      : h("p", { role: "status" }, say("開いています…", "Opening…")),
  );

/** @param {{issue: string, lang: string, pane: string}} props */
export function Workshop({ issue, lang, pane }) {
  const query = queryFor(issue, lang);
  const [showing, setShowing] = useRemembered(`showing ${issue}`, "rulebook");
  const [spot, setSpot] = useState(/** @type {import("../viewer/types").Spot | null} */ (null));
  const [target, setTarget] = useState(/** @type {import("./types").Target | null} */ (null));
  const [isOnPages, setIsOnPages] = useState(false);
  const { shown, isStopped } = useShown(query, showing);
  const { answer: overview, problems } = useAnswer(query, shown?.revision ?? "", "overview");
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const open = PANES.find((each) => each.name === pane) ?? PANES[0];
  const isOpen = Boolean(overview && shown?.revision);

  useEffect(() => {
    document.title = `${open.title} – ${shown?.title ?? issue} – printkit`;
  }, [open, shown?.title]);
  useEffect(() => {
    if (!isOpen) return;
    localStorage.setItem(`lang ${issue}`, lang);
    resume(overview);
    if (open.name !== "make") call(query, "show_for", { profile: "home" }).catch(() => null);
    const fault = shown?.errors.find((each) => each.file);
    if (fault?.file) goToSource(fault.file, fault.line);
    else if (document.activeElement === document.body) heading.current?.focus();
  }, [isOpen]);

  /** @param {import("./types").PaneName} name */
  function openPane(name) {
    location.hash = addressOf(issue, lang, name);
    setIsOnPages(false);
  }
  /** @param {import("./types").Target} next */
  function go(next) {
    setTarget(next);
    if (Object.keys(next).length) openPane(paneOf(next));
  }
  /** @type {import("./types").Workshop["goToSource"]} */
  async function goToSource(file, line, text = "") {
    const found = await call(query, "source", { file, line, text }).catch(complain);
    if (found) go({ ...found, text });
  }
  /** @type {import("./types").Workshop["show"]} */
  function show(document, next = null) {
    setShowing(document);
    setSpot(next);
  }
  if (!(shown && overview)) return opening(issue, problems);

  const workshop = { query, lang, overview, shown, target, openPane, go, goToSource, show };
  const leave = () => {
    setTarget(null);
    setIsOnPages(false);
  };
  const links = PANES.filter((each) => overview.has_model || !each.needsModel).map((each) =>
    h(
      "a",
      {
        key: each.name,
        href: addressOf(issue, lang, each.name),
        "aria-current": each === open && "page",
        onClick: leave,
      },
      icon(each.name),
      each.label,
    ),
  );
  return h(
    WorkshopContext.Provider,
    { value: workshop },
    h(
      "div",
      { class: `workshop at-${open.name} ${isOnPages ? "on-pages" : ""}` },
      h(Bar, { issue, pane: open.name, isOnPages, onTurn: () => setIsOnPages(!isOnPages) }),
      h(
        "nav",
        { class: "rail", "aria-label": say("作る順番", "Steps") },
        button(say("作業する場所へ", "Skip to the work"), () => heading.current?.focus(), "skip"),
        links,
      ),
      h(
        "main",
        { key: open.name, class: "pane" },
        h("h2", { ref: heading, tabindex: -1 }, open.title),
        h(open.view, null),
      ),
      h(Viewer, {
        ...{ shown, isStopped, showing, query, spot },
        onShow: show,
        scope: `place ${issue} ${lang}`,
        prefersSingle: innerWidth < 1800,
        overlay: (page) => h(Overlay, page),
        place: placeButton(workshop),
      }),
    ),
  );
}
