// The control for each kind of single value.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { iconButton } from "../../viewer/controls.js";
import { button, optionsOf, typedIn } from "../parts.js";
import { PicturePicker, thumbnail } from "../picture-picker.js";
import { setTyped } from "../saving.js";
import { say } from "../say.js";
import { useWorkshop } from "../use.js";
import { Chooser, OWN_WORDS, ownWordsOption } from "./chooser.js";
import { useTyping } from "./typing.js";

/** @typedef {import("../types").Value} Value */
/** @typedef {{field: import("../types").Field, id: string, more: object}} Props */

/** A date that was typed in some other way would not show in a date's own control. @type {Record<string, RegExp>} */
const DATES = { month: /^(\d{4}-\d\d)?$/, date: /^(\d{4}-\d\d-\d\d)?$/ };

/**
 * Its value shows at once, and follows the file's.
 * @param {import("../types").Field} field
 * @returns {[any, (value: Value) => void]}
 */
function useValue(field) {
  const workshop = useWorkshop();
  const [value, setValue] = useState(field.value);
  const saved = useRef(field.value);
  useEffect(() => {
    saved.current = field.value;
    setValue(field.value);
  }, [field]);
  return [
    value,
    (next) => {
      if (JSON.stringify(next) !== JSON.stringify(saved.current))
        setTyped(workshop, "set_value", { path: field.path, value: next, was: saved.current });
      saved.current = next;
      setValue(next);
    },
  ];
}

/** @param {Props} props */
function Words({ field, id, more }) {
  const [, save] = useValue(field);
  const value = String(field.value);
  const isDate = DATES[field.kind]?.test(value);
  const typing = useTyping(value, field, save, (typed) => !isDate || /^[12]\d{3}-/.test(typed));
  if (field.kind === "long" || value.includes("\n")) return h("textarea", { id, rows: 2, ...typing, ...more });
  return h("input", { id, type: isDate ? field.kind : "text", ...typing, ...more });
}

