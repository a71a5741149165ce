import { h, useId, useLayoutEffect, useRef } from "../vendor/preact.js";
import { iconButton } from "../viewer/controls.js";
import { say } from "./say.js";

/**
 * With no `onClose`, it stays until it is answered.
 * @param {{title: string, kind?: string, onClose?: () => void, children?: import("./types").Child}} props
 */
export function Dialog({ title, kind = "", onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const onClosed = () => dialog.current?.isConnected && (onClose ? onClose() : dialog.current.showModal());
  return h(
    "dialog",
    { ref: dialog, class: kind, "aria-labelledby": id, onClose: onClosed },
    h("h2", { id }, title),
    children,
    onClose && h("span", { class: "shut" }, iconButton("close", say("とじる", "Close"), onClose)),
  );
}
