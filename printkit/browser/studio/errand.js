// The button that starts long work, and how that work is getting on.

import { h } from "../vendor/preact.js";
import { faults, placeButton } from "./parts.js";
import { say } from "./say.js";
import { useWorkshop } from "./use.js";

const STALE = say("そのあと書きかえたので、もう一度おしてください。", "You have made changes since. Run it again.");

/**
 * One button both starts and cancels, so that the keyboard's focus stays on it.
 * @param {{of: ReturnType<typeof import("./use.js").useErrand<any>>, label: string, onStart: () => void}} props
 */
export function Running({ of: { errand, isStale, cancel }, label, onStart }) {
  const workshop = useWorkshop();
  const isWorking = errand?.status === "working";
  const told = {
    working: say("作業しています…", "Working…"),
    cancelled: say("やめました。", "Cancelled."),
    failed: isStale ? STALE : say("先に直すところがあります。", "Something needs mending first."),
    done: isStale ? STALE : say("できました。", "Done."),
  };
  return [
    h(
      "div",
      { class: "row running" },
      h(
        "button",
        { type: "button", class: isWorking ? "" : "primary", onClick: isWorking ? cancel : onStart },
        isWorking ? say("やめる", "Cancel") : label,
      ),
      isWorking &&
        h("progress", {
          key: errand.progress === null,
          "aria-label": label,
          ...(errand.progress === null ? {} : { value: errand.progress }),
        }),
      h("span", { role: "status", class: isStale && !isWorking ? "stale" : "note" }, errand && told[errand.status]),
    ),
    faults(errand?.errors ?? [], placeButton(workshop)),
  ];
}
