// Bots' games, before and after a change.

import { h, useRef } from "../../vendor/preact.js";
import { useRemembered } from "../../viewer/remembered.js";
import { Running } from "../errand.js";
import { BOTS, card, note, playerCount, select } from "../parts.js";
import { say } from "../say.js";
import { useErrand, useWorkshop } from "../use.js";

/**
 * @typedef {{seats: number[], wins: number, interval: number[], score: number}} Side
 * @typedef {{title: string, games: number, fair: number | null, sides: Side[], ties: number, turns: number,
 *   minutes: number | null, unfinished: number, times: Record<string, number>,
 *   arises: Record<string, number>}} Figures
 * @typedef {{now: Figures, before: Figures | null, changes: {label: string, before: string, after: string}[]}} Compared
 */

/** @param {number | undefined} share */
const percent = (share) => (share === undefined ? "–" : `${(100 * share).toFixed(1)}%`);
/** @param {Side} side */
const seatsOf = ({ seats }) => say(`${seats.join("・")}番目の人`, `Seat ${seats.join(" + ")}`);

/** @param {number} times */
const often = (times = 0) => {
  const number = times.toFixed(times && times < 1 ? 2 : 1);
  return say(`${number}回`, number);
};
/** The game that this one was made from has a title. An earlier run of this one has none. @param {Figures} before */
const briefly = ({ title }) => (title ? say("もとのゲーム", "Original") : say("変える前", "Before"));

/**
 * @param {Side | undefined} side
 * @param {Figures} figures
 * @param {string} kind
 */
function bar(side, figures, kind) {
  const { fair } = figures;
  const scale = (/** @type {number} */ share) => `${Math.min(100, (100 * share) / Math.min(1, 2 * (fair ?? 1)))}%`;
  const line = fair !== null && h("i", { style: { left: scale(fair) } });
  return (
    side &&
    h(
      "div",
      { class: `share ${kind}` },
      h("span", { class: "track", "aria-hidden": true }, h("b", { style: { width: scale(side.wins) } }), line),
      h("span", null, kind === "before" && `${briefly(figures)} `, percent(side.wins)),
    )
  );
}

/** @param {Figures} figures */
function verdict({ fair, sides }) {
  if (fair === null)
    return say(`勝てるのは、${percent(sides[0].wins)}のゲームです。`, `${percent(sides[0].wins)} of games are won.`);
  const [best] = sides.toSorted((a, b) => b.wins - a.wins);
  if (best.interval[0] > fair + 0.02) return say(`${seatsOf(best)}が有利です。`, `${seatsOf(best)} has the advantage.`);
  if (best.interval[1] > fair + 0.08)
    return say("まだはっきりしません。回数をふやすと、わかります。", "It is not clear yet. Play more games.");
  return say("順番による大きな差は、見つかりませんでした。", "No seat was found to have much advantage.");
}

