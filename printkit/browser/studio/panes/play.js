// A game against bots, from one seat.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { useRemembered } from "../../viewer/remembered.js";
import { call } from "../calls.js";
import { complain } from "../notices.js";
import { BOTS, button, note, playerCount, select } from "../parts.js";
import { Table } from "../play/table.js";
import { SavedTurns, Told } from "../play/told.js";
import { allSaved } from "../saving.js";
import { say } from "../say.js";
import { useWorkshop } from "../use.js";

/** @param {{onStart: (given: object) => void, isFirst: boolean}} props */
function Seating({ onStart, isFirst }) {
  const { players: allowed } = useWorkshop().overview;
  const [asked, setAsked] = useRemembered("seating", { players: 3, seat: 0, bot: "greedy" });
  const players = allowed.includes(asked.players)
    ? asked.players
    : (allowed.find((n) => n >= 3) ?? allowed.at(-1) ?? 1);
  const seat = Math.min(asked.seat, players - 1);
  return h(
    "div",
    { class: "row seating" },
    playerCount(allowed, players, (players) => setAsked({ ...asked, players })),
    players > 1 && [
      select(
        say("あなたの順番", "Your seat"),
        seat,
        Array.from({ length: players }, (_, value) => ({ value, label: say(`${value + 1}番目`, `${value + 1}`) })),
        (value) => setAsked({ ...asked, seat: Number(value) }),
      ),
      select(say("相手", "Bots"), asked.bot, BOTS, (bot) => setAsked({ ...asked, bot })),
    ],
    button(
      isFirst ? say("はじめる", "Start") : say("はじめから", "New game"),
      () => onStart({ players, seat, bot: asked.bot }),
      isFirst ? "primary" : "",
    ),
  );
}

export function Play() {
  const { query, shown } = useWorkshop();
  const [game, setGame] = useState(/** @type {import("../play/types").Game | null} */ (null));
  const [isBusy, setIsBusy] = useState(false);
  // What comes under the table waits for it, so as not to be pushed out of sight.
  const [isKnown, setIsKnown] = useState(false);
  const last = useRef(Promise.resolve());

  const refresh = () => call(query, "game_in_play").then(setGame, () => {});
  /** @type {(name: string, given: object) => void} */
  function ask(name, given) {
    setIsBusy(true);
    last.current = last.current
      .then(allSaved)
      .then(() => call(query, name, given))
      .then(setGame, (error) => refresh().then(() => complain(error)))
      .finally(() => setIsBusy(false));
  }
  useEffect(() => {
    last.current = last.current.then(refresh).then(() => setIsKnown(true));
  }, [query, shown.revision]);

  /** @type {(name: string, given?: object) => void} */
  const act = (name, given) => void (isBusy || ask(name, { moment: game?.moment, ...given }));
  return [
    !game &&
      note(
        say(
          "いまのルールで、コンピューターとあそべます。いい場面があったら、例として本にのせられます。",
          "Play against bots under today's rules. Any turn can go into the book as an example.",
        ),
      ),
    h(Seating, { isFirst: !game, onStart: (given) => ask("sit_down", given) }),
    game &&
      !game.is_current &&
      h(
        "p",
        { class: "stale" },
        say(
          "このゲームは、変える前のルールです。「はじめから」で、いまのルールになります。",
          "This game has the rules as they were. A new game has today's.",
        ),
      ),
    game && h(Table, { game, isBusy, onMove: (option) => act("move", { option }), onUndo: () => act("take_back") }),
    game && h(Told, { game }),
    isKnown && h(SavedTurns, null),
  ];
}
