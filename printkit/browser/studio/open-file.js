// A text or a table that is being edited. It is saved as it is typed, and follows the file while it is not.

import { useEffect } from "../vendor/preact.js";
import { call, Refusal } from "./calls.js";
import { askWhich } from "./notices.js";
import { inTurn, patiently, progress, setTyped, unsaved, whenLetGo } from "./saving.js";
import { Store, useStore } from "./store.js";
import { AFTER_THE_PAGE, useWorkshop } from "./use.js";

/** @typedef {{name: string} | {path: import("./types").Path}} Which */

/** @type {Map<string, OpenFile>} */
const opened = new Map();

/** @param {any} file */
const asText = (file) => file.text ?? file.rows.map((/** @type {string[]} */ row) => row.join("\t")).join("\n");

/**
 * `value` is what the server gave for it, with any edits; or the problems that kept it from opening.
 * @extends {Store<any>}
 */
class OpenFile extends Store {
  isDirty = false;
  isSaving = false;

  /**
   * @param {import("./saving.js").Where} where
   * @param {Which} which
   */
  constructor({ query, overview }, which) {
    super(null);
    this.query = query;
    this.which = which;
    this.key = `${overview.folder}|${JSON.stringify(which)}`;
  }

  read = () => call(this.query, "name" in this.which ? "text" : "table", this.which);

  async follow() {
    if (this.isDirty || this.isSaving) return;
    const before = this.value;
    const now = await this.read().catch((error) => (error instanceof Refusal ? { problems: error.problems } : before));
    await whenLetGo();
    // The file that this tab saved stays as it was typed, with any rows that are still empty.
    const typed = now?.stamp && now.stamp === before?.stamp ? { text: before.text, rows: before.rows } : {};
    if (now && this.value === before) this.set({ ...now, ...typed });
  }

  /** @param {{text: string} | {rows: string[][]}} content */
  edit(content) {
    this.set({ ...this.value, ...content });
    this.isDirty = true;
    this.keep();
    if (this.isSaving) return;
    this.isSaving = true;
    inTurn(async () => {
      try {
        while (this.isDirty) await this.save();
        unsaved.drop(this.key);
      } finally {
        this.isSaving = false;
      }
    });
  }

  keep = () => unsaved.keep(this.key, { query: this.query, which: this.which, file: this.value });

  async save() {
    const send = () => {
      const { text, rows, file, stamp } = this.value;
      this.isDirty = false;
      if ("name" in this.which) return call(this.query, "save_text", { ...this.which, text, stamp });
      return call(this.query, "save_table", { file, rows, stamp });
    };
    // A server can die between writing the file and answering. What it wrote is then no other editor's.
    const unanswered = this.value.unanswered ?? asText(this.value);
    this.value = { ...this.value, unanswered };
    this.keep();
    try {
      const stamp = await patiently(send);
      this.set({ ...this.value, stamp, unanswered: null });
      this.keep();
    } catch (error) {
      this.isDirty = true;
      if (!(error instanceof Refusal && error.isConflict)) throw error;
      const now = await patiently(this.read);
      const [mine, theirs] = [asText(this.value), asText(now)];
      this.isDirty =
        mine !== theirs && (theirs === unanswered || (await askWhich({ cause: error.message, mine, theirs })));
      this.set(this.isDirty ? { ...this.value, stamp: now.stamp, unanswered: null } : now);
    }
  }
}

/**
 * @param {import("./saving.js").Where} where
 * @param {Which} which
 */
function openFile(where, which) {
  const file = new OpenFile(where, which);
  if (!opened.has(file.key)) opened.set(file.key, file);
  return opened.get(file.key) ?? file;
}

/** @param {Which} which */
export function useOpenFile(which) {
  const workshop = useWorkshop();
  const [file, { waiting, saves }] = [openFile(workshop, which), useStore(progress)];
  useEffect(() => {
    const soon = setTimeout(() => file.follow(), file.value ? AFTER_THE_PAGE : 0);
    return () => clearTimeout(soon);
  }, [file, workshop.shown.revision, waiting, saves]);
  return { value: useStore(file), edit: file.edit.bind(file) };
}

/**
 * Saves what was typed for this issue while the server was not there.
 * @param {{folder: string}} overview
 */
export function resume(overview) {
  for (const { query, which, file, name, given } of unsaved.of(overview.folder)) {
    if (!which) setTyped({ query, overview }, name, given);
    else if (!openFile({ query, overview }, which).isSaving) openFile({ query, overview }, which).edit(file);
  }
}
