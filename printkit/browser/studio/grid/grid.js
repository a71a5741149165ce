// A grid of cells, worked as a spreadsheet is.

import { h, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { icon } from "../../viewer/controls.js";
import { Chooser } from "../form/chooser.js";
import { button, isConverting, note } from "../parts.js";
import { PicturePicker } from "../picture-picker.js";
import { say } from "../say.js";
import { Cell } from "./cell.js";
import { keyOf, overlaid, pasted, squared } from "./cells.js";

/** @typedef {{key: string, heading: string, help: string, samples: Record<string, string>}} Column */

const ROWS_SHOWN = 100;

/**
 * The way that a key leaves a cell, if it does.
 * @param {KeyboardEvent} event
 */
function moveOf(event) {
  const cell = event.target;
  if (!(cell instanceof HTMLTextAreaElement) || isConverting(event) || event.altKey || event.shiftKey) return null;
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
 * @param {{line?: number | null} | null} props.target
 * @param {((rows: string[][]) => void) | null} props.onEdit none if it can only be read
 */
export function Grid({ table: { lines, known, columns, ...table }, label, target, onEdit }) {
  const rows = squared(table.rows);
  const element = useRef(/** @type {HTMLTableElement | null} */ (null));
  const [at, setAt] = useState({ row: 1, column: 0, takesFocus: false });
  const [picking, setPicking] = useState(/** @type {number[] | null} */ (null));
  const [row, column] = [Math.min(at.row, rows.length - 1), Math.min(at.column, rows[0].length - 1)];
  const first = 1 + Math.floor(Math.max(0, row - 1) / ROWS_SHOWN) * ROWS_SHOWN;
  const keys = rows[0].map((heading) => keyOf(heading, known));
  /** @type {(row: number, column?: number) => void} */
  const goTo = (row, across = column) =>
    setAt({ row: Math.max(0, row), column: Math.max(0, across), takesFocus: true });
  const put = (/** @type {string} */ value, down = row, across = column) =>
    onEdit?.(overlaid(rows, down, across, [[value]]));

  useEffect(
    () =>
      void (
        target?.line &&
        goTo(
          lines.findLastIndex((line) => line <= (target.line ?? 0)),
          0,
        )
      ),
    [target],
  );
  useLayoutEffect(() => {
    const cell = element.current?.querySelector(`[data-at="${row} ${column}"]`);
    if (!(at.takesFocus && cell instanceof HTMLTextAreaElement)) return;
    cell.focus();
    cell.select();
  }, [at]);

  function addRow() {
    onEdit?.(
      rows.toSpliced(
        row + 1,
        0,
        rows[0].map(() => ""),
      ),
    );
    goTo(row + 1, 0);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const move = moveOf(event);
    if (!move) return;
    event.preventDefault();
    if (event.key === "Enter" && row === rows.length - 1 && rows[row].some(Boolean)) addRow();
    else goTo(row + move[0], column + move[1]);
  }
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const cells = pasted(text);
    const hasHeadings =
      cells.length > 1 && cells[0].filter((heading) => keyOf(heading, known)).length > Math.min(1, cells[0].length - 1);
    onEdit?.(hasHeadings ? squared(cells) : overlaid(rows, row, column, cells));
  }
  /** @param {number} down */
  const cellsOf = (down) =>
    rows[down].map((value, across) =>
      h(Cell, {
        ...{ key: across, value, down, across, heading: rows[0][across], kind: keys[across] },
        isCurrent: down === row && across === column,
        onEdit: onEdit && ((/** @type {string} */ typed) => put(typed, down, across)),
        onFocus: () => setAt({ row: down, column: across, takesFocus: false }),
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
          shown.map((down) => h("tr", { key: down }, h("th", { scope: "row" }, down), cellsOf(down))),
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
          ? button(say(`${row}行目を消す`, `Delete row ${row}`), () => onEdit(rows.toSpliced(row, 1)))
          : button(say("この列を消す", "Delete this column"), () =>
              onEdit(rows.map((each) => each.toSpliced(column, 1))),
            ),
        h(Chooser, {
          label: say("列を足す", "Add a column"),
          options: unused,
          takesText: true,
          onPick: (heading) => put(heading, 0, rows[0].length),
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
        row > 0 && Object.values(about?.samples ?? {}).map((each) => button(each, () => put(each), "tab")),
      ),
    picking &&
      h(PicturePicker, { onClose: () => setPicking(null), onPick: (name) => put(name, picking[0], picking[1]) }),
  ];
}
