// A grid of cells, worked as a spreadsheet is.

import { h, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { icon } from "../../viewer/controls.js";
import { call } from "../calls.js";
import { Chooser } from "../form/chooser.js";
import { button, isConverting, note } from "../parts.js";
import { PicturePicker } from "../picture-picker.js";
import { say } from "../say.js";
import { useAsked, useWorkshop } from "../use.js";
import { Cell } from "./cell.js";
import { isOwn, keyOf, overlaid, pasted, squared, withPictures } from "./cells.js";
import { guessed, Pasting } from "./pasting.js";

/** @typedef {{key: string, heading: string, like: string, help: string, samples: Record<string, string>}} Column */

const ROWS_SHOWN = 100;

/**
 * The way that a key leaves a cell, if it does.
 * @param {KeyboardEvent} event
 */
function moveOf(event) {
  const cell = event.target;
  if (!(cell instanceof HTMLTextAreaElement) || isConverting(event) || event.altKey) return null;
  if (event.key === "Tab") return [0, event.shiftKey ? -1 : 1];
  if (event.shiftKey) return null;
  const [before, after] = [cell.value.slice(0, cell.selectionStart), cell.value.slice(cell.selectionEnd)];
  /** @type {Record<string, false | number[]>} */
  const moves = {
    Enter: [1, 0],
    ArrowDown: !after.includes("\n") && [1, 0],
    ArrowUp: !before.includes("\n") && [-1, 0],
    ArrowLeft: !before && [0, -1],
    ArrowRight: !after && [0, 1],
  };
  return moves[event.key];
}

/**
 * @param {object} props
 * @param {{rows: string[][], lines: number[], known: Record<string, string>, columns: Column[]}} props.table
 * @param {string} props.label
 * @param {boolean} props.isADeck
 * @param {import("../types").Target | null} props.target
 * @param {(number | null)[]} props.faulty the lines that have errors
 * @param {((rows: string[][], after: number, by: number) => Promise<string[][] | undefined>) | null} props.renumber
 * @param {((rows: string[][]) => void) | null} props.onEdit none if it can only be read
 * @param {() => void} props.onOwnColumn
 */
export function Grid({ table: { lines, known, columns, ...table }, ...props }) {
  const { label, isADeck, target, faulty, renumber, onEdit, onOwnColumn } = props;
  const { query } = useWorkshop();
  const rows = squared(table.rows);
  const latest = useRef(table.rows);
  latest.current = table.rows;
  const element = useRef(/** @type {HTMLTableElement | null} */ (null));
  const [at, setAt] = useState({ row: 1, column: 0, takesFocus: false });
  const [picking, setPicking] = useState(/** @type {number[] | null} */ (null));
  const [pasting, setPasting] = useState(/** @type {string[][] | null} */ (null));
  /** @type {{name: string, label: string}[]} */
  const pictures = useAsked("pictures").answer ?? [];
  const [row, column] = [Math.min(at.row, rows.length - 1), Math.min(at.column, rows[0].length - 1)];
  const first = 1 + Math.floor(Math.max(0, row - 1) / ROWS_SHOWN) * ROWS_SHOWN;
  const keys = rows[0].map((heading) => keyOf(heading, known));
  const numbered = keys.indexOf("number");
  const numbers = rows.map((each) => Number(each[numbered] || Number.NaN));
  const isSparse = Math.max(...numbers.filter(Boolean)) >= rows.length;
  /** @type {(row: number, column?: number) => void} */
  const goTo = (row, across = column) =>
    setAt({ row: Math.max(0, row), column: Math.max(0, across), takesFocus: true });
  const put = (/** @type {string} */ value, down = row, across = column) =>
    onEdit?.(overlaid(rows, down, across, [[value]]));

  useEffect(() => {
    if (target?.square !== undefined) {
      const down = numbered < 0 ? target.square + 1 : numbers.indexOf(target.square);
      return goTo(down, keys.indexOf("event"));
    }
    if (!target?.line) return;
    const down = Math.max(
      0,
      lines.findLastIndex((line) => line <= (target.line ?? 0)),
    );
    const quoted = target.text?.match(/`([^`]+)`/)?.[1] ?? target.text ?? "";
    if (rows[0].includes(quoted)) goTo(0, rows[0].indexOf(quoted));
    else
      goTo(
        down,
        rows[down]?.findLastIndex((cell) => cell && (cell === quoted || quoted.endsWith(`_${cell}`))),
      );
  }, [target]);
  useLayoutEffect(() => {
    const cell = element.current?.querySelector(`[data-at="${row} ${column}"]`);
    if (!(at.takesFocus && cell instanceof HTMLTextAreaElement)) return;
    cell.focus();
    cell.select();
  }, [at]);

  /** The squares after this one make way, or close up. Where only some have rows, each keeps its number. */
  async function shifted(/** @type {number} */ by) {
    const number = numbers[row];
    if (!renumber || isSparse || !numbers.includes(number + 1)) return rows;
    for (;;) {
      const before = latest.current;
      const others = await renumber(squared(before), number, by);
      if (String(latest.current) === String(before)) return others;
    }
  }
  async function addRow() {
    let [above, number] = [row, numbers[row] + 1];
    while (isSparse && numbers.includes(number)) above = numbers.indexOf(number++);
    const fresh = rows[0].map((_, n) => (n === numbered && number ? String(number) : ""));
    const others = await shifted(1);
    if (others) onEdit?.(others.toSpliced(above + 1, 0, fresh));
    goTo(above + 1, numbered + 1);
  }
  async function dropRow() {
    const others = await shifted(-1);
    if (others) onEdit?.(others.toSpliced(row, 1));
  }
  /** @param {string} sample */
  function putSample(sample) {
    const value = keys[column] === "event" && renumber ? keys.indexOf("value") : -1;
    onEdit?.(overlaid(value < 0 ? rows : overlaid(rows, row, value, [[""]]), row, column, [[sample]]));
  }
  /** @param {string[][]} whole */
  async function replace(whole) {
    const named = whole[0].findIndex((each) => keyOf(each, known) === "name");
    const names = named < 0 ? [] : whole.map((each) => each[named]);
    const likely = await call(query, "likely_pictures", { names }).catch(() => []);
    const heading = columns.find((each) => each.key === "picture")?.heading ?? "";
    setPasting(null);
    onEdit?.(withPictures(whole, known, heading, pictures, likely));
    if (whole[0].some((each) => isOwn(each, known))) onOwnColumn();
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const move = moveOf(event);
    const isLeaving = event.key === "Tab" && move && !(column + move[1] in rows[0]);
    if (!move || isLeaving) return;
    event.preventDefault();
    if (event.key === "Enter" && row === rows.length - 1 && rows[row].some(Boolean)) addRow();
    else goTo(row + move[0], column + move[1]);
  }
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!(onEdit && /[\t\n]/.test(text))) return;
    event.preventDefault();
    const cells = pasted(text);
    const isATable = cells.length > 1 && cells[0].length > 1;
    if (isATable && cells[0].every((heading) => keyOf(heading, known))) replace(squared(cells));
    else if (isATable && ((row <= 1 && !column) || guessed(cells[0], known, columns).filter(Boolean).length > 1))
      setPasting(squared(cells));
    else onEdit?.(overlaid(rows, row, column, cells));
  }
  /** @param {number} down */
  const cellsOf = (down) =>
    rows[down].map((value, across) =>
      h(Cell, {
        ...{ key: across, value, down, across, heading: rows[0][across], kind: keys[across] },
        isCurrent: down === row && across === column,
        onEdit: onEdit && ((/** @type {string} */ typed) => put(typed, down, across)),
        onFocus: () => setAt({ row: down, column: across, takesFocus: false }),
        pictures,
        onChoose: () => setPicking([down, across]),
      }),
    );
  const shown = rows.slice(first, first + ROWS_SHOWN).map((_, n) => first + n);
  const unused = columns
    .filter((each) => !keys.includes(each.key))
    .map((each) => ({ value: each.heading, label: each.heading }));
  const about = columns.find((each) => each.key === keys[column]);
  return [
    h(
      "div",
      { class: "grid" },
      h(
        "table",
        { ref: element, "aria-label": label, onKeyDown, onPaste },
        h("thead", null, h("tr", null, h("td", null), cellsOf(0))),
        h(
          "tbody",
          null,
          shown.map((down) =>
            h(
              "tr",
              { key: down, class: faulty.includes(lines[down]) ? "faulty" : "" },
              numbered < 0 ? h("th", { scope: "row" }, down) : h("td", null),
              cellsOf(down),
            ),
          ),
        ),
      ),
    ),
    h(
      "div",
      { class: "row" },
      first > 1 && button(say(`前の${ROWS_SHOWN}行`, "Earlier rows"), () => goTo(first - ROWS_SHOWN)),
      first + ROWS_SHOWN < rows.length &&
        button(say(`次の${ROWS_SHOWN}行`, "Later rows"), () => goTo(first + ROWS_SHOWN)),
      onEdit && [
        button([icon("plus"), say("下に行を足す", "Add a row below")], addRow),
        row > 0
          ? button(
              numbered < 0 ? say(`${row}行目を消す`, `Delete row ${row}`) : say("この行を消す", "Delete this row"),
              dropRow,
            )
          : button(say("この列を消す", "Delete this column"), () =>
              onEdit(rows.map((each) => each.toSpliced(column, 1))),
            ),
        h(Chooser, {
          label: say("列を足す", "Add a column"),
          options: unused,
          takesText: true,
          onPick: (heading) => {
            put(heading, 0, rows[0].length);
            goTo(1, rows[0].length);
            if (isOwn(heading, known)) onOwnColumn();
          },
        }),
        row > 0 &&
          keys[column] === "picture" &&
          button(say("絵を選ぶ", "Choose a picture"), () => setPicking([row, column])),
      ],
    ),
    onEdit &&
      h(
        "div",
        { class: "row samples" },
        about?.help && note(about.help),
        row > 0 && Object.values(about?.samples ?? {}).map((each) => button(each, () => putSample(each), "tab")),
      ),
    pasting &&
      h(Pasting, {
        ...{ cells: pasting, known, columns, headings: rows[0], isADeck, onReplace: replace },
        onOverlay: () => {
          setPasting(null);
          onEdit?.(overlaid(rows, row, column, pasting));
        },
        onClose: () => setPasting(null),
      }),
    picking &&
      h(PicturePicker, { onClose: () => setPicking(null), onPick: (name) => put(name, picking[0], picking[1]) }),
  ];
}
