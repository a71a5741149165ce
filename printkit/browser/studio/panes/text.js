// The book's text, a section at a time.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { tickBox } from "../../viewer/controls.js";
import { useRemembered } from "../../viewer/remembered.js";
import { call } from "../calls.js";
import { Editor, insert } from "../editor.js";
import { Chooser } from "../form/chooser.js";
import { Helpers, PictureSizes, pictureText } from "../helpers.js";
import { withComponents, withoutHead } from "../memo.js";
import { useOpenFile } from "../open-file.js";
import { button, faults, note, optionsOf, typedIn } from "../parts.js";
import { upload } from "../picture-picker.js";
import { allSaved, change, inTurn } from "../saving.js";
import { say } from "../say.js";
import { tidied } from "../tidy.js";
import { useAsked, useWorkshop } from "../use.js";
import { Words } from "./words.js";

const WORDS = "words";

const NOTATION = say(
  "図の書き方：「場所: カード カード」でならべ、「場所 -> 場所: ことば」で矢印。*名前* は目立たせるカード、? はうら向き、> は下につく文です。",
  "In a diagram, “place: card card” lays cards out and “place -> place: words” draws an arrow. *name* is highlighted, ? is face down, and > begins the caption.",
);
const UNFOLDED = { text: "", spans: [] };

/** @param {{name: string, label: string, isBare: boolean}} props */
function OneText({ name, label, isBare }) {
  const workshop = useWorkshop();
  const { value, edit } = useOpenFile({ name });
  const view = useRef(/** @type {import("../../vendor/codemirror.js").EditorView | null} */ (null));
  const timer = useRef(0);
  const [pointed, setPointed] = useState(0);
  const [hasBadges, setHasBadges] = useState(false);
  const isProse = name.endsWith(".md");
  const filled = useAsked("filled", { name }).answer;
  const target = workshop.target?.file === name ? workshop.target : null;

  /** @param {number} line */
  function turnTo(line, wait = 350) {
    clearTimeout(timer.current);
    const look = async () => {
      await allSaved();
      const spot = await call(workshop.query, "printed", { name, line }).catch(() => null);
      if (spot) workshop.show("rulebook", spot);
    };
    if (isProse) timer.current = setTimeout(look, wait);
  }
  useEffect(() => {
    if (!target) turnTo(1, 0);
    return () => clearTimeout(timer.current);
  }, []);
  /** @param {File} file */
  async function onFile(file) {
    const picture = await inTurn(() => upload(workshop.query, file));
    if (picture && view.current) insert(view.current, pictureText(picture), true);
  }
  /** @param {string} pasted */
  function onPaste(pasted) {
    if (workshop.overview.has_model) return tidied(pasted);
    const { text, settings } = withoutHead(pasted, workshop.shown.title);
    for (const each of settings) change(workshop, "set_value", each);
    setHasBadges(settings.length > 0);
    return withComponents(tidied(text));
  }
  /** @param {number} line */
  function onPoint(line) {
    setPointed(line);
    turnTo(line);
  }
  /** @param {string} text */
  function onEdit(text) {
    clearTimeout(timer.current);
    edit({ text });
  }
  if (!(value && filled) || value.problems) return faults(value?.problems ?? []);
  const restore = () => change(workshop, "save_text", { name, text: null, stamp: value.stamp });
  return [
    isProse && h(Helpers, { view }),
    h(Editor, {
      text: value.text,
      label,
      isProse,
      target,
      folds: isBare ? UNFOLDED : filled,
      view,
      onEdit,
      onPoint,
      onFile,
      onPaste,
    }),
    h(PictureSizes, { view, line: pointed }),
    hasBadges &&
      h(
        "p",
        { role: "status", class: "note" },
        say("人数・時間・年れいは、表紙にうつしました。", "Players, time and age have gone to the cover."),
      ),
    /^```(diagram|example)/m.test(value.text) && note(NOTATION),
    h(
      "div",
      { class: "under-editor" },
      isProse &&
        note(
          say(
            "色のついたところは、ルールに合わせて変わります。ダブルクリックすると、自分で書きかえられます。段落は、1行あけて分けます。",
            "What is tinted follows the rules. Double-click it to write it yourself. A blank line starts a paragraph.",
          ),
        ),
      value.stamp &&
        value.is_inherited &&
        button(say("もとの文章にもどす", "Restore the usual text"), restore, "plain"),
    ),
  ];
}

export function Text() {
  const workshop = useWorkshop();
  const { target, lang, overview } = workshop;
  /** @type {{sections: {name: string, label: string, is_own: boolean}[], missing: import("../types").Option[], files: string[]} | null} */
  const texts = useAsked("texts").answer;
  const [remembered, remember] = useRemembered(`text ${overview.folder} ${lang}`, /** @type {string} */ (""));
  const [isBare, setIsBare] = useRemembered("bare text", false);
  const asked = target?.word ? WORDS : target?.file;
  const own = texts?.sections.filter((each) => each.is_own).map((each) => each.name);
  const first = ["play", "story"].map((each) => `${lang}/${each}.md`).find((each) => own?.includes(each));
  const name = asked ?? (remembered || first || texts?.sections[0]?.name || "issue.yaml");
  useEffect(() => void (texts && remember(name)), [name, Boolean(texts)]);
  if (!texts) return null;

  const { sections, missing } = texts;
  const section = sections.find((each) => each.name === name);
  const files = [...new Set([...(isBare ? texts.files : []), ...(section || name === WORDS ? [] : [name])])];
  /** @param {Event} event */
  function onChange(event) {
    remember(typedIn(event));
    workshop.go({});
  }
  /** @param {string} value */
  async function add(value) {
    const title = missing.find((each) => each.value === value)?.label;
    const file = await change(workshop, "add_section", { section: title ? value : "", title: title ?? value });
    if (file) workshop.go({ file, line: 3 });
  }
  return [
    h(
      "div",
      { class: "row" },
      h(
        "select",
        { class: "section", "aria-label": say("書くところ", "Section"), value: name, onChange },
        h(
          "optgroup",
          { label: say("本の章", "The book") },
          optionsOf(sections.map((each) => ({ value: each.name, label: each.label }))),
          h("option", { value: WORDS }, say("短いことば", "Short wordings")),
        ),
        files.length > 0 &&
          h(
            "optgroup",
            { label: say("ファイルを直接", "The files themselves") },
            optionsOf(files.map((each) => ({ value: each, label: each }))),
          ),
      ),
      h(Chooser, { label: say("章を足す", "Add a chapter"), options: missing, takesText: true, onPick: add }),
    ),
    name === WORDS ? h(Words, null) : h(OneText, { key: name, name, label: section?.label ?? name, isBare }),
    h(
      "div",
      { class: "under-editor" },
      tickBox(say("しくみとファイルも見る", "Show the logic and the files"), isBare, setIsBare),
    ),
  ];
}
