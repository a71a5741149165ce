// Some keys of issue.yaml as a form, which comes to the field that a click or a finding leads to.

import { h, useEffect, useRef } from "../../vendor/preact.js";
import { faults, placeButton } from "../parts.js";
import { useAsked, useWorkshop } from "../use.js";
import { fieldViews, keyOf } from "./fields.js";

/**
 * @param {Element} form
 * @param {import("../types").Path} path
 * @returns {boolean} whether it came to that very field, and not just to one around it
 */
function reveal(form, path) {
  const there = new Map(
    [...form.querySelectorAll("[data-path]")].map((each) => [each.getAttribute("data-path"), each]),
  );
  const paths = path.map((_, n) => keyOf(path.slice(0, path.length - n)));
  const found = paths.find((each) => there.has(each));
  const field = there.get(found ?? "");
  if (!field) return false;
  for (
    let each = field.querySelector("details") ?? field.closest("details");
    each;
    each = each.parentElement?.closest("details") ?? null
  )
    each.open = true;
  const isThere = found === paths[0] || !field.matches(".holder");
  const control =
    isThere && field.querySelector(".control :is(input, select, textarea, button:not([tabindex], .round))");
  const focused = control || field.querySelector("summary");
  focused?.scrollIntoView({ block: "center" });
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (isThere) field.animate({ backgroundColor: ["#fbe9ae", "transparent"] }, 1500);
  return isThere;
}

/**
 * @param {object} props
 * @param {string[]} props.keys
 * @param {(fields: import("../types").Field[]) => import("../types").Child} [props.arrange]
 */
export function Form({ keys, arrange = fieldViews }) {
  const workshop = useWorkshop();
  const { answer, problems } = useAsked("form", { keys });
  const form = useRef(/** @type {HTMLDivElement | null} */ (null));
  const reached = useRef({ target: /** @type {unknown} */ (null), tries: 0 }).current;
  const { target } = workshop;
  useEffect(() => {
    // What has just been added is only in the next answer.
    if (reached.target !== target) Object.assign(reached, { target, tries: 2 });
    if (!(form.current && target?.setting && answer && reached.tries)) return;
    reached.tries = reveal(form.current, target.setting) ? 0 : reached.tries - 1;
  }, [target, answer]);
  return h("div", { class: "form", ref: form }, faults(problems, placeButton(workshop)), answer && arrange(answer));
}
