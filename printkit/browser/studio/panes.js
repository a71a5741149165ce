// The panes, in the order of the work.

import { Balance } from "./panes/balance.js";
import { Check } from "./panes/check.js";
import { Look } from "./panes/look.js";
import { Make } from "./panes/make.js";
import { Pieces } from "./panes/pieces.js";
import { Play } from "./panes/play.js";
import { About, LOOK_KEYS, PIECES_KEYS, Rules } from "./panes/settings.js";
import { Text } from "./panes/text.js";
import { say } from "./say.js";

/** @type {{name: import("./types").PaneName, label: string, title: string, view: () => import("./types").Child, needsModel?: boolean}[]} */
export const PANES = [
  { name: "about", label: say("題名など", "About"), title: say("この号のこと", "About this issue"), view: About },
  { name: "rules", label: say("ルール", "Rules"), title: say("ルールを決める", "Set the rules"), view: Rules },
  {
    name: "pieces",
    label: say("カード・マス", "Cards"),
    title: say("カードやマスを作る", "Cards and squares"),
    view: Pieces,
  },
  { name: "text", label: say("文章", "Text"), title: say("文章を書く", "Write the text"), view: Text },
  { name: "look", label: say("見た目", "Look"), title: say("見た目を選ぶ", "Choose the look"), view: Look },
  {
    name: "play",
    label: say("あそぶ", "Play"),
    title: say("あそんでみる", "Try it out"),
    view: Play,
    needsModel: true,
  },
  {
    name: "balance",
    label: say("バランス", "Balance"),
    title: say("バランスを調べる", "Test the balance"),
    view: Balance,
    needsModel: true,
  },
  { name: "check", label: say("確かめる", "Check"), title: say("まちがいをさがす", "Check the book"), view: Check },
  { name: "make", label: say("仕上げる", "Finish"), title: say("印刷する・売る", "Print and sell"), view: Make },
];

/**
 * @param {import("./types").Target} target
 * @returns {import("./types").PaneName}
 */
export function paneOf({ setting, table, turn }) {
  if (turn) return "play";
  const key = String(setting?.[0]);
  if (table || PIECES_KEYS.includes(key)) return "pieces";
  if (!setting) return "text";
  return key === "rules" ? "rules" : LOOK_KEYS.includes(key) ? "look" : "about";
}
