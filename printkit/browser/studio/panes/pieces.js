// Cards, tokens and squares.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { Form } from "../form/form.js";
import { Grid } from "../grid/grid.js";
import { useOpenFile } from "../open-file.js";
import { button, faults, note, placeButton } from "../parts.js";
import { change } from "../saving.js";
import { say } from "../say.js";
import { useAsked, useWorkshop } from "../use.js";
import { PIECES_KEYS } from "./settings.js";

/** @typedef {{path: import("../types").Path, label: string, document: string}} Listed */

/** @param {Listed} props */
function OneTable({ path, label, document }) {
  const workshop = useWorkshop();
  const { value, edit } = useOpenFile({ path });
  useEffect(() => void (workshop.target?.line || workshop.show(document)), []);
  if (!value || value.problems) return faults(value?.problems ?? [], placeButton(workshop));
  const target = String(workshop.target?.table) === String(path) ? workshop.target : null;
  const faulty = workshop.shown.errors.filter((each) => each.file?.endsWith(value.source)).map((each) => each.line);
  /** @type {(rows: string[][], after: number, by: number) => Promise<string[][] | undefined>} */
  const renumber = (rows, after, by) => change(workshop, "shift_squares", { path, rows, after, by });
  return [
    value.file
      ? note(
          say(
            "Excel の表は、見出しの行ごとコピーして、ここにはりつけられます。",
            "Copy a table from Excel, headings and all, and paste it here.",
          ),
        )
      : h(
          "div",
          { class: "row" },
          note(
            say(
              `この表は ${value.source} にあります。写しを作ると、ここで書きかえられます。`,
              `These rows are in ${value.source}. To edit them here, make a copy.`,
            ),
          ),
          button(say("写しを作って書きかえる", "Edit a copy"), () => change(workshop, "adopt", { path }), "primary"),
        ),
    h(Grid, {
      table: value,
      label,
      isADeck: path[0] === "decks",
      onOwnColumn: () => change(workshop, "print_every_column", { path }),
      target,
      faulty,
      renumber: path[0] === "rules" ? renumber : null,
      onEdit: value.file ? (rows) => edit({ rows }) : null,
    }),
  ];
}

export function Pieces() {
  const { target, go } = useWorkshop();
  /** @type {Listed[] | null} */
  const tables = useAsked("tables").answer;
  const [chosen, setChosen] = useState("");
  const open = tables?.find((each) => String(each.path) === String(target?.table ?? chosen)) ?? tables?.[0];
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  // The grid follows the set that is being worked on, and is brought into view when it is asked for.
  useEffect(() => {
    const place = String((target?.table ?? target?.setting)?.slice(0, 2));
    const meant = tables?.find((each) => String(each.path.slice(0, 2)) === place);
    if (meant) setChosen(String(meant.path));
  }, [target, tables?.length]);
  useEffect(() => void (target?.table && top.current?.closest(".pane")?.scrollTo(0, 0)), [target]);
  const choose = (/** @type {Listed} */ each) => () => {
    setChosen(String(each.path));
    go({});
  };
  return [
    tables &&
      tables.length > 1 &&
      h(
        "div",
        { class: "row" },
        tables.map((each) =>
          h(
            "button",
            { type: "button", class: "tab", "aria-pressed": each === open, onClick: choose(each) },
            each.label,
          ),
        ),
      ),
    open && h(OneTable, { key: String(open.path), ...open }),
    tables?.length === 0 &&
      note(
        say(
          "このゲームには、オリジナルのカードやコマがまだありません。下から足せます。",
          "This game has no cards or tokens of its own yet. Add some below.",
        ),
      ),
    h("div", { ref: top }, h(Form, { keys: PIECES_KEYS })),
  ];
}
