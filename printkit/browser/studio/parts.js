// Small things that many panes are made of.

import { h } from "../vendor/preact.js";
import { problemList } from "../viewer/problems.js";
import { change } from "./saving.js";
import { say, switchLanguage } from "./say.js";

/** @typedef {import("./types").Child} Child */

export const BOTS = [
  { value: "greedy", label: say("ふつう", "Sensible") },
  { value: "random", label: say("でたらめ", "At random") },
  { value: "search", label: say("よく考える（おそい）", "Thoughtful (slow)") },
];

/**
 * @param {Child} label
 * @param {() => unknown} onClick
 */
export const button = (label, onClick, kind = "") =>
  h("button", { type: "button", class: kind, onClick: () => onClick() }, label);

/** @param {{value: string | number, label: string}[]} options */
export const optionsOf = (options) =>
  options.map(({ value, label }) => h("option", { key: value, value: String(value) }, label));

/**
 * @param {string} label
 * @param {string | number} value
 * @param {{value: string | number, label: string}[]} options
 * @param {(value: string) => void} set
 */
export const select = (label, value, options, set) =>
  h(
    "label",
    { class: "labelled" },
    h("span", null, label),
    h(
      "select",
      { value: String(value), onChange: (/** @type {Event} */ event) => set(typedIn(event)) },
      optionsOf(options),
    ),
  );

/**
 * @param {number[]} allowed
 * @param {number} players
 * @param {(players: number) => void} set
 */
export const playerCount = (allowed, players, set) =>
  select(
    say("人数", "Players"),
    players,
    allowed.map((value) => ({ value, label: say(`${value}人`, `${value}`) })),
    (value) => set(Number(value)),
  );

/** @param {Event} event */
export const typedIn = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/**
 * The Enter that ends a conversion is the input method's. Safari sends it after the end, as key 229.
 * @param {KeyboardEvent} event
 */
export const isConverting = (event) => event.isComposing || event.keyCode === 229;

/** @param {() => unknown} act */
export const onSubmit = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const card = (title, ...children) => h("section", { class: "card" }, h("h3", null, title), ...children);

/** @param {Child} words */
export const note = (words) => h("p", { class: "note" }, words);

/**
 * @param {import("./types").Problem[]} problems
 * @param {Parameters<typeof problemList>[1]} [place]
 */
export const faults = (problems, place) =>
  problems.length > 0 && h("div", { class: "faults box" }, problemList(problems, place));

export const languageButton = () =>
  h(
    "button",
    { type: "button", class: "plain", lang: say("en", "ja"), onClick: switchLanguage },
    say("English", "日本語"),
  );

/**
 * @param {string} issue
 * @param {string} lang
 * @param {string} pane
 */
export const addressOf = (issue, lang, pane) => `#${new URLSearchParams({ issue, lang, pane })}`;

/**
 * From a finding to the place where it is mended.
 * @param {import("./types").Workshop} workshop
 */
export const placeButton = (workshop) => (/** @type {import("./types").Problem} */ problem) => {
  const { file, line, place, cause_as_typed } = problem;
  const onClick = () => workshop.goToSource(file ?? "", line, cause_as_typed);
  const typed = problem.code === "typed_number" && file?.endsWith(".md") && cause_as_typed?.match(/`([^`]+)`/)?.[1];
  const keep = () => change(workshop, "keep_number", { file, line, typed });
  return (
    file &&
    h(
      "span",
      { class: "go" },
      h("button", { type: "button", title: place, onClick }, say("ここを直す", "Go there")),
      typed && button(say("この数でよい", "It is meant"), keep, "plain"),
      problem.stamps &&
        button(say("確かめた", "Confirm"), () => change(workshop, "restamp", { file, ...problem.stamps }), "plain"),
    )
  );
};
