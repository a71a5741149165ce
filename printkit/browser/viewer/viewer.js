// The page viewer of the preview and the studio.

import { h } from "../vendor/preact.js";
import { icon, iconButton, tickBox } from "./controls.js";
import { Desk } from "./desk.js";
import { problemList } from "./problems.js";
import { useRemembered } from "./remembered.js";

const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];

/**
 * @param {object} props
 * @param {import("./types").Shown} props.shown
 * @param {boolean} props.isStopped
 * @param {string} props.showing
 * @param {(name: string) => void} props.onShow
 * @param {string} props.query
 * @param {string} props.scope
 * @param {boolean} props.prefersSingle
 * @param {import("./types").Spot | null} [props.spot]
 * @param {import("./types").Overlay} [props.overlay]
 * @param {Parameters<typeof problemList>[1]} [props.place]
 */
export function Viewer({ shown, isStopped, showing, onShow, query, scope, prefersSingle, spot, overlay, place }) {
  const [zoom, setZoom] = useRemembered("zoom", 1);
  const [isSingle, setIsSingle] = useRemembered("single", prefersSingle);
  const [hasGuides, setHasGuides] = useRemembered("guides", false);
  const { words, documents, errors, warnings } = shown;
  const printed = documents.find((each) => each.name === showing) ?? documents.at(0);
  const hasPages = Boolean(printed?.pages.length);
  const isBuilding = shown.building || !(hasPages || errors.length);
  const status = isStopped ? "stopped" : isBuilding ? "building" : errors.length ? "broken" : "live";
  const step = ZOOMS.indexOf(zoom);

  const tabs = documents.map((each) =>
    h(
      "button",
      {
        key: each.name,
        type: "button",
        class: "tab",
        "aria-current": each === printed,
        onClick: () => onShow(each.name),
      },
      each.label,
    ),
  );
  const tools = h(
    "div",
    { class: "tools" },
    h("span", { id: "status", role: "status", class: status }, words[status]),
    iconButton("minus", words.zoom_out, () => setZoom(ZOOMS[step - 1]), step === 0),
    h("button", { type: "button", class: "plain zoom", title: words.fit, onClick: () => setZoom(1) }, `${zoom * 100}%`),
    iconButton("plus", words.zoom_in, () => setZoom(ZOOMS[step + 1]), step === ZOOMS.length - 1),
    printed?.spreads && tickBox(words.single, isSingle, setIsSingle),
    tickBox(words.guides, hasGuides, setHasGuides),
    printed?.id &&
      h(
        "a",
        { class: "button plain", href: `/pages/${printed.id}.pdf?${query}`, "aria-label": words.pdf, target: "_blank" },
        icon("download"),
        "PDF",
      ),
  );
  const legend = h(
    "p",
    { class: "legend" },
    Boolean(printed?.bleed) && h("span", { class: "bleed" }, `${words.bleed} ${printed?.bleed} mm`),
    h("span", { class: "trim" }, words.trim),
    h("span", { class: "safe" }, `${words.safe} ${printed?.safe} mm`),
  );
  return h(
    "section",
    { class: `viewer ${hasGuides ? "guided" : ""}`, "aria-label": words.pages },
    h("div", { class: "viewer-bar" }, h("nav", { "aria-label": words.documents }, tabs), tools, hasGuides && legend),
    h(
      "div",
      { class: "faults", role: "alert", hidden: !errors.length, tabindex: 0 },
      problemList(errors, place),
      hasPages && h("p", null, words.last_good),
    ),
    printed && hasPages
      ? h(Desk, { shown, printed, query, scope, zoom, isSingle, spot, overlay })
      : h("p", { class: "empty" }, errors.length ? words.no_pages : words.building),
    h(
      "details",
      { class: "warnings", hidden: !warnings.length, open: !place },
      h("summary", null, `${words.warnings} (${warnings.length})`),
      problemList(warnings, place),
    ),
  );
}
