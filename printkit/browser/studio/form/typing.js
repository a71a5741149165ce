// A value that is being typed. It is saved after a pause, but never in the middle of a conversion.

import { useEffect, useRef, useState } from "../../vendor/preact.js";
import { typedIn } from "../parts.js";
import { held } from "../saving.js";

const PAUSE = 120;

/**
 * @param {string} value as the file has it
 * @param {unknown} answer changes whenever the server has been asked again
 * @param {(typed: string) => void} save
 * @param {(typed: string) => boolean} [isWhole] what is not whole waits until the field is left
 */
export function useTyping(value, answer, save, isWhole = () => true) {
  const [typed, setTyped] = useState(value);
  const now = useRef({ unsent: /** @type {string | null} */ (null), timer: 0, isConverting: false, save }).current;
  now.save = save;
  function send() {
    clearTimeout(now.timer);
    if (now.unsent !== null) now.save(now.unsent);
    now.unsent = null;
    held.delete(now);
  }
  useEffect(() => {
    if (now.unsent === null && !now.isConverting) setTyped(value);
  }, [answer]);
  useEffect(() => send, []);

  /** @param {Event} event */
  function onInput(event) {
    const text = typedIn(event);
    setTyped(text);
    now.unsent = text;
    held.add(now);
    clearTimeout(now.timer);
    if (!now.isConverting && isWhole(text)) now.timer = setTimeout(send, PAUSE);
  }
  /** @param {boolean} isConverting */
  const converting = (isConverting) => (/** @type {Event} */ event) => {
    now.isConverting = isConverting;
    if (isConverting) clearTimeout(now.timer);
    else onInput(event);
  };
  // Browsers have no handler properties for these two, so their names are taken as written.
  return {
    value: typed,
    onInput,
    onBlur: send,
    oncompositionstart: converting(true),
    oncompositionend: converting(false),
  };
}
