// Rules that were written elsewhere, with their headings and questions as people mark them.

const HEADING = /^[ 　]*(?:【(.+?)】[ 　]*\n?|[＜〈《](.+?)[＞〉》][ 　]*$|[＃■□◆◇▼][ 　]*([^。\n]{1,24})$)/gm;
const STEP = /^[ 　]*([１-９])[．.][ 　]*/gm;
/** In a memo, a line that follows a full stop or has a label of its own is meant to be a line. */
const BREAK = /(?<=[。！？])\n(?![\n{・①-⑳-]|\d+\. )|(?<=[^\n}])\n(?=[^\n：:{]{1,12}[：:])/g;
const QUESTION = /^[QＱ]\d*[.．:：][ 　]*(.+)\n+[AＡ]\d*[.．:：][ 　]*(.+)$/gm;

/**
 * Only several lines at once are taken for a document.
 * @param {string} text
 */
export function tidied(text) {
  if (!text.trim().includes("\n")) return text;
  const lines = text.replace(/\r\n?/g, "\n");
  const isMarkdown = /^(#|```|\|)|\{[{%]/m.test(lines);
  const marks = [...lines.matchAll(HEADING)].map(([typed]) => typed.trim()[0]);
  // The first mark that is used twice is for chapters. One before it is most often round the title.
  const top = marks.find((each, n) => marks.includes(each, n + 1)) ?? marks[0];
  return lines
    .replace(HEADING, (typed, a, b, c) => {
      return `\n${typed.trim()[0] === top ? "#" : "##"} ${a ?? b ?? c}\n\n`;
    })
    .replace(STEP, (_, digit) => `${digit.normalize("NFKC")}. `)
    .replace(
      QUESTION,
      (_, asked, answer) => `\n{% call question(${JSON.stringify(asked)}) %}\n${answer}\n{% endcall %}\n`,
    )
    .replace(BREAK, isMarkdown ? "\n" : "  \n")
    .replace(/\n{3,}/g, "\n\n");
}
