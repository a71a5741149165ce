// The table, and what the author can do at it.

import { h, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { button, note } from "../parts.js";
import { say } from "../say.js";
import { useWorkshop } from "../use.js";
import { asSet, canGrow, nextSteps, piecesToPick } from "./choices.js";
import { withSuits } from "./told.js";

/** @type {Record<string, string>} */
const PRESSES = {
  roll: say("サイコロをふる", "Roll"),
  draw: say("引く", "Draw"),
  shuffle: say("カードをまぜて、進める", "Shuffle and go on"),
  go: say("自分の番をする", "Take your turn"),
  watch: say("続きを見る", "Watch on"),
};

/**
 * @param {import("../types").Box} box
 * @param {import("./types").Picture} picture
 */
function placed(box, { width, height }) {
  const [left, top, right, bottom] = box.map((at, k) => (100 * at) / (k % 2 ? height : width));
  return { left: `${left}%`, top: `${top}%`, width: `${right - left}%`, height: `${bottom - top}%` };
}

/**
 * What to do next, while the pieces that are picked make no option.
 * @param {import("./types").Game} game
 * @param {import("./types").Picture[]} picked
 */
function hint({ options }, picked) {
  if (!picked.length)
    return say("おして選びます。まとめて選ぶこともできます。", "Press to pick one, or several together.");
  return canGrow(options, picked)
    ? say("組になるように、続けて選んでください。", "Pick the rest of the set.")
    : say("この組み合わせは選べません。", "Those do not go together.");
}

/** @param {{game: import("./types").Game, isBusy: boolean, onMove: (option: number) => void, onUndo: () => void}} props */
export function Table({ game, isBusy, onMove, onUndo }) {
  const { query } = useWorkshop();
  const fresh = { moment: game.moment, pressed: /** @type {string[]} */ ([]), picked: /** @type {number[]} */ ([]) };
  const [way, setWay] = useState(fresh);
  const { pressed, picked } = way.moment === game.moment ? way : fresh;
  const whole = useRef(/** @type {HTMLElement | null} */ (null));

  // The button that was pressed has gone, so the keyboard goes on from the next.
  useLayoutEffect(() => {
    whole.current?.querySelector(".lately")?.scrollTo(0, 1e4);
    if (document.activeElement !== document.body) return;
    const first = whole.current?.querySelector(".move") ?? whole.current?.querySelector(".question");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }, [game.moment, pressed.length]);

  // Where the choices lie under the table, they are kept in sight, and so is the hand just above them.
  useLayoutEffect(() => {
    const [cloth, asking] = whole.current?.children ?? [];
    const isUnder = asking.getBoundingClientRect().top > cloth.getBoundingClientRect().top;
    if (isUnder) asking.scrollIntoView({ block: "nearest" });
  }, [game.moment, pressed.length, picked.length]);

  /** @param {import("./types").Picture} picture */
  const image = (picture) =>
    h("img", {
      src: `/play.png?${query}&id=${picture.id}&edition=${game.edition}`,
      alt: picture.alt,
      style: { "--width": picture.width, "--shape": picture.width / picture.height },
    });
  /** @param {ReturnType<typeof nextSteps>[0]} next */
  const press = ([key, { option }]) => ({
    key: game.moment + key,
    type: "button",
    onClick: () => (option === null ? setWay({ ...fresh, pressed: [...pressed, key] }) : onMove(option)),
  });
  const steps = nextSteps(game.options, pressed);

  const inHand = game.scenes.flatMap(({ held }) => held.map(({ piece }) => piece));
  const toPick = piecesToPick(game.options).toSorted((a, b) => inHand.indexOf(a.id) - inHand.indexOf(b.id));
  /** @param {number} n */
  const pick = (n) =>
    setWay({ ...fresh, picked: picked.includes(n) ? picked.filter((each) => each !== n) : [...picked, n] });
  /** What a card in the hand does when it is touched, as its button would. @param {string} id */
  function touching(id) {
    const n = toPick.findIndex((each) => each.id === id);
    const [only, ...more] = steps.filter(([, { step }]) => asSet(step.pieces) === id);
    return n >= 0 ? () => pick(n) : only && !more.length && press(only).onClick;
  }

  const scenes = game.scenes.map(({ heading, picture, dice, held }, n) => {
    const cells = steps.map((next) => {
      const { cell, label } = next[1].step;
      const props = { ...press(next), class: "move cell", "aria-label": label };
      return cell?.scene === n && h("button", { ...props, style: placed(cell.box, picture) });
    });
    const cards = held.map(({ piece, box }) =>
      h("span", {
        class: touching(piece) ? "cell live" : "cell",
        style: placed(box, picture),
        onClick: touching(piece) || null,
      }),
    );
    const style = { "--width": picture.width, "--shape": picture.width / picture.height };
    return h(
      "figure",
      { key: n },
      heading && h("figcaption", null, heading),
      h("div", { style }, image(picture), cells, cards),
      h("span", { class: "dice" }, dice.map(image)),
    );
  });
  const picks = toPick.map((piece, n) => {
    const props = { key: game.moment + n, type: "button", class: "move piece", "aria-pressed": picked.includes(n) };
    return h("button", { ...props, onClick: () => pick(n) }, image(piece));
  });
  const moves = steps.flatMap((next) => {
    const { cell, pieces, label, more } = next[1].step;
    if (cell || (toPick.length && asSet(pieces) !== asSet(picked.map((n) => toPick[n])))) return [];
    const words = [label || (toPick.length > 0 && say("これに決める", "These")), more && h("small", null, more)];
    if (toPick.length) return h("button", { ...press(next), class: pieces.length ? "move primary" : "move" }, words);
    return h("button", { ...press(next), class: label ? "move" : "move piece" }, pieces.map(image), words);
  });
  const seats = h(
    "ul",
    { class: "seats" },
    game.round && h("li", null, game.round),
    game.seats.map((seat) =>
      h(
        "li",
        { class: seat.is_own ? "own" : "" },
        seat.pawns.map((each) => image({ ...each, alt: "" })),
        seat.name + (seat.is_own && seat.name !== "あなた" ? say("（あなた）", " (you)") : ""),
        h("b", null, seat.points),
      ),
    ),
  );
  /** @param {string} key */
  const taken = (key) => {
    const { pieces, label } = /** @type {import("./types").Step} */ (JSON.parse(key));
    return h("span", { class: "taken" }, pieces.map(image), label, " →");
  };
  const recent = game.told.filter((each) => each.is_recent);
  return h(
    "section",
    { ref: whole, class: "playing", "aria-label": say("テーブル", "The table"), "aria-busy": isBusy },
    h("div", { class: "cloth" }, seats, scenes),
    h(
      "div",
      { class: "asking" },
      h(
        "ol",
        { class: "lately", "aria-live": "polite", tabindex: 0, "aria-label": say("いま起こったこと", "Just now") },
        recent.map((each) => h("li", { key: each.turn }, withSuits(each.words))),
      ),
      h("p", { class: "question", tabindex: -1, role: "status" }, withSuits(game.verdict || game.question)),
      h(
        "div",
        { class: "moves" },
        pressed.map(taken),
        picks,
        moves,
        picks.length > 0 &&
          !moves.length &&
          note(
            hint(
              game,
              picked.map((n) => toPick[n]),
            ),
          ),
        PRESSES[game.asking] && button(PRESSES[game.asking], () => onMove(0), "move primary"),
        pressed.length > 0
          ? button(say("選びなおす", "Choose again"), () => setWay(fresh), "plain back")
          : game.can_undo && button(say("1手もどす", "Take back"), onUndo, "plain back"),
      ),
    ),
  );
}
