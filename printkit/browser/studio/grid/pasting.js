// A table from a spreadsheet, whose columns the author matches to the grid's.

import { h, useState } from "../../vendor/preact.js";
import { tickBox } from "../../viewer/controls.js";
import { Dialog } from "../dialog.js";
import { button, note, optionsOf, typedIn } from "../parts.js";
import { say } from "../say.js";
import { isForNotes, isOwn, keyOf } from "./cells.js";

/** @typedef {import("./grid.js").Column} Column */

const [NOTES, AS_IT_IS] = ["notes", "own"];
/** @type {Record<string, string>} */
const ROLES = {
  text: say("説明の文", "Its words"),
  value: say("大きく書く数", "Its large number"),
  colour: say("色分け", "Its colour"),
  event: say("すごろくのできごと", "A race's event"),
  letter: say("かるたの頭文字", "A karuta's letter"),
};

/**
 * Each column's key, by its heading. None is given twice, and a number keeps its own heading if there is more to the card.
 * @param {string[]} headings
 * @param {Record<string, string>} known
 * @param {Column[]} columns
 */
export function guessed(headings, known, columns) {
  const keys = headings.map((heading) => keyOf(heading, known));
  const isLast = (/** @type {Column} */ each) => Number(each.key === "value");
  for (const { key, like } of columns.toSorted((a, b) => isLast(a) - isLast(b))) {
    const fits = (/** @type {number} */ n) => !keys[n] && new RegExp(like, "i").test(headings[n].normalize("NFKC"));
    const [first, second] = like && !keys.includes(key) ? [...keys.keys()].filter(fits) : [];
    if (first !== undefined && !(key === "value" && (second || keys.includes("text")))) keys[first] = key;
  }
  return keys;
}

/**
 * A count loses its 枚, and kinds of card that are to be told by colour get one each.
 * @param {string} key
 * @param {string[]} cells
 * @param {string[]} colours
 */
function fit(key, cells, colours) {
  if (key === "count")
    return cells.map((each) => each.normalize("NFKC").replace(/^[×x]?(\d+) ?(枚|まい|個|こ)?$/, "$1"));
  const kinds = [...new Set(cells.filter(Boolean))];
  const isAColour = (/** @type {string} */ cell) =>
    colours.includes(cell) || /^#|色$|^(あか|あお|みどり|黄|白)$/.test(cell);
  if (key !== "colour" || kinds.some(isAColour)) return cells;
  return cells.map((each) => each && colours[kinds.indexOf(each) % colours.length]);
}

/**
 * @param {object} props
 * @param {string[][]} props.cells
 * @param {Record<string, string>} props.known
 * @param {Column[]} props.columns
 * @param {string[]} props.headings the grid's own
 * @param {boolean} props.isADeck
 * @param {(rows: string[][]) => void} props.onReplace
 * @param {() => void} props.onOverlay
 * @param {() => void} props.onClose
 */
export function Pasting({ cells, known, columns, headings, isADeck, onReplace, onOverlay, onClose }) {
  const guesses = guessed(cells[0], known, columns);
  const [hasHeadings, setHasHeadings] = useState(guesses.some(Boolean));
  const [keys, setKeys] = useState(
    cells[0].map((heading, n) =>
      hasHeadings
        ? (guesses[n] ??
          ((headings.includes(heading) && !isForNotes(heading)) || (isADeck && isOwn(heading, known))
            ? AS_IT_IS
            : NOTES))
        : (keyOf(headings[n] ?? "", known) ?? NOTES),
    ),
  );
  const body = cells.slice(Number(hasHeadings));
  const options = [
    ...columns.map((each) => ({ value: each.key, label: ROLES[each.key] ?? each.heading })),
    { value: NOTES, label: say("印刷しない", "Not printed") },
    ...(hasHeadings
      ? [
          {
            value: AS_IT_IS,
            label: isADeck ? say("そのままのせる", "Printed as it is") : say("ルールで使う列", "For the rules to use"),
          },
        ]
      : []),
  ];
  function replace() {
    const top = keys.map((key, n) => {
      if (key === NOTES && hasHeadings && !isForNotes(cells[0][n])) return `${say("メモ", "note")}: ${cells[0][n]}`;
      if (key === NOTES) return `${say("メモ", "note")}${keys.slice(0, n + 1).filter((each) => each === NOTES).length}`;
      const isRight = key === AS_IT_IS || (hasHeadings && keyOf(cells[0][n], known) === key);
      return isRight ? cells[0][n] : (columns.find((each) => each.key === key)?.heading ?? "");
    });
    const order = [...keys.keys()].sort((a, b) => Number(keys[a] === NOTES) - Number(keys[b] === NOTES));
    const colours = Object.values(columns.find((each) => each.key === "colour")?.samples ?? {});
    const fitted = keys.map((key, n) =>
      fit(
        key,
        body.map((row) => row[n]),
        colours,
      ),
    );
    onReplace([order.map((n) => top[n]), ...body.map((_, down) => order.map((n) => fitted[n][down]))]);
  }
  /** @param {number} n */
  const choose = (n) => (/** @type {Event} */ event) => {
    const [key, spare] = [typedIn(event), isADeck && hasHeadings ? AS_IT_IS : NOTES];
    setKeys(keys.map((each, k) => (k === n ? key : each === key && key !== AS_IT_IS && key !== NOTES ? spare : each)));
  };
  const choices = keys.map((value, n) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, hasHeadings ? cells[0][n] : say(`${n + 1}列目`, `Column ${n + 1}`)),
      h(
        "td",
        null,
        h(
          "select",
          { value, onChange: choose(n), "aria-label": say(`${n + 1}列目の使いみち`, `What column ${n + 1} is`) },
          optionsOf(options),
        ),
      ),
      h(
        "td",
        null,
        body
          .slice(0, 3)
          .map((row) => row[n])
          .join(" / "),
      ),
    ),
  );
  return h(
    Dialog,
    { title: say("表をはりつける", "Paste a table"), kind: "wide", onClose },
    note(say("それぞれの列を、何に使うか確かめてください。", "Check what each column is for.")),
    h("div", { class: "pasted" }, h("table", null, h("tbody", null, choices))),
    tickBox(say("1行目は見出し", "The first row is headings"), hasHeadings, setHasHeadings),
    h(
      "div",
      { class: "actions" },
      button(say("選んだところから上書きする", "Write over, from the chosen cell"), onOverlay),
      button(say(`この${body.length}行に入れかえる`, `Replace all with these ${body.length} rows`), replace, "primary"),
    ),
  );
}
