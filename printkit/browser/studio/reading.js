// One reading, in its sentence, to confirm or to correct.

import { h, useState } from "../vendor/preact.js";
import { tickBox } from "../viewer/controls.js";
import { call, problemsOf } from "./calls.js";
import { faults, onSubmit, typedIn } from "./parts.js";
import { inTurn } from "./saving.js";
import { say } from "./say.js";
import { useWorkshop } from "./use.js";

/** @param {{reading: import("./types").Reading, isAlone?: boolean, onDone?: () => void}} props */
export function ReadingForm({ reading: { word, kana, reading, before, after, file, line }, isAlone, onDone }) {
  const { query } = useWorkshop();
  const [typed, setTyped] = useState(reading);
  const [problems, setProblems] = useState(/** @type {import("./types").Problem[]} */ ([]));
  // A lone kanji is often read in two ways in one book, as in 遊び方 and 多い方, or 行った and 行って.
  const [isEverywhere, setIsEverywhere] = useState(/** @type {boolean | null} */ (null));
  const everywhere = isEverywhere ?? (word.length > 1 || (Boolean(kana) && typed === reading));
  const settle = () =>
    inTurn(() =>
      call(query, "settle", { word, kana, reading: typed, file, line, before, only_here: !everywhere }).then(
        onDone,
        (error) => setProblems(problemsOf(error)),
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
    (isAlone || typed !== reading) &&
      tickBox(
        say(`ほかの「${word}${kana}」も同じ読みにする`, `Read every ${word}${kana} so`),
        everywhere,
        setIsEverywhere,
      ),
    faults(problems, () => null),
  );
}
