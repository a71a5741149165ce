// What `verify` finds, and the readings that want a second look.

import { h, useEffect } from "../../vendor/preact.js";
import { icon } from "../../viewer/controls.js";
import { problemList } from "../../viewer/problems.js";
import { Running } from "../errand.js";
import { card, faults, note, placeButton } from "../parts.js";
import { ReadingForm } from "../reading.js";
import { say } from "../say.js";
import { useAsked, useErrand, useWorkshop } from "../use.js";

/** @typedef {Record<"faults" | "warnings" | "unchecked", import("../types").Problem[]>} Findings */

function Readings() {
  /** @type {import("../types").Reading[] | null} */
  const found = useAsked("doubtful").answer;
  return (
    found &&
    card(
      say("ふりがな", "Furigana"),
      note(
        found.length
          ? say(
              `自信のない読みが${found.length}個あります。ページでは、黄色の印がついています。`,
              `Doubtful readings: ${found.length}. They are marked in yellow on the pages.`,
            )
          : say(
              "自信のない読みはありません。ページのふりがなをクリックすると、どれでも直せます。",
              "None is doubtful. Click any reading on a page to correct it.",
            ),
      ),
      found.map((reading) => h(ReadingForm, { key: reading.word + reading.kana + reading.reading, reading })),
    )
  );
}

export function Check() {
  const workshop = useWorkshop();
  const checking = /** @type {ReturnType<typeof useErrand<Findings>>} */ (useErrand("check"));
  const { errand, isStale } = checking;
  const onStart = () => checking.start("check");
  useEffect(() => {
    if (errand !== undefined && errand?.status !== "working" && (isStale || !errand?.result)) onStart();
  }, [errand === undefined]);
  const [found, place] = [errand?.result, placeButton(workshop)];
  const isRight = found && !found.faults.length;
  return [
    note(
      say(
        "例をもう一度あそび、本に書いてある数をルールとくらべます。",
        "The examples are played again, and the book's numbers are compared with the rules.",
      ),
    ),
    h(Running, { of: checking, label: say("もう一度確かめる", "Check again"), onStart }),
    isRight &&
      !isStale &&
      h(
        "p",
        { class: "verdict" },
        icon("check"),
        h(
          "strong",
          null,
          say(
            "本とルールに、食いちがいは見つかりませんでした。",
            "Nothing in the book was found to disagree with the rules.",
          ),
        ),
      ),
    found &&
      !isRight &&
      card(
        say(`直すところ（${found.faults.length}）`, `To mend (${found.faults.length})`),
        faults(found.faults, place),
      ),
    found &&
      found.warnings.length > 0 &&
      card(
        say(`確かめてほしいところ（${found.warnings.length}）`, `Worth a look (${found.warnings.length})`),
        problemList(found.warnings, place),
      ),
    found &&
      found.unchecked.length > 0 &&
      card(
        say(`自分で見てほしい数（${found.unchecked.length}）`, `For your own eyes (${found.unchecked.length})`),
        note(say("ルールと合っているか、読んでみてください。", "Read these, and see that they suit the rules.")),
        problemList(found.unchecked, place),
      ),
    workshop.lang === "ja" && h(Readings, null),
  ];
}
