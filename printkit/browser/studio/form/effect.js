// What a setting does, in the book's own sentences.

import { h, useEffect } from "../../vendor/preact.js";
import { call } from "../calls.js";
import { say } from "../say.js";
import { Store, useStore } from "../store.js";
import { useAsked, useWorkshop } from "../use.js";

const WHEN_SETTLED = 600;
const inHand = new Store("");

/**
 * Whether this is the rule's setting that was last touched. A special rule is told as a whole instead.
 * @param {import("../types").Field} field
 * @returns {[boolean, object]}
 */
export function useInHand({ path, kind }) {
  const key = String(path);
  const isTold = path[0] === "rules" && kind !== "table" && !["special", "busts", "bonuses"].includes(String(path[1]));
  // Not while a button is down: the last one's sentence goes, and what is under the pointer would move.
  const take = () => isTold && inHand.set(key);
  return [useStore(inHand) === key, { onClick: take, onKeyUp: take, onInput: take }];
}

/** @param {{path: import("../types").Path}} props */
export function Effect({ path }) {
  const { now = [], otherwise = [] } = useAsked("effect", { path }).answer ?? {};
  const { query, shown, show } = useWorkshop();
  useEffect(() => {
    let isWanted = now.length > 0 && !shown.building;
    const look = () => call(query, "printed", { words: now.join("") }).catch(() => null);
    const soon = setTimeout(async () => {
      const spot = isWanted && (await look());
      if (spot && isWanted) show("rulebook", spot);
    }, WHEN_SETTLED);
    return () => {
      isWanted = false;
      clearTimeout(soon);
    };
  }, [now.join(), shown.building]);
  const lead = now.length
    ? say("本にはこう出ます", "The book says")
    : say("変えると、たとえば", "If you change it, for example");
  const sentences = [...now, ...otherwise];
  return h(
    "p",
    { class: "effect", role: "status" },
    sentences.length > 0 && [h("small", null, lead), sentences.join(" ")],
  );
}
