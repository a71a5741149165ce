// A tree of fields, as the server makes it from the schema.

import { h, useId, useState } from "../../vendor/preact.js";
import { icon, iconButton } from "../../viewer/controls.js";
import { button, typedIn } from "../parts.js";
import { change } from "../saving.js";
import { say } from "../say.js";
import { useWorkshop } from "../use.js";
import { Chooser } from "./chooser.js";
import { controlFor } from "./controls.js";
import { Effect, useInHand } from "./effect.js";

/** @typedef {import("../types").Field} Field */
/** @typedef {{field: Field, onRemove?: () => void}} Props */

const SHAPES = {
  single: say("ふつうに", "One value"),
  list: say("順にならべて", "As a list"),
  entries: say("人数ごとに", "By number of players"),
  group: say("くわしく", "In detail"),
};

/** @param {import("../types").Path} path */
export const keyOf = (path) => JSON.stringify(path);
/** @param {Field} field */
const nameOf = (field) => String(field.path.at(-1));
/** @type {(field: Field) => boolean} */
const isInUse = (field) => (field.children ? field.children.some(isInUse) : field.is_set);

/** @type {(field: Field, onRemove?: () => void) => import("../types").Child} */
const fieldView = (field, onRemove) => h(field.children ? Holder : Single, { key: keyOf(field.path), field, onRemove });

/** @param {Field[]} fields */
export const fieldViews = (fields) => fields.map((each) => fieldView(each));

/** @param {Props} props */
function Tools({ field: { path, label, shapes, is_own, is_required, children }, onRemove }) {
  const workshop = useWorkshop();
  const reshape = (/** @type {Event} */ event) => change(workshop, "reshape", { path, member: Number(typedIn(event)) });
  const canReset = path[0] === "rules" && is_own && !is_required && !children && workshop.overview.has_model;
  return h(
    "span",
    { class: "field-tools" },
    shapes.length > 0 &&
      h(
        "select",
        {
          "aria-label": say(`${label}の決め方`, `How to give ${label}`),
          value: shapes.find((each) => each.is_now)?.member,
          onChange: reshape,
        },
        shapes.map((each) => h("option", { value: each.member }, SHAPES[each.shape])),
      ),
    onRemove
      ? iconButton("close", say(`「${label}」を消す`, `Remove ${label}`), onRemove)
      : canReset &&
          iconButton("undo", say(`「${label}」を、もとのゲームと同じにする`, `Reset ${label}`), () =>
            change(workshop, "reset", { path }),
          ),
  );
}

/** @param {Props} props */
function Single({ field, onRemove }) {
  const [workshop, id] = [useWorkshop(), useId()];
  const [isInHand, onUse] = useInHand(field);
  const more = { "aria-describedby": `${id}-help` };
  const add = () => change(workshop, "add", { path: field.path, name: field.label });
  return h(
    "div",
    { class: `field is-${field.kind}`, "data-path": keyOf(field.path), ...onUse },
    h("label", { for: id }, field.label),
    h(
      "div",
      { class: "control" },
      field.kind === "absent"
        ? h("button", { id, type: "button", onClick: add }, icon("plus"), say("使う", "Use"))
        : h(controlFor(field), { field, id, more }),
    ),
    h(Tools, { field, onRemove }),
    h("p", { class: "help", id: `${id}-help` }, field.help),
    isInHand && h(Effect, { path: field.path }),
  );
}

/**
 * Only those in use are shown, and the others are there to add.
 * @param {{fields: Field[], adding: string}} props
 */
function Sparse({ fields, adding }) {
  const workshop = useWorkshop();
  const [kept] = useState(() => new Set(["name"]));
  for (const each of fields) if (each.is_set) kept.add(nameOf(each));
  const isShown = (/** @type {Field} */ each) => kept.has(nameOf(each));
  const remover = (/** @type {Field} */ each) => () => {
    each.is_set = false;
    kept.delete(nameOf(each));
    change(workshop, "remove", { path: each.path });
    workshop.go({});
  };
  /** @param {string} name */
  function onPick(name) {
    const field = fields.find((each) => nameOf(each) === name);
    kept.add(name);
    if (field?.kind === "yes_no" && !field.value) change(workshop, "set_value", { path: field.path, value: true });
    if (field) workshop.go({ setting: field.path });
  }
  const options = fields.filter((each) => !isShown(each)).map((each) => ({ value: nameOf(each), label: each.label }));
  return [
    fields
      .filter(isShown)
      .map((each) => fieldView(each, each.is_required || nameOf(each) === "name" ? undefined : remover(each))),
    h(Chooser, { label: adding, options, onPick }),
  ];
}

/** @param {{field: Field, isOpen: boolean}} props */
function Rule({ field, isOpen }) {
  const parts = field.children ?? [];
  const named = (/** @type {string[]} */ ...names) => parts.filter((each) => names.includes(nameOf(each)));
  const effects = parts.filter((each) => !named("name", "when", "note", "enabled").includes(each));
  /** @type {(title: string, inner: import("../types").Child) => import("../types").Child} */
  const step = (title, inner) =>
    h("div", { class: "step", role: "group", "aria-label": title }, h("strong", null, title), h("div", null, inner));
  return [
    fieldViews(named("name")),
    step(
      say("いつ", "When"),
      h(Sparse, { fields: named("when")[0]?.children ?? [], adding: say("条件を足す", "Add a condition") }),
    ),
    step(say("どうなる", "Then"), fieldViews(effects)),
    isOpen && h(Effect, { path: field.path }),
    fieldViews(named("note", "enabled")),
  ];
}

/** @param {Props} props */
function Entries({ field }) {
  const workshop = useWorkshop();
  const name = /special|busts|bonuses/.test(nameOf(field))
    ? say("新しいルール", "A new rule")
    : say("新しいもの", "New");
  async function add(key = "") {
    const path = await change(workshop, "add", { path: field.path, key, name });
    if (path) workshop.go({ setting: path });
  }
  const label = say(`${field.label}を足す`, `Add: ${field.label}`);
  return [
    field.children?.map((each) => fieldView(each, () => change(workshop, "remove", { path: each.path }))),
    field.asks_key || field.options?.length
      ? h(Chooser, { label, options: field.options ?? [], takesText: field.takes_text, onPick: add })
      : button([icon("plus"), label], add, "add"),
  ];
}

/** @param {Props} props */
function Holder({ field, onRemove }) {
  const workshop = useWorkshop();
  const { kind, label, help, path, children = [] } = field;
  const [isOpen, setIsOpen] = useState(() => (onRemove ? false : isInUse(field) || nameOf(field) === "special"));
  const inner = () => {
    if (kind === "rule") return h(Rule, { field, isOpen });
    if (kind === "entries") return h(Entries, { field });
    return field.is_sparse
      ? h(Sparse, { fields: children, adding: say("ほかの設定を足す", "Add a setting") })
      : fieldViews(children);
  };
  const clear = field.is_optional ? () => change(workshop, "set_value", { path, value: null }) : undefined;
  const onToggle = (/** @type {Event} */ event) =>
    setIsOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return h(
    "div",
    { class: "holder", "data-path": keyOf(path) },
    h(
      "details",
      { open: isOpen, onToggle },
      h("summary", null, h("strong", null, label), help && h("span", { class: "help" }, help)),
      h("div", { class: "inner" }, inner()),
    ),
    h(Tools, { field, onRemove: onRemove ?? clear }),
  );
}
