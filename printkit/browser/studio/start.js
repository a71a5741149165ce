// Naming a new issue.

import { h, useState } from "../vendor/preact.js";
import { tickBox } from "../viewer/controls.js";
import { call, problemsOf, queryFor } from "./calls.js";
import { Dialog } from "./dialog.js";
import { addressOf, faults, note, onSubmit, typedIn } from "./parts.js";
import { language, say } from "./say.js";

/** @type {{id: string, icon: import("../viewer/controls.js").IconName, title: string, tagline: string}[]} */
export const TOLD = [
  {
    id: "cards",
    icon: "pieces",
    title: say("オリジナルのカードがあるゲーム", "A game with its own cards"),
    tagline: say(
      "カードは表に書くだけ。Excel からもはりつけられます。",
      "Type the cards into a grid, or paste them from Excel.",
    ),
  },
  {
    id: "plain",
    icon: "text",
    title: say("ことばで説明するゲーム", "A game told in words"),
    tagline: say("体を動かすあそびや、ことばあそびに。", "For word games, and games of skill."),
  },
];

/**
 * @param {object} props
 * @param {{id: string, title: string, tagline: string} & Partial<import("./types").Start>} props.start
 * @param {() => void} props.onClose
 */
export function StartDialog({ start, onClose }) {
  const [title, setTitle] = useState("");
  const [author, setAuthor] = useState(localStorage.getItem("author") ?? "");
  const [hasSample, setHasSample] = useState(false);
  const isTold = TOLD.some((each) => each.id === start.id);
  const [problems, setProblems] = useState(/** @type {import("./types").Problem[] | null} */ ([]));

  async function begin() {
    if (!problems) return;
    setProblems(null);
    try {
      const name = await call(queryFor(), "start", {
        start: isTold && !hasSample ? `bare_${start.id}` : start.id,
        title,
        author,
      });
      localStorage.setItem("author", author);
      location.hash = addressOf(name, language, start.has_model ? "rules" : start.id === "cards" ? "pieces" : "text");
    } catch (error) {
      setProblems(problemsOf(error));
    }
  }
  /**
   * @param {string} label
   * @param {(value: string) => void} set
   * @param {object} more
   */
  const typed = (label, set, more) =>
    h(
      "label",
      { class: "labelled" },
      h("span", null, label),
      h("input", { maxlength: 80, onInput: (/** @type {Event} */ event) => set(typedIn(event)), ...more }),
    );
  return h(
    Dialog,
    { title: start.title, onClose },
    h(
      "div",
      { class: "starting" },
      start.players && h("img", { src: `/cover.png?start=${start.id}&say=${language}`, alt: "" }),
      h(
        "form",
        { onSubmit: onSubmit(begin) },
        h("p", null, start.tagline),
        typed(say("あなたのゲームの名前", "Your game's name"), setTitle, {
          value: title,
          required: true,
          autofocus: true,
        }),
        typed(say("作った人の名前", "Your name"), setAuthor, { value: author }),
        note(say("どちらも、あとで変えられます。", "You can change both later.")),
        isTold && tickBox(say("見本のゲームを入れておく", "Begin with a sample game"), hasSample, setHasSample),
        start.needs_permission &&
          note(
            say(
              "このゲームには原作があります。売るには、原作の作者の許可が必要です。",
              "This is somebody else's game. Selling it needs its authors' permission.",
            ),
          ),
        faults(problems ?? []),
        h("button", { type: "submit", class: "primary", "aria-disabled": !problems }, say("作りはじめる", "Start")),
      ),
    ),
  );
}
