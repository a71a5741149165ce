// Every change goes through one queue. It waits out a server that has stopped, and outlasts the tab.

import { pause } from "../viewer/follow.js";
import { call, Refusal } from "./calls.js";
import { askWhich, complain, dismiss } from "./notices.js";
import { Store } from "./store.js";

/** `saves` counts those that have ended, so that an answer from before one can be told. */
export const progress = new Store({ waiting: 0, saves: 0, isStalled: false });
let last = Promise.resolve();

/** @param {Partial<typeof progress.value>} changes */
const update = (changes) => progress.set({ ...progress.value, ...changes });

addEventListener("beforeunload", (event) => progress.value.isStalled && event.preventDefault());

export const allSaved = () => last;

/**
 * @template T
 * @param {() => Promise<T>} attempt
 */
export async function patiently(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      update({ isStalled: true });
      await pause(700);
    }
  }
}

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T | undefined>} nothing if it was refused, which the author is then told
 */
export function inTurn(work) {
  update({ waiting: progress.value.waiting + 1 });
  dismiss();
  const done = last.then(work).catch((error) => void complain(error));
  last = done.then(() =>
    update({ waiting: progress.value.waiting - 1, saves: progress.value.saves + 1, isStalled: false }),
  );
  return done;
}

/** What has been typed and not yet saved, by the folder and by what it is. */
export const unsaved = {
  /**
   * @param {string} key
   * @param {object} work
   */
  keep(key, work) {
    try {
      localStorage.setItem(`unsaved ${key}`, JSON.stringify(work));
    } catch {
      // Too large for the browser to keep. It is still on its way to the file.
    }
  },
  /** @param {string} key */
  get: (key) => JSON.parse(localStorage.getItem(`unsaved ${key}`) ?? "null"),
  /** @param {string} key */
  drop: (key) => localStorage.removeItem(`unsaved ${key}`),
  /** @param {string} folder */
  of: (folder) =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith(`unsaved ${folder}|`))
      .map(([, work]) => JSON.parse(work)),
};

/** @typedef {{query: string, overview: {folder: string}}} Where */

/**
 * @param {{query: string}} where
 * @param {string} name
 * @param {object} given
 */
export const change = ({ query }, name, given = {}) => inTurn(() => patiently(() => call(query, name, given)));

/**
 * One value that was typed over `was`. If somebody else has changed it since, the author chooses.
 * @param {Where} where
 * @param {"set_value" | "set_word"} name
 * @param {{value: unknown, was: unknown, path?: import("./types").Path, key?: string}} given
 */
export function setTyped({ query, overview }, name, given) {
  const key = `${overview.folder}|${name} ${given.path ?? given.key}`;
  unsaved.keep(key, { query, name, given: { ...given, was: unsaved.get(key)?.given.was ?? given.was } });
  return inTurn(async () => {
    try {
      await patiently(() => call(query, name, given));
    } catch (error) {
      if (!(error instanceof Refusal && error.isConflict)) throw error;
      const keepsMine = await askWhich({ cause: error.message, mine: String(given.value), theirs: error.theirs });
      if (keepsMine) await patiently(() => call(query, name, { ...given, was: null }));
    } finally {
      if (String(unsaved.get(key)?.given.value) === String(given.value)) unsaved.drop(key);
    }
  });
}

/** Whatever has typing in it that cannot be saved yet, such as a conversion. */
export const held = new Set();
addEventListener("compositionstart", (event) => {
  const conversion = { within: event.target };
  held.add(conversion);
  const end = () => setTimeout(() => held.delete(conversion), 100);
  for (const kind of ["compositionend", "blur"]) event.target?.addEventListener(kind, end, { once: true });
});

/** Taking up somebody else's change any sooner would let that typing go over it unasked. */
export async function whenLetGo() {
  while ([...held].some((each) => each.within?.isConnected ?? true)) await pause(100);
}
