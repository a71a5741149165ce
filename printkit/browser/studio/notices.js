// What the author must be told at once: a refusal, or a choice between two versions.

import { h } from "../vendor/preact.js";
import { iconButton } from "../viewer/controls.js";
import { problemList } from "../viewer/problems.js";
import { problemsOf } from "./calls.js";
import { Dialog } from "./dialog.js";
import { say } from "./say.js";
import { Store, useStore } from "./store.js";

/** @typedef {{cause: string, mine: string, theirs: string, settle: (keepsMine: boolean) => void}} Clash */

const refusals = new Store(/** @type {import("./types").Problem[]} */ ([]));
const clashes = new Store(/** @type {Clash[]} */ ([]));

/** @param {unknown} error */
export const complain = (error) => refusals.set(problemsOf(error));

export const dismiss = () => refusals.set([]);

/**
 * @param {Omit<Clash, "settle">} clash
 * @returns {Promise<boolean>} whether to keep this tab's
 */
export const askWhich = (clash) => new Promise((settle) => clashes.set([...clashes.value, { ...clash, settle }]));

/**
 * The lines that the other lacks are marked.
 * @param {string} label
 * @param {string} text
 * @param {string} other
 */
function version(label, text, other) {
  const others = new Set(other.split("\n"));
  const lines = text.split("\n").map((line) => (others.has(line) ? `${line}\n` : h("mark", null, `${line}\n`)));
  return h("div", null, h("h3", null, label), h("pre", { tabindex: 0 }, lines));
}

export function Notices() {
  const problems = useStore(refusals);
  const [clash, ...later] = useStore(clashes);
  /** @param {boolean} keepsMine */
  const settle = (keepsMine) => () => {
    clashes.set(later);
    clash.settle(keepsMine);
  };
  return [
    h(
      "div",
      { class: "toast faults", role: "alert", hidden: !problems.length },
      problemList(problems, () => null),
      iconButton("close", say("とじる", "Close"), dismiss),
    ),
    clash &&
      h(
        Dialog,
        { title: say("どちらを残しますか？", "Which one stays?"), kind: "wide" },
        h("p", null, clash.cause),
        h(
          "div",
          { class: "versions" },
          version(say("この画面", "This window"), clash.mine, clash.theirs),
          version(say("いまのファイル", "The file now"), clash.theirs, clash.mine),
        ),
        h(
          "div",
          { class: "actions" },
          h("button", { type: "button", onClick: settle(true) }, say("この画面のほうを残す", "Keep this window's")),
          h("button", { type: "button", onClick: settle(false) }, say("ファイルのほうを残す", "Keep the file's")),
        ),
      ),
  ];
}
