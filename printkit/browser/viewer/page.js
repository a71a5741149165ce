// One page. Its old picture stays until the new one is ready, so nothing flickers.

import { h, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";

const [AFTER_THE_MARKED_ONE, AFTER_THOSE_IN_VIEW] = [150, 400];

/**
 * @param {{current: HTMLElement | null}} paper
 * @param {string} rootMargin
 */
function useIsWithin(paper, rootMargin) {
  const [isWithin, setIsWithin] = useState(false);
  useEffect(() => {
    const root = paper.current?.closest(".desk");
    const observer = new IntersectionObserver((seen) => setIsWithin(Boolean(seen.at(-1)?.isIntersecting)), {
      root,
      rootMargin,
    });
    if (paper.current) observer.observe(paper.current);
    return () => observer.disconnect();
  }, []);
  return isWithin;
}

/** @param {number[]} shares */
const percents = (shares) => shares.map((each) => `${100 * each}%`);

/** @param {import("./types").Box} box */
export function boxStyle(box) {
  const [left, top, width, height] = percents(box);
  return { left, top, width, height };
}

/**
 * @param {object} props
 * @param {string} props.id
 * @param {number} props.number
 * @param {import("./types").Shape} props.shape
 * @param {string} props.alt
 * @param {string} props.query
 * @param {number[]} props.widths
 * @param {string} props.size changes when the page's size on screen does
 * @param {import("./types").Box} [props.marked]
 * @param {boolean} props.givesWay another page has the place that is being worked on
 * @param {import("./types").Overlay} [props.overlay]
 */
export function Page({ id, number, shape, alt, query, widths, size, marked, givesWay, overlay }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const wanted = useRef("");
  const [isInView, isNear] = [useIsWithin(holder, "0px"), useIsWithin(holder, "100% 0px")];

  async function load() {
    const pixels = (holder.current?.clientWidth ?? 0) * devicePixelRatio;
    const width = widths.find((each) => each >= pixels) ?? widths.at(-1);
    const source = `/pages/${id}/${number}-${width}.png${query && `?${query}`}`;
    if (wanted.current === source) return;
    wanted.current = source;
    const picture = Object.assign(new Image(), { src: source, alt });
    try {
      await picture.decode();
      if (wanted.current === source) holder.current?.replaceChildren(picture);
    } catch {
      // A newer build has replaced that one, or printkit has stopped.
      if (wanted.current === source) wanted.current = "";
    }
  }

  useLayoutEffect(() => {
    if (isInView && !(givesWay && wanted.current)) load();
    const later = isNear ? setTimeout(load, isInView ? AFTER_THE_MARKED_ONE : AFTER_THOSE_IN_VIEW) : undefined;
    return () => clearTimeout(later);
  }, [id, size, isInView, isNear]);

  /** @param {"bleed" | "trim" | "safe"} name */
  const guide = (name) => {
    const inset = percents(shape[name].map((points, side) => points / (side % 2 ? shape.width : shape.height)));
    return h("div", { class: `guide ${name}`, style: { inset: inset.join(" ") } });
  };
  return h(
    "figure",
    null,
    h(
      "div",
      { class: "paper", style: { aspectRatio: `${shape.width} / ${shape.height}` } },
      h("div", { class: "picture", ref: holder }),
      shape.bleed[0] !== shape.trim[0] && guide("bleed"),
      guide("trim"),
      guide("safe"),
      marked && h("div", { key: String(marked), class: "marked", style: boxStyle(marked) }),
      overlay?.({ id, number, isInView }),
    ),
    h("figcaption", null, number),
  );
}
