// The first screen: earlier work, and the games to start from.

import { h, useEffect, useState } from "../vendor/preact.js";
import { icon } from "../viewer/controls.js";
import { queryFor } from "./calls.js";
import { addressOf, faults, languageButton, select } from "./parts.js";
import { language, say } from "./say.js";
import { StartDialog, TOLD } from "./start.js";
import { useAnswer } from "./use.js";

/** @typedef {import("./types").Start} Start */

const NEEDS = {
  playing_cards: say("トランプ", "Playing cards"),
  dice: say("サイコロ", "Dice"),
  board: say("すごろくのボード", "A board"),
  own_cards: say("オリジナルのカード", "Cards of its own"),
  tokens: say("切って使うコマ", "Cut-outs"),
};

/** @param {string} query */
const cover = (query) =>
  h("span", { class: "cover" }, h("img", { loading: "lazy", src: `/cover.png?${query}`, alt: "" }));

/** @param {Start} start */
function facts({ players, age, minutes, month }) {
  const when =
    month && `${new Date(`${month}-15`).toLocaleDateString(language, { year: "numeric", month: "short" })}\n`;
  const range = [...new Set([players[0], players.at(-1)])].join(say("～", "–"));
  return when + say(`${range}人・${age}さいから・${minutes}分`, `${range} players · age ${age}+ · ${minutes} min`);
}

/** @param {{name: string, title: string, is_broken: boolean, saved: number, revision: string}} own */
function ownIssue({ name, title, is_broken, saved, revision }) {
  const lang = localStorage.getItem(`lang ${name}`) ?? "ja";
  const when = new Date(saved * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    { key: name },
    h(
      "a",
      { class: "tile", href: addressOf(name, lang, "about") },
      is_broken ? h("span", { class: "cover" }, icon("book")) : cover(`${queryFor(name, lang)}&v=${revision}`),
      h("strong", null, title),
      h("small", null, is_broken ? say("直すところがあります", "Needs mending") : when),
    ),
  );
}

export function Home() {
  const own = useAnswer(queryFor(), "", "own_issues");
  const starts = useAnswer(queryFor(), "", "starts");
  const [wanted, setWanted] = useState({ players: "", age: "", minutes: "", needs: "" });
  const [chosen, setChosen] = useState(/** @type {Parameters<typeof StartDialog>[0]["start"] | null} */ (null));
  useEffect(() => {
    document.title = say("printkit スタジオ", "printkit studio");
  }, []);

  /** @type {Start[]} */
  const found = (starts.answer ?? []).filter(
    (/** @type {Start} */ each) =>
      (!wanted.players || each.players.includes(Number(wanted.players))) &&
      each.age <= Number(wanted.age || 99) &&
      each.minutes <= Number(wanted.minutes || 999) &&
      (!wanted.needs || each.needs.includes(wanted.needs)),
  );
  /**
   * @param {keyof typeof wanted} key
   * @param {string} label
   * @param {[string | number, string][]} options
   */
  const filter = (key, label, options) =>
    select(
      label,
      wanted[key],
      [{ value: "", label: say("どれでも", "Any") }, ...options.map(([value, label]) => ({ value, label }))],
      (value) => setWanted({ ...wanted, [key]: value }),
    );
  /**
   * @param {string} title
   * @param {Start[]} games
   */
  const shelf = (title, games) =>
    games.length > 0 && [
      h("h3", null, title),
      h(
        "ul",
        { class: "shelf" },
        games.map((each) =>
          h(
            "li",
            { key: each.id },
            h(
              "button",
              { type: "button", class: "tile", onClick: () => setChosen(each) },
              cover(`start=${each.id}&say=${language}`),
              h("strong", null, each.title),
              h("small", null, facts(each)),
            ),
          ),
        ),
      ),
    ];

  return h(
    "div",
    { class: "home" },
    h(
      "header",
      null,
      h("img", { src: "/static/icon.svg", alt: "", width: 44, height: 44 }),
      h(
        "div",
        null,
        h("h1", null, say("printkit スタジオ", "printkit studio")),
        h("p", null, say("おうちのあそびを、売れる1冊に。", "From a game at home to a book you can sell.")),
      ),
      languageButton(),
    ),
    h(
      "main",
      null,
      faults([...own.problems, ...starts.problems]),
      own.answer?.length > 0 &&
        h(
          "section",
          null,
          h("h2", null, say("つづきから", "Your issues")),
          h("ul", { class: "shelf" }, own.answer.map(ownIssue)),
        ),
      h(
        "section",
        null,
        h("h2", null, say("自分のゲームを本にする", "Write up a game of your own")),
        h(
          "ul",
          { class: "blanks" },
          TOLD.map((each) =>
            h(
              "li",
              { key: each.id },
              h(
                "button",
                { type: "button", onClick: () => setChosen(each) },
                icon(each.icon),
                h("span", null, h("strong", null, each.title), each.tagline),
              ),
            ),
          ),
        ),
      ),
      h(
        "section",
        null,
        h("h2", null, say("できているゲームに、ひと工夫する", "Put a twist on a game")),
        h(
          "div",
          { class: "filters" },
          filter(
            "players",
            say("人数", "Players"),
            [1, 2, 3, 4, 5, 6].map((n) => [n, say(`${n}人`, `${n}`)]),
          ),
          filter(
            "age",
            say("いちばん小さい子", "Youngest player"),
            [4, 5, 6, 7, 8, 10].map((n) => [n, say(`${n}さい`, `${n} years old`)]),
          ),
          filter(
            "minutes",
            say("時間", "Time"),
            [10, 15, 20, 30].map((n) => [n, say(`${n}分まで`, `Up to ${n} min`)]),
          ),
          filter("needs", say("使うもの", "Played with"), Object.entries(NEEDS)),
          h(
            "p",
            { role: "status" },
            starts.answer ? say(`${found.length}種類`, `${found.length} games`) : say("読みこんでいます…", "Loading…"),
          ),
        ),
        shelf(
          say("定番のゲーム", "Classics"),
          found.filter((each) => each.is_classic),
        ),
        shelf(
          say("きせつの号", "Seasonal issues"),
          found.filter((each) => !each.is_classic),
        ),
      ),
    ),
    chosen && h(StartDialog, { start: chosen, onClose: () => setChosen(null) }),
  );
}
