// Icons, and the small controls that the viewer and the studio share.

import { h } from "../vendor/preact.js";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  about: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  rules: "M4 7h7M17 7h3M4 17h2M12 17h8M14 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  look: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M16 8.5v.01",
  text: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3M13 20h7",
  pieces: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  play: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  balance: "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3.5 3.5 0 0 0 6 0zM19 7l-3 7a3.5 3.5 0 0 0 6 0z",
  check: "M12 3a9 9 0 1 0 .01 0M8 12.5l3 3 5-6",
  make: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14C17 4 14 4.5 12 6v14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: PATHS[name] }));

/**
 * It is never disabled outright, which would take the keyboard's focus away.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} act
 */
export const iconButton = (name, label, act, isIdle = false) =>
  h(
    "button",
    {
      type: "button",
      class: "plain round",
      title: label,
      "aria-label": label,
      "aria-disabled": isIdle,
      onClick: () => isIdle || act(),
    },
    icon(name),
  );

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 */
export const tickBox = (label, checked, set) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onChange: () => set(!checked) }), label);
