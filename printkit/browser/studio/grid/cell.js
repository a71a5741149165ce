import { h, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { icon } from "../../viewer/controls.js";
import { typedIn } from "../parts.js";
import { thumbnail, upload } from "../picture-picker.js";
import { inTurn } from "../saving.js";
import { say } from "../say.js";
import { useWorkshop } from "../use.js";

/**
 * Only the current one is a stop for the Tab key; the arrow keys reach the others.
 * @param {object} props
 * @param {string} props.value
 * @param {number} props.down 0 for a heading
 * @param {number} props.across
 * @param {string} props.heading
 * @param {string | undefined} props.kind its column's key
 * @param {boolean} props.isCurrent
 * @param {{name: string, label: string}[]} props.pictures
 * @param {((typed: string) => void) | null} props.onEdit
 * @param {() => void} props.onFocus
 * @param {() => void} props.onChoose
 */
export function Cell({ value, down, across, heading, kind, isCurrent, pictures, onEdit, onFocus, onChoose }) {
  const { query } = useWorkshop();
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const isConverting = useRef(false);
  // Other cells may be typed in while a photo is on its way.
  const latest = useRef(onEdit);
  latest.current = onEdit;
  const isPicture = kind === "picture" && down > 0;
  /** A drawing goes by its label here, and by its name in the file. */
  const shown = (isPicture && pictures.find((each) => each.name === value)?.label) || value;
  const edit = (/** @type {string} */ typed) =>
    onEdit?.((isPicture && pictures.find((each) => each.label === typed)?.name) || typed);
  // Set by hand: drawing the grid again must not end a conversion that is under way.
  useLayoutEffect(() => {
    const isBeingTyped =
      isConverting.current || (box.current?.value === value && box.current === document.activeElement);
    if (box.current && !isBeingTyped && box.current.value !== shown) box.current.value = shown;
  });
  const converting = (/** @type {boolean} */ now) => (/** @type {Event} */ event) => {
    isConverting.current = now;
    if (!now) edit(typedIn(event));
  };
  const conversions = { oncompositionstart: converting(true), oncompositionend: converting(false) };
  /** @param {DragEvent} event */
  async function onDrop(event) {
    const file = isPicture && event.dataTransfer?.files[0];
    const name = file && (await inTurn(() => upload(query, file)));
    if (name) latest.current?.(name);
  }
  const label = down
    ? say(`${down}行目の${heading}`, `${heading}, row ${down}`)
    : say(`${across + 1}列目の見出し`, `Heading of column ${across + 1}`);
  const choose = {
    class: "plain",
    tabindex: -1,
    "aria-label": say(`${down}行目の絵を選ぶ`, `Choose row ${down}'s picture`),
    onClick: onChoose,
  };
  return h(
    "td",
    { class: `is-${kind}`, onDrop },
    h(
      "div",
      null,
      isPicture && h("button", choose, value ? thumbnail(query, value) : icon("plus")),
      h("textarea", {
        ...{
          ref: box,
          rows: value.split("\n").length,
          readonly: !onEdit,
          tabindex: isCurrent ? 0 : -1,
          onFocus,
          ...conversions,
        },
        "aria-label": label,
        "data-at": `${down} ${across}`,
        onInput: (/** @type {Event} */ event) => isConverting.current || edit(typedIn(event)),
      }),
    ),
  );
}