/** @param {Props} props */
function Amount({ field, id, more }) {
  const [value, save] = useValue(field);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { options = [] } = field;
  const [min, max] = [field.min ?? -Infinity, field.max ?? Infinity];
  const isWord = options.some((each) => each.value === value);
  const isWhole = (/** @type {string} */ typed) =>
    [typed.normalize("NFKC")].every((each) => /^-?[\d.]+$/.test(each) && Number(each) >= min && Number(each) <= max);
  const typing = useTyping(isWord ? "" : String(field.value), field, (typed) => save(typed.normalize("NFKC")), isWhole);
  /** @param {number} by */
  function step(by) {
    if (!box.current) return;
    box.current.value = String(Math.min(max, Math.max(min, (Number(box.current.value) || 0) + by)));
    box.current.dispatchEvent(new Event("input"));
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!["ArrowUp", "ArrowDown"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  }
  const stepper = (/** @type {number} */ by) =>
    h("button", { type: "button", tabindex: -1, "aria-hidden": true, onClick: () => step(by) }, by > 0 ? "+" : "−");
  const placeholder = field.is_optional || isWord ? "–" : "";
  return h(
    "span",
    { class: "row" },
    h(
      "span",
      { class: "amount" },
      stepper(-1),
      h("input", { id, ref: box, inputmode: min < 0 ? "text" : "decimal", placeholder, onKeyDown, ...typing, ...more }),
      stepper(1),
    ),
    options.map((each) =>
      h(
        "button",
        { type: "button", class: "tab", "aria-pressed": each.value === value, onClick: () => save(each.value) },
        each.label,
      ),
    ),
  );
}

/** @param {Props} props */
function YesNo({ field, id, more }) {
  const [checked, save] = useValue(field);
  return h("input", {
    id,
    type: "checkbox",
    role: "switch",
    checked: checked === true,
    onChange: () => save(checked !== true),
    ...more,
  });
}

/** @param {Props} props */
function Choice({ field, id, more }) {
  const [value, save] = useValue(field);
  const [isTyping, setIsTyping] = useState(false);
  const options = field.options ?? [];
  const isOwn = isTyping || (value && !options.some((each) => each.value === value));
  /** @param {Event} event */
  function onChange(event) {
    setIsTyping(typedIn(event) === OWN_WORDS);
    if (typedIn(event) !== OWN_WORDS) save(typedIn(event));
  }
  const canBeEmpty = field.is_optional || !value || (field.takes_text && !field.is_required);
  return [
    h(
      "select",
      { id, value: isOwn && field.takes_text ? OWN_WORDS : value, onChange, ...more },
      canBeEmpty && h("option", { value: "" }, say("（決めない）", "(not set)")),
      optionsOf(options),
      field.takes_text ? ownWordsOption() : isOwn && h("option", { value }, value),
    ),
    isOwn && field.takes_text && h(Words, { field, id: `${id}-own`, more: { "aria-label": field.label } }),
  ];
}

/** @param {Props} props */
function Picture({ field, id, more }) {
  const { query } = useWorkshop();
  const [value, save] = useValue(field);
  const [isOpen, setIsOpen] = useState(false);
  const names = /** @type {string[]} */ (field.kind === "list" ? value : [value].filter(Boolean));
  /** @param {string[]} next */
  const set = (next) => save(field.kind === "list" ? next : (next.at(-1) ?? ""));
  return h(
    "span",
    { class: "row" },
    names.map((name, n) =>
      h(
        "span",
        { key: name, class: "chosen-picture" },
        thumbnail(query, name, name),
        !field.is_required &&
          iconButton("close", say("この絵をやめる", "Remove this picture"), () => set(names.toSpliced(n, 1))),
      ),
    ),
    h(
      "button",
      { id, type: "button", onClick: () => setIsOpen(true), ...more },
      say("絵や写真を選ぶ", "Choose a picture"),
    ),
    isOpen && h(PicturePicker, { onClose: () => setIsOpen(false), onPick: (name) => set([...names, name]) }),
  );
}

/** @param {Props} props */
function List({ field, id, more }) {
  const [values, save] = /** @type {[string[], (value: string[]) => void]} */ (useValue(field));
  const options = field.options ?? [];
  const split = (/** @type {string} */ typed) =>
    (field.of === "number" ? typed.normalize("NFKC").split(/[\s,、]+/) : typed.split(/\s*[,、，]\s*/)).filter(Boolean);
  const typing = useTyping(
    /** @type {string[]} */ (field.value).join(", "),
    field,
    (typed) => save(split(typed)),
    (typed) => !/(^|[\s,、，-])$/.test(typed),
  );
  if (!options.length) {
    const placeholder =
      field.of === "number" ? say("例: 1, 2, 3", "e.g. 1, 2, 3") : say("「、」で区切ります", "Separate with commas");
    return h("input", { id, placeholder, ...typing, ...more });
  }
  const called = (/** @type {string} */ value) => options.find((each) => each.value === value)?.label ?? value;
  return h(
    "span",
    { class: "row", role: "group", "aria-label": field.label, ...more },
    values.map((value, n) =>
      h(
        "span",
        { class: "chip" },
        called(value),
        iconButton("close", say(`${called(value)}を外す`, `Remove ${called(value)}`), () =>
          save(values.toSpliced(n, 1)),
        ),
      ),
    ),
    h(Chooser, {
      label: say("足す", "Add"),
      options,
      takesText: field.takes_text,
      onPick: (value) => save([...values, value]),
    }),
  );
}

/** @param {Props} props */
function Table({ field }) {
  const { go } = useWorkshop();
  return button(say("表を開く", "Open the grid"), () => go({ table: field.path }));
}

/** @type {Record<string, (props: Props) => import("../types").Child>} */
const CONTROLS = { number: Amount, yes_no: YesNo, choice: Choice, list: List, table: Table, picture: Picture };

/** @param {import("../types").Field} field */
export const controlFor = ({ kind, of }) => CONTROLS[of === "picture" ? of : kind] ?? Words;
