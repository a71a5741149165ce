// A template as it is printed: what is filled in shows as its words, and its logic is folded away and kept.

import { Decoration, EditorState, EditorView, StateEffect, StateField, WidgetType } from "../vendor/codemirror.js";

/** @typedef {{from: number, to: number, words: string, prose?: string}} Span */

/**
 * At a double click, sentences become the author's own words, and anything else shows what it is made from.
 * @param {EditorView} view
 * @param {HTMLElement} chip
 * @param {MouseEvent} event
 */
function press(view, chip, event) {
  const at = view.posAtDOM(chip);
  const span = folded(view.state).findLast((each) => each.words === chip.textContent && each.from <= at);
  if (!span) return;
  const { from, to, prose } = span;
  event.preventDefault();
  if (event.detail < 2) view.dispatch({ selection: { anchor: to }, userEvent: "select" });
  else if (prose) {
    const changes = view.state.changes({ from, to, insert: prose });
    const watch = { from: from + prose.indexOf("{{"), to: from + prose.length, words: "" };
    const others = view.state.update({ changes }).state.field(spans);
    const all = [...others.filter((each) => each.from !== from), watch].sort((a, b) => a.from - b.from);
    view.dispatch({ changes, selection: { anchor: from }, effects: fold.of(all) });
  } else view.dispatch({ selection: { anchor: from + 3 } });
  view.focus();
}

class Chip extends WidgetType {
  /** @param {string} words */
  constructor(words) {
    super();
    this.words = words;
  }

  /** @param {Chip} other */
  eq(other) {
    return other.words === this.words;
  }

  /** @param {EditorView} view */
  toDOM(view) {
    const chip = Object.assign(document.createElement("span"), { className: "filled", textContent: this.words });
    chip.addEventListener("mousedown", (event) => press(view, chip, event));
    return chip;
  }
}

/** @type {import("@codemirror/state").StateEffectType<Span[]>} */
export const fold = StateEffect.define();

const spans = StateField.define({
  create: () => /** @type {Span[]} */ ([]),
  update(old, change) {
    const moved = old
      .map((each) => ({ ...each, from: change.changes.mapPos(each.from, 1), to: change.changes.mapPos(each.to, -1) }))
      .filter((each) => each.from < each.to);
    return change.effects.find((each) => each.is(fold))?.value ?? moved;
  },
});

/**
 * The one that the cursor is inside is being edited.
 * @param {EditorState} state
 * @returns {Span[]}
 */
function folded(state) {
  const { head } = state.selection.main;
  return state.field(spans).filter((/** @type {Span} */ each) => !(each.from < head && head < each.to));
}

/** @param {EditorState} state */
const decorations = (state) =>
  Decoration.set(
    folded(state).map(({ from, to, words }) =>
      Decoration.replace(words ? { widget: new Chip(words) } : {}).range(from, to),
    ),
  );

/**
 * A range without the logic that is hidden in it.
 * @param {EditorState} state
 * @param {number} from
 * @param {number} to
 */
function seenParts(state, from, to) {
  const hidden = folded(state).filter((each) => !each.words && from <= each.from && each.to <= to);
  const edges = [from, ...hidden.flatMap((each) => [each.from, each.to]), to];
  return edges.flatMap((edge, n) => (n % 2 ? [] : [{ from: edge, to: edges[n + 1] }]));
}

/** @param {import("@codemirror/state").Transaction} change */
function sparingLogic(change) {
  const kind = ["input", "delete"].find((each) => change.isUserEvent(each));
  /** @type {{from: number, to: number, insert?: import("@codemirror/state").Text}[][]} */
  const edits = [];
  change.changes.iterChanges((from, to, _from, _to, insert) => {
    const parts = seenParts(change.startState, from, to);
    const first = parts.find((each) => each.from < each.to) ?? parts[0];
    edits.push(parts.map((each) => (each === first ? { ...each, insert } : each)));
  });
  if (!kind || edits.every((each) => each.length === 1)) return change;
  const { from, insert } = edits[0].find((each) => each.insert) ?? edits[0][0];
  return { changes: edits.flat(), selection: { anchor: from + (insert?.length ?? 0) }, userEvent: kind };
}

/**
 * Where the cursor can stand for that place, without opening a fold.
 * @param {EditorState} state
 * @param {number} at
 */
export const outsideFolds = (state, at) =>
  state.field(spans).find((/** @type {Span} */ each) => each.from < at && at < each.to)?.from ?? at;

export const folding = [
  spans,
  EditorView.decorations.compute([spans, "selection"], decorations),
  EditorView.atomicRanges.of((view) => decorations(view.state)),
  EditorState.transactionFilter.of(sparingLogic),
  EditorView.clipboardOutputFilter.of((text, state) => {
    const { from, to } = state.selection.main;
    const parts = seenParts(state, from, to).map((each) => state.sliceDoc(each.from, each.to));
    return from < to ? parts.join("") : text;
  }),
];
