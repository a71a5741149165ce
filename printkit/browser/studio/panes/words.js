// Short wordings: labels, captions and names that many pages share.

import { h, useEffect, useId, useRef } from "../../vendor/preact.js";
import { iconButton } from "../../viewer/controls.js";
import { useTyping } from "../form/typing.js";
import { faults, note } from "../parts.js";
import { change, setTyped } from "../saving.js";
import { say } from "../say.js";
import { useAsked, useWorkshop } from "../use.js";

/** @typedef {{key: string, label: string, value: string, is_own: boolean}} Wording */

/** @param {{word: Wording}} props */
function Word({ word }) {
  const [workshop, id] = [useWorkshop(), useId()];
  const { key, label, value, is_own } = word;
  const saved = useRef(value);
  useEffect(() => {
    saved.current = value;
  }, [word]);
  const typing = useTyping(value, word, (typed) => {
    setTyped(workshop, "set_word", { key, value: typed, was: saved.current });
    saved.current = typed;
  });
  useEffect(() => void (workshop.target?.word === key && document.getElementById(id)?.focus()), [workshop.target]);
  const reset = () => change(workshop, "set_word", { key, value: null });
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h("div", { class: "control" }, h("textarea", { id, rows: 1, ...typing })),
    value.includes("{%") &&
      h(
        "p",
        { class: "help" },
        say("この文は、ルールに合わせて自動で作られます。", "This sentence is put together from the rules."),
      ),
    h(
      "span",
      { class: "field-tools" },
      is_own && iconButton("undo", say("もとのことばにもどす", "Restore the usual words"), reset),
    ),
  );
}

export function Words() {
  const { answer, problems } = useAsked("words", { also: useWorkshop().target?.word ?? "" });
  return [
    note(
      say(
        "ページのラベルや説明をクリックすると、そのことばをここで書きかえられます。{{ }} の中は、そのまま残してください。",
        "Click a label or a caption on a page to reword it here. Leave what is inside {{ }} as it is.",
      ),
    ),
    faults(problems),
    answer?.length > 0 &&
      h(
        "div",
        { class: "card" },
        answer.map((/** @type {Wording} */ word) => h(Word, { key: word.key, word })),
      ),
  ];
}
