// Rows of cells, and what a spreadsheet puts on the clipboard.

/** @typedef {string[][]} Rows */

/**
 * Tabs between cells. One with a tab or a newline in it comes in quotes.
 * @param {string} text
 * @returns {Rows}
 */
export function pasted(text) {
  /** @type {Rows} */
  const rows = [[]];
  const whole = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  for (const [, quoted, plain, end] of whole.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/gy)) {
    const needsQuotes = quoted !== undefined && /[\t\n"]/.test(quoted);
    rows.at(-1)?.push(needsQuotes ? quoted.replaceAll('""', '"') : (plain ?? `"${quoted}"`));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/**
 * All as wide as the widest.
 * @param {Rows} rows
 */
export function squared(rows) {
  const width = Math.max(1, ...rows.map((row) => row.length));
  return (rows.length ? rows : [[]]).map((row) => Array.from({ length: width }, (_, n) => row[n] ?? ""));
}

/**
 * With these cells laid over it from that one on. It grows to hold them.
 * @param {Rows} rows
 * @param {number} top
 * @param {number} left
 * @param {Rows} cells
 */
export function overlaid(rows, top, left, cells) {
  const result = rows.map((row) => [...row]);
  cells.forEach((row, down) => {
    result[top + down] ??= [];
    row.forEach((cell, across) => {
      result[top + down][left + across] = cell;
    });
  });
  return squared(Array.from(result, (row) => row ?? []));
}

/**
 * @param {string} heading
 * @param {Record<string, string>} known each way to head a column, with its key
 * @returns {string | undefined}
 */
export function keyOf(heading, known) {
  const typed = heading
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[_ .-](ja|en)$/, "");
  return Object.hasOwn(known, typed) ? known[typed] : undefined;
}

/** @param {string} heading */
export const isForNotes = (heading) => /^(メモ|備考|コメント|note|remark|comment|memo)/i.test(heading);

/**
 * Whether a column is one of the author's own, that is meant to be printed.
 * @param {string} heading
 * @param {Record<string, string>} known
 */
export const isOwn = (heading, known) =>
  !(keyOf(heading, known) || isForNotes(heading) || /^(no\.?|id|#|番号|)$/i.test(heading.normalize("NFKC")));

/**
 * With a column for pictures. If it had none, each card has the `likely` one for its name.
 * @param {Rows} rows
 * @param {Record<string, string>} known
 * @param {string} heading
 * @param {{name: string, label: string}[]} pictures
 * @param {string[]} likely
 * @returns {Rows}
 */
export function withPictures(rows, known, heading, pictures, likely) {
  const keys = rows[0].map((each) => keyOf(each, known));
  const [name, picture] = [keys.indexOf("name"), keys.indexOf("picture")];
  const called = (/** @type {string} */ label) => pictures.find((each) => each.label === label)?.name;
  if (picture >= 0) return rows.map((row, n) => (n ? row.with(picture, called(row[picture]) ?? row[picture]) : row));
  return name < 0 ? rows : rows.map((row, n) => row.toSpliced(name + 1, 0, n ? (likely[n] ?? "") : heading));
}
