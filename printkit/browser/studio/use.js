// What a pane asks of the issue that is open.

import { createContext, useContext, useEffect, useRef, useState } from "../vendor/preact.js";
import { pause } from "../viewer/follow.js";
import { call, Refusal } from "./calls.js";
import { complain } from "./notices.js";
import { allSaved, progress, whenLetGo } from "./saving.js";
import { useStore } from "./store.js";

/** The page that has changed is drawn first. */
export const AFTER_THE_PAGE = 250;

export const WorkshopContext = createContext(/** @type {import("./types").Workshop | null} */ (null));

export function useWorkshop() {
  const workshop = useContext(WorkshopContext);
  if (!workshop) throw new Error("No issue is open.");
  return workshop;
}

/**
 * An answer that is asked for again when the files change. One that a save has overtaken is dropped.
 * @param {string} query
 * @param {string} revision
 * @param {string} name
 * @param {object} given
 * @returns {{answer: any, problems: import("./types").Problem[]}}
 */
export function useAnswer(query, revision, name, given = {}) {
  const key = `${query} ${name} ${JSON.stringify(given)}`;
  const [got, setGot] = useState({ key: "", answer: null, problems: /** @type {import("./types").Problem[]} */ ([]) });
  const { waiting, saves } = useStore(progress);
  useEffect(() => {
    if (waiting && got.key === key) return;
    let isWanted = true;
    const ask = () =>
      call(query, name, given).then(
        async (answer) => {
          if (got.key === key) await whenLetGo();
          const isOvertaken = progress.value.saves !== saves || progress.value.waiting > waiting;
          if (isWanted && !isOvertaken) setGot({ key, answer, problems: [] });
        },
        (error) => isWanted && error instanceof Refusal && setGot({ key, answer: null, problems: error.problems }),
      );
    const soon = setTimeout(ask, got.key === key ? AFTER_THE_PAGE : 0);
    return () => {
      isWanted = false;
      clearTimeout(soon);
    };
  }, [key, revision, waiting, saves]);
  return got.key === key ? got : { answer: null, problems: [] };
}

/**
 * @param {string} name
 * @param {object} [given]
 */
export function useAsked(name, given) {
  const { query, shown } = useWorkshop();
  return useAnswer(query, shown.revision, name, given);
}

/**
 * Long work in another process. `errand` is undefined until it is known whether there is one.
 * @template Result
 * @param {string} kind
 */
export function useErrand(kind) {
  const { query, shown } = useWorkshop();
  const [errand, setErrand] = useState(/** @type {import("./types").Errand<Result> | null | undefined} */ (undefined));
  const turn = useRef(0);
  /** @param {Promise<import("./types").Errand<Result> | null>} first */
  async function follow(first) {
    const mine = ++turn.current;
    for (let now = await first; turn.current === mine; now = await call(query, "errand", { kind })) {
      setErrand(now);
      if (now?.status !== "working") return;
      await pause(250);
    }
  }
  useEffect(() => {
    follow(call(query, "errand", { kind })).catch(complain);
    return () => void turn.current++;
  }, [query]);
  return {
    errand,
    isStale: (Boolean(errand?.result) || errand?.status === "failed") && errand?.revision !== shown.revision,
    /** @type {(name: string, given?: object) => void} */
    start: (name, given) => void follow(allSaved().then(() => call(query, name, given))).catch(complain),
    cancel: () => void follow(call(query, "errand", { kind, cancel: true })).catch(complain),
  };
}
