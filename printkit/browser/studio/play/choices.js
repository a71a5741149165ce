// Which buttons to show for a choice.

/** @typedef {import("./types").Step} Step */
/** @typedef {import("./types").Picture} Picture */

const MOST_LISTED = 12;

/** @type {(pieces: Picture[], like: Picture) => number} */
const count = (pieces, like) => pieces.filter((each) => each.id === like.id).length;

/**
 * The buttons that follow those already pressed. One with an `option` makes the choice.
 * @param {import("./types").Game["options"]} options
 * @param {string[]} pressed
 */
export function nextSteps(options, pressed) {
  /** @type {Map<string, {step: Step, option: number | null}>} */
  const next = new Map();
  for (const { steps, option } of options) {
    const keys = steps.map((step) => JSON.stringify(step));
    if (!pressed.every((key, n) => key === keys[n])) continue;
    const n = Math.min(pressed.length, steps.length - 1);
    const isLast = n === steps.length - 1;
    next.set(isLast ? String(option) : keys[n], { step: steps[n], option: isLast ? option : null });
  }
  return [...next];
}

/**
 * Many sets of the same few pieces are chosen by picking those pieces. Otherwise there are none to pick.
 * @param {import("./types").Game["options"]} options
 */
export function piecesToPick(options) {
  const sets = options.map(({ steps }) => steps[0].pieces);
  if (
    options.length <= MOST_LISTED ||
    options.some((each) => each.steps.length > 1) ||
    sets.every((each) => each.length < 2)
  )
    return [];
  /** @type {Picture[]} */
  const all = [];
  for (const set of sets.toSorted((a, b) => a.length - b.length))
    for (const piece of set)
      if (count(all, piece) < count(set, piece))
        all.splice(all.findLastIndex((each) => each.id === piece.id) + 1 || all.length, 0, piece);
  return all;
}

/** @param {Picture[]} pieces */
export const asSet = (pieces) => String(pieces.map((each) => each.id).sort());

/**
 * Whether picking more pieces can make one of the options.
 * @param {import("./types").Game["options"]} options
 * @param {Picture[]} picked
 */
export const canGrow = (options, picked) =>
  options.some(({ steps }) => picked.every((each) => count(picked, each) <= count(steps[0].pieces, each)));
