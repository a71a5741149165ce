// Follows what the server has on show.

import { useEffect, useState } from "../vendor/preact.js";

/** @param {number} ms */
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** A hidden tab lets go of its connection, of which a browser has only six. */
function useIsVisible() {
  const [isVisible, setIsVisible] = useState(!document.hidden);
  useEffect(() => {
    const look = () => setIsVisible(!document.hidden);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return isVisible;
}

/**
 * @param {string} query says which issue, and in which languages
 * @param {string} showing the document to build first
 */
export function useShown(query, showing) {
  const [shown, setShown] = useState(/** @type {import("./types").Shown | null} */ (null));
  const [isStopped, setIsStopped] = useState(false);
  const isVisible = useIsVisible();
  useEffect(() => {
    const following = new AbortController();
    const { signal } = following;
    (async () => {
      let version = "";
      while (!signal.aborted && (isVisible || !version)) {
        try {
          const response = await fetch(`/state?${query}&showing=${showing}&after=${version}`, { signal });
          const next = await response.json();
          if (next.version !== version) setShown(next);
          version = next.version;
          setIsStopped(false);
        } catch {
          if (!signal.aborted) setIsStopped(true);
          version = "";
          await pause(1000);
        }
      }
    })();
    return () => following.abort();
  }, [query, showing, isVisible]);
  return { shown, isStopped };
}
