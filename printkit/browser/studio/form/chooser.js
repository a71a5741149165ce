// Choosing one more of something, or typing it where the list may not have it.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { icon } from "../../viewer/controls.js";
import { button, isConverting, optionsOf, typedIn } from "../parts.js";
import { say } from "../say.js";

export const OWN_WORDS = "\t";

export const ownWordsOption = () => h("option", { value: OWN_WORDS }, say("自分で書く…", "Type my own…"));

/**
 * By keyboard a choice waits for Enter, since the arrow keys change a list's choice as they pass.
 * @param {{label: string, options: import("../types").Option[], takesText?: boolean, onPick: (value: string) => void}} props
 */
export function Chooser({ label, options, takesText, onPick }) {
  const [chosen, setChosen] = useState("");
  const [typed, setTyped] = useState("");
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isByKeys = useRef(false);
  const isTyping = takesText && (chosen === OWN_WORDS || !options.length);
  useEffect(() => void (chosen === OWN_WORDS && !isByKeys.current && box.current?.focus()), [chosen]);

  function add(value = isTyping ? typed.trim() : chosen) {
    if (value) onPick(value);
    setChosen("");
    setTyped("");
  }
  /** @param {Event} event */
  function onChange(event) {
    const value = typedIn(event);
    setChosen(value);
    if (isByKeys.current || value === OWN_WORDS) return;
    /** @type {HTMLSelectElement} */ (event.currentTarget).value = "";
    add(value);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    isByKeys.current = true;
    if (event.key !== "Enter" || isConverting(event) || !(isTyping || chosen)) return;
    event.preventDefault();
    add();
  }
  const onPointerDown = () => {
    isByKeys.current = false;
  };
  if (!(options.length || takesText)) return null;
  return h(
    "span",
    { class: "chooser" },
    options.length > 0 &&
      h(
        "select",
        { "aria-label": label, value: chosen, onChange, onKeyDown, onPointerDown },
        h("option", { value: "" }, `＋ ${label}`),
        optionsOf(options),
        takesText && ownWordsOption(),
      ),
    isTyping &&
      h("input", {
        ref: box,
        "aria-label": label,
        placeholder: label,
        value: typed,
        onKeyDown,
        onInput: (/** @type {Event} */ event) => setTyped(typedIn(event)),
      }),
    (isTyping || chosen) && button([icon("plus"), say("足す", "Add")], add),
  );
}
