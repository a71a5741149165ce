// Over a page: a click on its words goes to their source, and a click on a reading corrects it.

import { h, useEffect, useMemo, useState } from "../vendor/preact.js";
import { boxStyle } from "../viewer/page.js";
import { call } from "./calls.js";
import { Dialog } from "./dialog.js";
import { ReadingForm } from "./reading.js";
import { say } from "./say.js";
import { useWorkshop } from "./use.js";

/** @typedef {import("./types").PageMap} PageMap */

/** Typing comes first. */
const WHEN_IDLE = 900;
const NEAR = 0.02;
/** @type {PageMap} */
const BLANK = { spots: [], readings: [] };

/**
 * @param {PageMap} map
 * @param {number[]} point in shares of the page
 */
function under({ spots, readings }, [x, y]) {
  /** @param {{box: import("./types").Box}} each */
  const distance = ({ box: [left, top, width, height] }) =>
    Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
  const [spot] = spots.filter((each) => distance(each) < NEAR).sort((a, b) => distance(a) - distance(b));
  const reading = readings.find((each) => distance(each) < 0.002);
  return { reading, spot: reading ? undefined : spot };
}

/** @param {MouseEvent} event */
function pointOf(event) {
  const { left, top, width, height } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / height];
}

/**
 * The keyboard has the same in the panes: each source by its name, and the readings under Check.
 * @param {{id: string, number: number, isInView: boolean}} props
 */
export function Overlay({ id, number, isInView }) {
  const workshop = useWorkshop();
  const [known, setKnown] = useState(/** @type {{id: string, map: PageMap} | null} */ (null));
  const [point, setPoint] = useState([-1, -1]);
  const [reading, setReading] = useState(/** @type {import("./types").Reading | null} */ (null));
  const fetchMap = useMemo(() => {
    /** @type {Promise<PageMap> | undefined} */
    let asked;
    return () => {
      asked ??= call(workshop.query, "page_map", { id, page: number }).catch(() => BLANK);
      return asked;
    };
  }, [id]);
  useEffect(() => {
    const soon = isInView
      ? setTimeout(async () => setKnown({ id, map: await fetchMap() }), known ? WHEN_IDLE : 300)
      : undefined;
    return () => clearTimeout(soon);
  }, [id, isInView]);

  /** @param {MouseEvent} event */
  async function onClick(event) {
    const at = pointOf(event);
    const { reading, spot } = under(await fetchMap(), at);
    if (reading) setReading(reading);
    else if (spot) workshop.goToSource(spot.file, spot.line, spot.text);
    else if (number === 1 && workshop.shown.documents[0]?.id === id) workshop.openPane("look");
  }
  const map = known?.id === id ? known.map : BLANK;
  const hover = under(map, point);
  const lit = hover.reading
    ? [hover.reading]
    : map.spots.filter(({ file, line }) => file === hover.spot?.file && line === hover.spot?.line);
  const title = hover.reading
    ? say("ふりがなを直す", "Correct this reading")
    : hover.spot && say("ここを書きかえる", "Edit this");
  const onMouseMove = (/** @type {MouseEvent} */ event) => setPoint(pointOf(event));
  return [
    h(
      "div",
      {
        class: `overlay ${lit.length ? "live" : ""}`,
        "aria-hidden": true,
        title,
        onClick,
        onMouseMove,
        onMouseLeave: () => setPoint([-1, -1]),
      },
      map.readings
        .filter((each) => !each.is_sure)
        .map((each) => h("span", { class: "doubtful", "data-word": each.word, style: boxStyle(each.box) })),
      lit.map((each) => h("span", { class: "lit", style: boxStyle(each.box) })),
    ),
    reading &&
      h(
        Dialog,
        { title: say("ふりがなを直す", "Correct a reading"), onClose: () => setReading(null) },
        h(ReadingForm, { reading, isAlone: true, onDone: () => setReading(null) }),
      ),
  ];
}