/** @param {Compared} compared */
function Results({ now, before, changes }) {
  const was = before && briefly(before);
  /** @type {(label: string, show: (figures: Figures) => string) => import("../types").Child} */
  const row = (label, show) =>
    h("tr", null, h("th", { scope: "row" }, label), before && h("td", null, show(before)), h("td", null, show(now)));
  /** @type {(...rows: import("../types").Child[]) => import("../types").Child} */
  const table = (...rows) =>
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, h("td", null), before && h("th", null, was), h("th", null, say("いま", "Now")))),
      h("tbody", null, ...rows),
    );
  const rules = Object.keys({ ...now.times, ...before?.times });
  const doubts = Object.keys({ ...now.arises, ...before?.arises });
  const margin = percent(now.sides[0].interval[1] - now.sides[0].wins);
  return [
    before &&
      note(
        before.title
          ? say(
              `もとのゲーム「${before.title}」とくらべています。`,
              `Compared with the original game, ${before.title}.`,
            )
          : say(
              "ルールを変える前にためした結果と、くらべています。",
              "Compared with your run before the rules changed.",
            ),
      ),
    card(
      say("だれが勝つか", "Who wins"),
      h("p", null, verdict(now)),
      now.sides.map((side, n) =>
        h(
          "div",
          { class: "side" },
          h("span", null, seatsOf(side)),
          h("div", null, before && bar(before.sides[n], before, "before"), bar(side, now, "now")),
        ),
      ),
      note([
        say(`誤差は、±${margin}ほどです。`, `Give or take ${margin}. `),
        now.fair !== null && say("たての線が、公平な割合です。", "The upright line is a fair share."),
      ]),
    ),
    before &&
      card(
        say("変えたところ", "What changed"),
        changes.length
          ? table(
              changes.map((each) =>
                h(
                  "tr",
                  null,
                  h("th", { scope: "row" }, each.label),
                  h("td", null, each.before || "–"),
                  h("td", null, each.after || "–"),
                ),
              ),
            )
          : note(say("カードやマスの表、または名前", "The grid of cards or squares, or a name")),
      ),
    card(
      say("1ゲームのようす", "A game"),
      table(
        row(say("あそんだ回数", "Games played"), (each) => each.games.toLocaleString()),
        row(say("番の数（平均）", "Turns, on average"), (each) => each.turns.toFixed(1)),
        now.minutes !== null && row(say("かかる時間（分）", "Minutes"), (each) => String(each.minutes)),
        row(say("1番目の人の点（平均）", "Seat 1's points, on average"), (each) => each.sides[0].score.toFixed(1)),
        row(say("引き分け", "Ties"), (each) => percent(each.ties)),
        Boolean(now.unfinished || before?.unfinished) &&
          row(say("進まなくなったゲーム", "Games that got stuck"), (each) => String(each.unfinished)),
      ),
    ),
    rules.length > 0 &&
      card(
        say("1ゲームに起こる回数（平均）", "Times in a game, on average"),
        table(rules.map((name) => row(name, (each) => often(each.times[name])))),
      ),
    doubts.length > 0 &&
      card(
        say("もめやすい場面", "Moments that need a ruling"),
        note(say("その場面が、1度でもあったゲームの割合です。", "The share of games in which each came up at all.")),
        table(doubts.map((name) => row(name, (each) => percent(each.arises[name] ?? 0)))),
      ),
  ];
}

/** From how fast it has gone since it was first seen. @param {{progress: number}} props */
function TimeLeft({ progress }) {
  const first = useRef({ progress, time: performance.now() });
  if (progress < first.current.progress) first.current = { progress, time: performance.now() };
  const spent = (performance.now() - first.current.time) / 1000;
  const done = progress - first.current.progress;
  if (spent < 1 || !done) return null;
  const left = (spent * (1 - progress)) / done;
  const [seconds, minutes] = [5 * Math.ceil(left / 5), Math.round(left / 60)];
  return note(
    left < 90
      ? say(`あと${seconds}秒ほどです。`, `About ${seconds} seconds to go.`)
      : say(`あと${minutes}分ほどです。`, `About ${minutes} minutes to go.`),
  );
}

export function Balance() {
  const { players: allowed } = useWorkshop().overview;
  const [asked, setAsked] = useRemembered("balance", { players: 0, games: 0, bot: "greedy" });
  const playing = /** @type {ReturnType<typeof useErrand<Compared>>} */ (useErrand("balance"));
  const players = allowed.includes(asked.players) ? asked.players : (allowed.at(-1) ?? 0);
  const result = playing.errand?.result;
  return [
    note(
      say(
        "コンピューターどうしで何回もあそびます。ルールを変えてもう一度ためすと、前とくらべられます。",
        "Bots play it many times. Change a rule and run it again, to compare before and after.",
      ),
    ),
    h(
      "div",
      { class: "row" },
      playerCount(allowed, players, (players) => setAsked({ ...asked, players })),
      select(
        say("回数", "Games"),
        asked.games,
        [0, 200, 1000, 5000, 50000].map((value) => ({
          value,
          label: value ? value.toLocaleString() : say("おまかせ（約20秒）", "About 20 seconds’ worth"),
        })),
        (value) => setAsked({ ...asked, games: Number(value) }),
      ),
      select(say("あそび方", "Bots"), asked.bot, BOTS, (bot) => setAsked({ ...asked, bot })),
    ),
    h(Running, {
      of: playing,
      label: say("ためす", "Run"),
      onStart: () => playing.start("balance", { ...asked, players }),
    }),
    playing.errand?.status === "working" &&
      playing.errand.progress !== null &&
      h(TimeLeft, { progress: playing.errand.progress }),
    result && h(Results, result),
  ];
}
