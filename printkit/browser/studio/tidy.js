// Rules that were written elsewhere, with their headings and questions as people mark them.

/** @type {[RegExp, string][]} */
const MARKS = [
  [/^[ 　]*(?:【(.+?)】|[＜〈《](.+?)[＞〉》]$|＃[ 　]*(.+))[ 　]*\n?/gm, "\n# $1$2$3\n\n"],
  [/^[ 　]*[■□◆◇▼][ 　]*([^。\n]{1,24})$/gm, "\n## $1\n"],
  [/^[ 　]*([１-９])[．.][ 　]*/gm, "$1. "],
];
const QUESTION = /^[QＱ]\d*[.．:：][ 　]*(.+)\n+[AＡ]\d*[.．:：][ 　]*(.+)$/gm;

/**
 * Only several lines at once are taken for a document.
 * @param {string} text
 */
export function tidied(text) {
  if (!text.trim().includes("\n")) return text;
  const marked = MARKS.reduce((so, [mark, markdown]) => so.replace(mark, markdown), text.replace(/\r\n?/g, "\n"));
  return marked
    .replace(/^[１-９](?=\. )/gm, (digit) => digit.normalize("NFKC"))
    .replace(
      QUESTION,
      (_, asked, answer) => `\n{% call question(${JSON.stringify(asked)}) %}\n${answer}\n{% endcall %}\n`,
    )
    .replace(/\n{3,}/g, "\n\n");
}
