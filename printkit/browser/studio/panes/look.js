// Themes, covers and pictures, chosen by sight.

import { h, useEffect, useMemo, useState } from "../../vendor/preact.js";
import { Form } from "../form/form.js";
import { card, faults, note } from "../parts.js";
import { DropZone } from "../picture-picker.js";
import { change } from "../saving.js";
import { say } from "../say.js";
import { useAsked, useWorkshop } from "../use.js";
import { LOOK_KEYS } from "./settings.js";

/** @param {import("../types").Workshop} workshop */
const showCover = (workshop) => workshop.show("rulebook", { page: 1, box: [0, 0.02, 0, 0] });

/**
 * @param {object} props
 * @param {string} props.setting
 * @param {string} props.title
 * @param {string} props.now
 * @param {import("../types").Option[]} props.options
 * @param {(value: string) => string} props.picture the query of that option's cover
 */
function BySight({ setting, title, now, options, picture }) {
  const workshop = useWorkshop();
  const [chosen, setChosen] = useState(now);
  useEffect(() => setChosen(now), [now]);
  /** @param {string} value */
  const choose = (value) => () => {
    setChosen(value);
    change(workshop, "set_value", { path: [setting], value });
    showCover(workshop);
  };
  return card(
    title,
    h(
      "div",
      { class: "swatches", role: "radiogroup", "aria-label": title },
      options.map(({ value, label }) =>
        h(
          "label",
          { key: value },
          h("input", { type: "radio", name: setting, checked: value === chosen, onChange: choose(value) }),
          h(
            "span",
            { class: "cover" },
            h("img", { loading: "lazy", src: `/cover.png?${workshop.query}&${picture(value)}`, alt: "" }),
          ),
          label,
        ),
      ),
    ),
  );
}

export function Look() {
  const workshop = useWorkshop();
  const { answer, problems } = useAsked("looks");
  useEffect(() => showCover(workshop), []);
  // Drawn again for a new picture, mascot or lettering, but not for each choice among them.
  const revision = useMemo(() => workshop.shown.revision, [answer?.drawn]);
  const asked = (/** @type {Record<string, string>} */ more) => String(new URLSearchParams({ v: revision, ...more }));
  return [
    faults(problems, () => null),
    answer && [
      h(BySight, {
        setting: "theme",
        title: say("色と絵のテーマ", "Theme"),
        now: answer.theme,
        options: answer.themes,
        picture: (theme) => asked({ theme }),
      }),
      h(BySight, {
        setting: "cover_layout",
        title: say("表紙の構図", "The cover's composition"),
        now: answer.layout,
        options: answer.layouts,
        picture: (layout) => asked({ layout, theme: answer.theme }),
      }),
    ],
    card(
      say("表紙を、自分の写真や絵にする", "Your own picture on the cover"),
      h(DropZone, { onPick: (value) => change(workshop, "set_value", { path: ["cover"], value }) }),
      note(
        say(
          "たて長の写真は表紙いっぱいに、横長の写真は白いふちをつけて入ります。",
          "An upright picture fills the whole cover, and a wide one is laid on it as a print.",
        ),
      ),
      h(Form, { keys: ["cover"] }),
    ),
    card(say("キャラクターと題字", "Mascot and lettering"), h(Form, { keys: LOOK_KEYS.slice(3) })),
  ];
}
