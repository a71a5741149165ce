// The buttons over the text, which insert what an author would otherwise have to spell.

import { h, useState } from "../vendor/preact.js";
import { Dialog } from "./dialog.js";
import { insert } from "./editor.js";
import { button, faults, note } from "./parts.js";
import { PicturePicker } from "./picture-picker.js";
import { say } from "./say.js";
import { useAsked, useWorkshop } from "./use.js";

const LISTS = {
  values: [
    say("ルールの数字", "A rule's value"),
    say("ルールを変えると、ここに入れた数もいっしょに変わります。", "It changes when the rule does."),
  ],
  figures: [
    say("図", "Diagram"),
    say("図は、ルールに合わせて自動でできます。", "It is drawn from the rules as they are."),
  ],
  examples: [
    say("例", "Example"),
    say("例は、いまのルールで確かめてからのります。", "It is checked against the rules before it is printed."),
  ],
};

/** @param {string} name */
export const pictureText = (name) => `{{ picture(${JSON.stringify(name)}, width="${name.includes(".") ? 70 : 30}%") }}`;

const SIZES = { 30: say("小", "Small"), 50: say("中", "Medium"), 70: say("大", "Large"), 100: say("いっぱい", "Full") };

/**
 * Shown while the cursor is on a picture's line.
 * @param {{view: {current: import("../vendor/codemirror.js").EditorView | null}, line: number}} props
 */
export function PictureSizes({ view, line }) {
  const text = view.current?.state.doc;
  const here = text && line > 0 && line <= text.lines ? text.line(line) : null;
  const found = here?.text.match(/(?<=picture\(.*width=")\d+(?=%")/);
  if (!(here && found)) return null;
  const from = here.from + (found.index ?? 0);
  const sizes = Object.entries(SIZES).map(([size, label]) => {
    const onClick = () => view.current?.dispatch({ changes: { from, to: from + found[0].length, insert: size } });
    return h("button", { type: "button", class: "tab", "aria-pressed": size === found[0], onClick }, label);
  });
  return h("div", { class: "row" }, note(say("絵の大きさ", "Picture size")), sizes);
}

/** @param {{list: keyof typeof LISTS, onPick: (text: string) => void, onClose: () => void}} props */
function InsertList({ list, onPick, onClose }) {
  const { answer, problems } = useAsked("inserts");
  /** @type {{label: string, text: string, value: string}[] | undefined} */
  const found = answer?.[list];
  const pick = (/** @type {string} */ text) => () => {
    onClose();
    onPick(text);
  };
  return h(
    Dialog,
    { title: LISTS[list][0], onClose },
    note(
      found?.length === 0
        ? say("このゲームには、入れられるものがまだありません。", "This game has none to insert yet.")
        : LISTS[list][1],
    ),
    faults(problems),
    h(
      "ul",
      { class: "inserts" },
      found?.map(({ label, text, value }) =>
        h("li", { key: text }, button([h("span", null, label), h("strong", null, value)], pick(text), "plain")),
      ),
    ),
  );
}

/** @param {{view: {current: import("../vendor/codemirror.js").EditorView | null}}} props */
export function Helpers({ view }) {
  const { lang } = useWorkshop();
  const [open, setOpen] = useState(/** @type {keyof typeof LISTS | "picture" | null} */ (null));
  const put = (/** @type {string} */ text, isBlock = true) => view.current && insert(view.current, text, isBlock);
  /** @type {(ja: string, en: string) => string} */
  const inBook = (ja, en) => (lang === "ja" ? ja : en);
  function embolden() {
    const { from = 0, to = 0 } = view.current?.state.selection.main ?? {};
    put(`**${view.current?.state.sliceDoc(from, to) || inBook("大事なことば", "key words")}**`, false);
  }
  /** A line goes from text to a heading, to a chapter's heading, and back. */
  function head() {
    const line = view.current?.state.doc.lineAt(view.current.state.selection.main.from);
    if (!line?.text.trim()) return put(`## ${inBook("見出し", "A heading")}`);
    const [old, hashes] = line.text.match(/^(#*)[ 　]*/) ?? [""];
    const insert = { "": "## ", "##": "# " }[hashes ?? ""] ?? "";
    view.current?.dispatch({ changes: { from: line.from, to: line.from + old.length, insert } });
    view.current?.focus();
  }
  const onClose = () => setOpen(null);
  /** @type {(kind: string, words: string) => string} */
  const panel = (kind, words) => `{% call ${kind} %}\n${words}\n{% endcall %}`;
  return h(
    "div",
    { class: "helpers", role: "group", "aria-label": say("文章に入れる", "Insert") },
    button(LISTS.values[0], () => setOpen("values")),
    button(say("絵・写真", "Picture"), () => setOpen("picture")),
    button(LISTS.figures[0], () => setOpen("figures")),
    button(LISTS.examples[0], () => setOpen("examples")),
    button(say("見出し", "Heading"), head, "plain"),
    button(say("太字", "Bold"), embolden, "plain"),
    button(
      say("ふきだし", "Tip"),
      () => put(panel("tip()", inBook("ここにコツを書きます。", "Write a tip here."))),
      "plain",
    ),
    button(
      "Q&A",
      () =>
        put(
          panel(
            `question("${inBook("こんなときは？", "What if…?")}")`,
            inBook("ここに答えを書きます。", "Write the answer here."),
          ),
        ),
      "plain",
    ),
    open === "picture" && h(PicturePicker, { onClose, onPick: (name) => put(pictureText(name)) }),
    open &&
      open !== "picture" &&
      h(InsertList, { list: open, onClose, onPick: (text) => put(text, open !== "values") }),
  );
}
