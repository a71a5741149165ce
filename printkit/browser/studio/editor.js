// The text editor: CodeMirror, with what printkit fills in tinted.

import {
  Decoration,
  EditorState,
  EditorView,
  highlightActiveLine,
  history,
  historyKeymap,
  keymap,
  lineNumbers,
  MatchDecorator,
  standardKeymap,
  ViewPlugin,
} from "../vendor/codemirror.js";
import { h, useEffect, useLayoutEffect, useRef } from "../vendor/preact.js";
import { fold, folding, outsideFolds } from "./folding.js";

/** @type {[RegExp, string][]} */
const TINTS = [
  [/\{\{.*?\}\}/g, "value"],
  [/\{%.*?%\}|\{#.*?#\}|^```.*/g, "directive"],
  [/^#{1,3} .*|\*\*[^*]+\*\*/g, "strong"],
  [/《[^《》]*》/g, "ruby"],
];

/** @param {[RegExp, string]} tint */
function tinted([regexp, name]) {
  const matcher = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: `tint-${name}` }) });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}

/**
 * The least change that makes one text the other, so that the cursor stays where it is.
 * @param {string} old
 * @param {string} text
 */
function difference(old, text) {
  let [from, end] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (end < most - from && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: text.slice(from, text.length - end) };
}

/**
 * `isBlock` puts it in a paragraph of its own, after the cursor's line.
 * @param {EditorView} view
 * @param {string} text
 */
export function insert(view, text, isBlock = false) {
  const { from, to } = view.state.selection.main;
  const line = view.state.doc.lineAt(to);
  const changes = isBlock
    ? { from: line.to, insert: `${line.text ? "\n\n" : "\n"}${text}\n` }
    : { from, to, insert: text };
  view.dispatch({
    changes,
    selection: { anchor: changes.from + changes.insert.length },
    scrollIntoView: true,
    userEvent: "select",
  });
  setTimeout(() => view.focus()); // After a dialog has given the focus back.
}

/**
 * @param {object} props
 * @param {string} props.text
 * @param {string} props.label
 * @param {boolean} props.isProse
 * @param {import("./types").Target | null} props.target
 * @param {{text: string, spans: import("./folding.js").Span[] | null}} props.folds
 * @param {{current: EditorView | null}} props.view
 * @param {(text: string) => void} props.onEdit
 * @param {(line: number) => void} props.onPoint
 * @param {(file: File) => void} props.onFile
 * @param {(text: string) => string} props.onPaste gives what is to be put in
 */
export function Editor({ text, label, isProse, target, folds, view, ...handlers }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const now = useRef({ ...handlers, told: text }).current;
  Object.assign(now, handlers);

  useLayoutEffect(() => {
    /** What is still being converted is not yet the author's text. */
    function tell() {
      const typed = editor.state.doc.toString();
      if (editor.compositionStarted || typed === now.told) return;
      now.told = typed;
      now.onEdit(typed);
    }
    /** @param {DataTransfer | null} data */
    function takeFile(data) {
      const file = data?.types.includes("text/plain") ? undefined : data?.files[0];
      if (file) now.onFile(file);
      return Boolean(file);
    }
    /** @type {import("@codemirror/state").Extension} */
    const extensions = [
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      highlightActiveLine(),
      folding,
      isProse ? EditorView.clipboardInputFilter.of((pasted) => now.onPaste(pasted)) : [],
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      isProse ? TINTS.map(tinted) : lineNumbers(),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) tell();
        const line = update.state.doc.lineAt(update.state.selection.main.head).number;
        if (update.transactions.some((each) => each.isUserEvent("select"))) now.onPoint(line);
      }),
      EditorView.domEventHandlers({
        drop: (event) => takeFile(event.dataTransfer),
        paste: (event) => takeFile(event.clipboardData),
      }),
      EditorView.domEventObservers({
        compositionend: () => void setTimeout(tell, 30),
        blur: () => void setTimeout(tell, 30),
      }),
    ];
    const state = EditorState.create({ doc: text, extensions, selection: { anchor: text.length } });
    const editor = new EditorView({ state, parent: holder.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || text === now.told) return;
    now.told = text;
    editor.dispatch({ changes: difference(editor.state.doc.toString(), text) });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!(editor && folds.spans) || editor.composing || (folds.spans.length && folds.text !== now.told)) return;
    const { head } = editor.state.selection.main;
    const wasOpen = outsideFolds(editor.state, head) !== head || editor.hasFocus;
    editor.dispatch({ effects: fold.of(folds.spans) });
    if (!wasOpen) editor.dispatch({ selection: { anchor: outsideFolds(editor.state, head) } });
  }, [folds]);

  useEffect(() => {
    const editor = view.current;
    if (!(editor && target)) return;
    if (!folds.spans) editor.dispatch({ effects: fold.of([]) }); // The fault may be in what is folded.
    const line = editor.state.doc.line(Math.min(target.line ?? 1, editor.state.doc.lines));
    const quoted = target.text?.match(/`([^`]+)`/)?.[1];
    const sought = quoted ?? target.text?.slice(0, 4);
    const found = sought ? line.text.indexOf(sought) : -1;
    const anchor = outsideFolds(editor.state, found < 0 ? line.to : line.from + found);
    const length = quoted && anchor === line.from + found ? (quoted.match(/^\d+/)?.[0] ?? quoted).length : 0;
    editor.dispatch({
      selection: { anchor, head: anchor + length },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    editor.focus();
  }, [target]);

  return h("div", { class: `editor ${isProse ? "" : "code"}`, ref: holder });
}
