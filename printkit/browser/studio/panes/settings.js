// The panes that are only forms.

import { h } from "../../vendor/preact.js";
import { fieldViews } from "../form/fields.js";
import { Form } from "../form/form.js";
import { card, note } from "../parts.js";
import { ReadingForm } from "../reading.js";
import { say } from "../say.js";
import { useAsked, useWorkshop } from "../use.js";

/** @typedef {import("../types").Field} Field */

export const LOOK_KEYS = ["theme", "cover_layout", "cover", "mascot", "logo", "zodiac", "cover_pieces", "fonts"];
export const PIECES_KEYS = ["decks", "tokens", "card_sheets"];
/** @type {[string, string[]][]} */
const ABOUT = [
  [
    say("表紙にのること", "On the cover"),
    ["title", "kicker", "tagline", "series", "number", "month", "dated", "age", "minutes"],
  ],
  [say("奥付にのること", "In the colophon"), ["author", "contact", "released", "version", "terms"]],
];

/** @param {Field[]} fields */
const singlesFirst = (fields) =>
  fieldViews(fields.toSorted((a, b) => Number(Boolean(a.children)) - Number(Boolean(b.children))));

function TitleReadings() {
  /** @type {import("../types").Reading[]} */
  const found = useAsked("title_readings").answer ?? [];
  const forms = found.map((reading, n) => h(ReadingForm, { key: n + reading.word + reading.reading, reading }));
  return useWorkshop().lang === "ja" && found.length > 0 && card(say("題名のふりがな", "The title's furigana"), forms);
}

export function About() {
  /** @param {Field[]} fields */
  function arrange(fields) {
    const named = (/** @type {string[]} */ keys) =>
      keys.flatMap((key) => fields.filter((each) => each.path[0] === key));
    const others = fields.filter((each) => !named(ABOUT.flatMap(([, keys]) => keys)).includes(each));
    return [
      ABOUT.map(([title, keys], n) => [card(title, fieldViews(named(keys))), !n && h(TitleReadings, null)]),
      card(say("本のつくり", "More about the book"), singlesFirst(others)),
    ];
  }
  return h(Form, { keys: ["!", "rules", ...LOOK_KEYS, ...PIECES_KEYS], arrange });
}

export function Rules() {
  const { has_model } = useWorkshop().overview;
  /** @param {Field[]} fields */
  function arrange([rules]) {
    const fields = rules?.children ?? [];
    const special = fields.filter((each) => each.path[1] === "special");
    const seldom = fields.filter((each) => /head_starts|bots/.test(String(each.path[1])));
    const others = fields.filter((each) => ![...special, ...seldom].includes(each));
    const isSingle = (/** @type {Field} */ each) => !each.children || each.shapes.length > 0;
    const singles = others.filter(isSingle);
    // The group that a choice has picked, such as 大富豪's, is what its author came for.
    const isPicked = (/** @type {Field} */ group) => singles.some((each) => each.value === group.path[1]);
    const groups = others.filter((each) => !isSingle(each));
    return [
      fieldViews([...special, ...groups.filter(isPicked)]),
      singles.length > 0 && card(say("ゲームの進め方", "How it is played"), fieldViews(singles)),
      fieldViews(groups.filter((each) => !isPicked(each))),
      seldom.length > 0 && card(say("そのほか", "More"), fieldViews(seldom)),
    ];
  }
  const lead = has_model
    ? say(
        "変えると、本の文章も図も例も、いっしょに変わります。",
        "Change anything, and the book's words, diagrams and examples change with it.",
      )
    : say(
        "あそびかたの文は、「文章」に書きます。ここでは、人数や点などの数字を決めます。文章に入れておくと、本のどこでもいっしょに変わります。",
        "The way to play is written under Text. Give each number once, here. Insert it under Text, and the whole book follows it.",
      );
  return [note(lead), h(Form, { keys: ["rules"], arrange })];
}
