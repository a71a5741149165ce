// The pages of one document. The place is kept as a page and a share of it, so it outlasts zooming.

import { h, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { Page } from "./page.js";
import { recall, remember } from "./remembered.js";

/** @param {HTMLElement} desk */
const figuresOn = (desk) => [...desk.querySelectorAll("figure")];

/** @param {HTMLElement} desk */
function placeOn(desk) {
  const figures = figuresOn(desk);
  const row = figures.findLast((each) => each.offsetTop <= desk.scrollTop) ?? figures[0];
  const index = figures.findIndex((each) => each.offsetTop === row.offsetTop);
  const figure = figures[index];
  return figure?.offsetHeight ? [index, (desk.scrollTop - figure.offsetTop) / figure.offsetHeight] : null;
}

/**
 * @param {object} props
 * @param {import("./types").Shown} props.shown
 * @param {import("./types").Printed} props.printed
 * @param {string} props.query
 * @param {string} props.scope under which its place is remembered
 * @param {number} props.zoom
 * @param {boolean} props.isSingle
 * @param {import("./types").Spot | null} [props.spot] to bring into view
 * @param {import("./types").Overlay} [props.overlay]
 */
export function Desk({ shown, printed, query, scope, zoom, isSingle, spot, overlay }) {
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(0);
  const isBook = printed.spreads && !isSingle;
  const [key, size] = [`${scope} ${printed.name}`, `${width} ${zoom} ${isBook}`];

  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth(desk.current?.clientWidth ?? 0));
    if (desk.current) observer.observe(desk.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!desk.current) return;
    const [index, share] = recall(key, [-1, 0]);
    const figure = figuresOn(desk.current)[index];
    desk.current.scrollTop = figure ? Math.round(figure.offsetTop + share * figure.offsetHeight) : 0;
    desk.current.scrollLeft = (desk.current.scrollWidth - desk.current.clientWidth) / 2;
  }, [key, size]);

  useEffect(() => {
    const view = desk.current;
    const figure = view && spot && figuresOn(view)[spot.page - 1];
    if (!(view && spot && figure)) return;
    const down = figure.offsetTop + spot.box[1] * figure.offsetHeight - view.scrollTop;
    if (down < 30 || down > view.clientHeight - 90) view.scrollTop += down - view.clientHeight / 4;
  }, [spot]);

  /** @type {number[][]} */
  const spreads = [];
  printed.pages.forEach((_, n) => {
    if (isBook && n > 0 && n % 2 === 0) spreads.at(-1)?.push(n);
    else spreads.push([n]);
  });
  /** @param {number} n */
  const page = (n) =>
    h(Page, {
      key: n,
      id: printed.id ?? "",
      number: n + 1,
      shape: printed.pages[n],
      alt: `${shown.words.page} ${n + 1}`,
      query,
      widths: shown.widths,
      size,
      marked: spot?.page === n + 1 ? spot.box : undefined,
      givesWay: Boolean(spot) && spot?.page !== n + 1,
      overlay,
    });
  return h(
    "section",
    {
      ref: desk,
      id: "desk",
      class: `desk ${isBook ? "book" : ""}`,
      style: { "--zoom": zoom },
      tabindex: 0,
      "aria-label": printed.label,
      onScroll: () => {
        const place = desk.current && placeOn(desk.current);
        if (place) remember(key, place);
      },
    },
    spreads.map(([first, ...rest]) => {
      const { width, height } = printed.pages[first];
      const kind = `spread ${width > height ? "wide" : ""}`;
      return h("div", { key: `${printed.name} ${isBook} ${first}`, class: kind }, [first, ...rest].map(page));
    }),
  );
}
