// The turns so far, and those that have gone into the book.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { call } from "../calls.js";
import { Dialog } from "../dialog.js";
import { button, card, note, onSubmit, typedIn } from "../parts.js";
import { change } from "../saving.js";
import { say } from "../say.js";
import { useAsked, useWorkshop } from "../use.js";

/** @param {string} words */
export const withSuits = (words) =>
  words.split(/([♥♦])/).map((part, n) => (n % 2 ? h("span", { class: "red-suit" }, part) : part));

/** @param {{game: import("./types").Game}} props */
export function Told({ game }) {
  const workshop = useWorkshop();
  const [saving, setSaving] = useState(/** @type {import("./types").Turn | null} */ (null));
  const [title, setTitle] = useState("");
  async function save() {
    const given = { moment: game.moment, turn: saving?.turn, title };
    setSaving(null);
    setTitle("");
    const place = await change(workshop, "save_turn", given);
    const spot = place && (await call(workshop.query, "printed", place).catch(() => null));
    if (spot) workshop.show("rulebook", spot);
  }
  const turns = game.told
    .toReversed()
    .map((each) =>
      h(
        "li",
        { key: each.turn, value: each.turn + 1 },
        h("span", null, withSuits(each.words)),
        each.can_save && game.is_current && button(say("本にのせる", "Add to the book"), () => setSaving(each)),
      ),
    );
  return [
    turns.length > 0 && card(say("これまでの番", "The turns so far"), h("ol", { class: "told", tabindex: 0 }, turns)),
    saving &&
      h(
        Dialog,
        { title: say("この番を、例として本にのせる", "Add this turn to the book"), onClose: () => setSaving(null) },
        h(
          "form",
          { class: "naming", onSubmit: onSubmit(save) },
          h("p", null, saving.words),
          h(
            "label",
            { class: "labelled" },
            h("span", null, say("見出し（なくてもかまいません）", "Heading (optional)")),
            h("input", { value: title, maxlength: 40, onInput: (event) => setTitle(typedIn(event)) }),
          ),
          h("div", { class: "actions" }, h("button", { class: "primary" }, say("のせる", "Add"))),
        ),
      ),
  ];
}

export function SavedTurns() {
  const workshop = useWorkshop();
  /** @type {{name: string, title: string, is_outgrown: boolean}[] | null} */
  const saved = useAsked("saved_turns").answer;
  const sought = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    sought.current?.scrollIntoView({ block: "center" });
    sought.current?.focus({ preventScroll: true });
  }, [workshop.target, Boolean(saved)]);
  if (!saved?.length) return null;
  const rows = saved.map(({ name, title, is_outgrown }) =>
    h(
      "li",
      name === workshop.target?.turn ? { key: name, ref: sought, class: "sought", tabindex: -1 } : { key: name },
      h(
        "span",
        null,
        title,
        is_outgrown &&
          note(
            say(
              "いまのルールでは起こらないので、のっていません。",
              "Today's rules do not allow it, so it is left out.",
            ),
          ),
      ),
      button(say("消す", "Delete"), () => change(workshop, "drop_turn", { name })),
    ),
  );
  return card(say("本にのせた例", "In the book"), h("ol", { class: "told" }, rows));
}
