// One reading, in its sentence, to confirm or to correct.

import { h, useState } from "../vendor/preact.js";
import { call, problemsOf } from "./calls.js";
import { faults, note, onSubmit, typedIn } from "./parts.js";
import { inTurn } from "./saving.js";
import { say } from "./say.js";
import { useWorkshop } from "./use.js";

/** @param {{reading: import("./types").Reading, isAlone?: boolean, onDone?: () => void}} props */
export function ReadingForm({ reading: { word, kana, reading, before, after, file, line }, isAlone, onDone }) {
  const { query } = useWorkshop();
  const [typed, setTyped] = useState(reading);
  const [problems, setProblems] = useState(/** @type {import("./types").Problem[]} */ ([]));
  const settle = () =>
    inTurn(() =>
      call(query, "settle", { word, kana, reading: typed, file, line, before, was: reading }).then(onDone, (error) =>
        setProblems(problemsOf(error)),
      ),
    );
  const label = say(`「${word}」の読み`, `The reading of ${word}`);
  return h(
    "form",
    { class: "reading", onSubmit: onSubmit(settle) },
    h("p", { lang: "ja" }, before, h("mark", null, word), after),
    h("input", {
      lang: "ja",
      "aria-label": label,
      value: typed,
      required: true,
      autofocus: isAlone,
      onInput: (/** @type {Event} */ event) => setTyped(typedIn(event)),
    }),
    h(
      "button",
      { type: "submit", class: isAlone ? "primary" : "" },
      typed === reading ? say("これで正しい", "Confirm") : say("直す", "Correct it"),
    ),
    isAlone &&
      note(
        say(
          "同じことばは、ほかのページでも直ります。読み方がいくつもある字は、ここだけを直します。",
          "The same word is corrected throughout the book. One that is read in several ways is corrected only here.",
        ),
      ),
    faults(problems, () => null),
  );
}
