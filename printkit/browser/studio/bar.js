// The top of an open issue: the way home, undo, and whether all is saved.

import { h, useEffect, useState } from "../vendor/preact.js";
import { icon, iconButton } from "../viewer/controls.js";
import { addressOf, button, languageButton, select } from "./parts.js";
import { change, progress, unsaved } from "./saving.js";
import { say } from "./say.js";
import { useStore } from "./store.js";
import { useWorkshop } from "./use.js";

const EDITIONS = [
  { value: "ja", label: say("日本語", "Japanese") },
  { value: "en", label: say("英語", "English") },
];
const HOME = say("最初のページへ", "To the first page");

/** @param {{issue: string, pane: string, isOnPages: boolean, onTurn: () => void}} props */
export function Bar({ issue, pane, isOnPages, onTurn }) {
  const workshop = useWorkshop();
  const { waiting, saves, isStalled } = useStore(progress);
  const { shown, overview, lang } = workshop;
  const [undone, setUndone] = useState({ words: "", saves: -1 });
  async function undo(again = false) {
    const next = progress.value.saves + progress.value.waiting + 1;
    const what = (await change(workshop, "undo", { again }))?.join(say("・", ", "));
    const words = again
      ? say(`「${what}」をやり直しました`, `Redone: ${what}`)
      : say(`「${what}」をもどしました`, `Undone: ${what}`);
    setUndone({ words, saves: what ? next : -1 });
  }

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const isTyping =
        event.target instanceof Element &&
        event.target.matches("textarea:not(.grid *), input:not([type=checkbox], [type=radio]), [contenteditable]");
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if (key === "s") event.preventDefault(); // It has been saved already.
      if (key !== "z" || isTyping || event.isComposing) return;
      event.preventDefault();
      undo(event.shiftKey);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const isRefused = !waiting && unsaved.of(overview.folder).length > 0;
  function state() {
    if (isStalled)
      return say(
        "まだ保存できていません。printkit をもう一度起動すると、保存されます。",
        "Not saved yet. It will be when printkit is started again.",
      );
    if (waiting) return say("保存しています…", "Saving…");
    if (isRefused) return say("保存できていないものがあります。", "Something could not be saved.");
    return undone.saves === saves ? undone.words : say("保存ずみ", "Saved");
  }
  const isAmiss = isStalled || isRefused;
  return h(
    "header",
    { class: "bar" },
    h(
      "a",
      { href: "#", class: "way-home", title: HOME },
      h("img", { src: "/static/icon.svg", alt: say("スタジオ", "Studio"), width: 32, height: 32 }),
    ),
    h("h1", null, shown.title),
    h("span", { class: `saved ${isAmiss ? "stalled" : ""}`, role: isAmiss ? "alert" : undefined }, state()),
    iconButton("undo", say("もとにもどす", "Undo"), undo, !overview.can.undo),
    iconButton("redo", say("やり直す", "Redo"), () => undo(true), !overview.can.redo),
    select(say("本のことば", "Book in"), lang, EDITIONS, (next) => {
      location.hash = addressOf(issue, next, pane);
    }),
    languageButton(),
    button(
      isOnPages
        ? [icon("text"), say("作業にもどる", "Back to work")]
        : [
            icon("book"),
            shown.errors.length ? say("直すところを見る", "See the errors") : say("ページを見る", "See the pages"),
          ],
      onTurn,
      shown.errors.length ? "turn stalled" : "turn",
    ),
  );
}
