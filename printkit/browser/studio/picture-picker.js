// Choosing a drawing by sight, or bringing a photograph in.

import { h, useRef, useState } from "../vendor/preact.js";
import { icon } from "../viewer/controls.js";
import { post, problem, problemsOf, Refusal } from "./calls.js";
import { Dialog } from "./dialog.js";
import { faults, note, typedIn } from "./parts.js";
import { inTurn } from "./saving.js";
import { say } from "./say.js";
import { useAsked, useWorkshop } from "./use.js";

const LARGEST = 30_000_000;
const SHELVES = {
  "": say("全部", "All"),
  own: say("自分の絵", "Yours"),
  animals: say("いきもの", "Animals"),
  food: say("食べもの", "Food"),
  people: say("人・おばけ", "Characters"),
  nature: say("しぜん", "Nature"),
  seasons: say("行事", "Festivals"),
  things: say("もの・場所", "Things"),
  play: say("あそびの道具", "Play"),
  frames: say("わく", "Frames"),
  scenes: say("さし絵", "Scenes"),
};

/**
 * @param {string} query
 * @param {string} name
 */
export const thumbnail = (query, name, alt = "") =>
  h("img", { class: "thumbnail", loading: "lazy", src: `/art.png?${query}&${new URLSearchParams({ name })}`, alt });

/**
 * @param {string} query
 * @param {File} file
 * @returns {Promise<string>} its name in the issue
 */
export async function upload(query, file) {
  if (file.size <= LARGEST) return post(`/upload?${query}&${new URLSearchParams({ name: file.name })}`, file);
  const problems = problem(
    say(`${file.name} は大きすぎます。`, `${file.name} is too large.`),
    say("30 MB までの絵や写真が使えます。", "A picture can be up to 30 MB."),
  );
  throw new Refusal({ problems }, false);
}

/** @param {{onPick: (name: string) => void}} props */
export function DropZone({ onPick }) {
  const { query } = useWorkshop();
  const [problems, setProblems] = useState(/** @type {import("./types").Problem[]} */ ([]));
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    const file = files?.[0];
    setProblems([]);
    const name = file && (await inTurn(() => upload(query, file).catch((error) => setProblems(problemsOf(error)))));
    if (name) onPick(name);
  }
  const onChange = (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.currentTarget).files);
  return [
    h(
      "label",
      { class: "drop", onDrop: (/** @type {DragEvent} */ event) => take(event.dataTransfer?.files) },
      icon("look"),
      say("写真や絵をここにドロップ、またはクリックして選ぶ", "Drop a photo or drawing here, or click to choose one"),
      h("input", { type: "file", accept: ".png,.jpg,.jpeg,.heic,.webp,.svg", onChange }),
    ),
    h(
      "div",
      { role: "alert" },
      faults(problems, () => null),
    ),
  ];
}

/** @param {{onPick: (name: string) => void, onClose: () => void}} props */
export function PicturePicker({ onPick, onClose }) {
  const { query } = useWorkshop();
  const [sought, setSought] = useState("");
  const { answer, problems } = useAsked("pictures", { sought });
  const last = useRef(/** @type {{name: string, label: string, shelf: string}[]} */ ([]));
  const [shelf, setShelf] = useState("");
  last.current = answer ?? last.current;
  const found = last.current.filter((each) => sought || !shelf || each.shelf === shelf);
  const shelves = Object.entries(SHELVES)
    .filter(([key]) => !key || last.current.some((each) => each.shelf === key))
    .map(([key, name]) =>
      h("button", { type: "button", class: "tab", "aria-pressed": key === shelf, onClick: () => setShelf(key) }, name),
    );
  /** @param {string} name */
  function pick(name) {
    onClose();
    onPick(name);
  }
  const label = say("名前でさがす", "Search by name");
  return h(
    Dialog,
    { title: say("絵を選ぶ", "Choose a picture"), kind: "wide", onClose },
    h("input", {
      type: "search",
      maxlength: 100,
      "aria-label": label,
      placeholder: label,
      value: sought,
      onInput: (/** @type {Event} */ event) => setSought(typedIn(event)),
    }),
    h(DropZone, { onPick: pick }),
    !sought && h("div", { class: "row" }, shelves),
    faults(problems),
    answer?.length === 0 &&
      note(
        say(
          "その名前の絵は、見つかりません。自分の絵や写真も使えます。",
          "No drawing has that name. You can use a picture of your own.",
        ),
      ),
    h(
      "ul",
      { class: "pictures" },
      found.map(({ name, label }) =>
        h(
          "li",
          { key: name },
          h("button", { type: "button", class: "plain", onClick: () => pick(name) }, thumbnail(query, name), label),
        ),
      ),
    ),
  );
}
