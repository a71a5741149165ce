// The head of a pasted memo: its title, its author, and a line such as 2〜4人／15分／8歳以上, which belong on the cover.

/** @type {[RegExp, string[][]][]} */
const BADGES = [
  [
    /(\d+) ?人? ?[~〜-] ?(\d+) ?(?:人用?|players)/i,
    [
      ["rules", "players", "min"],
      ["rules", "players", "max"],
    ],
  ],
  [/(?:\d+ ?[~〜-] ?)?(\d+) ?(?:分|min(?:ute)?s?)/i, [["minutes"]]],
  [/(\d+) ?(?:(?:歳|才|さい)(?:以上|から|[~〜])?|\+)/, [["age"]]],
  [/^(?:作者?|制作|ゲームデザイン|by) ?: ?(.+)/i, [["author"]]],
];
const AROUND = /プレイ|人数|時間|対象|年齢|約|程度|くらい|ages?|about|[\s/|・,、:()]/gi;
const HEAD = 5;

/**
 * Only a line that says nothing else is taken.
 * @param {string} text
 * @param {string} title
 */
export function withoutHead(text, title) {
  /** @type {{path: string[], value: string}[]} */
  const settings = [];
  const lines = text.split(/\r\n?|\n/);
  const rest = lines.filter((line, n) => {
    let left = line.normalize("NFKC");
    if (n >= HEAD || lines.length <= HEAD || !left.trim()) return true;
    if (left.replace(/^[\s「『【■#]+|[\s」』】]*(ルール|説明書)?[\s」』】]*$/g, "") === title.normalize("NFKC"))
      return false;
    const found = BADGES.flatMap(([badge, paths]) => {
      const values = left.match(badge);
      left = left.replace(badge, "");
      return values ? paths.map((path, k) => ({ path, value: values[k + 1] })) : [];
    });
    const isTaken = found.length > 0 && !left.replace(AROUND, "");
    if (isTaken) settings.push(...found);
    return !isTaken;
  });
  return { text: rest.join("\n"), settings };
}

/**
 * Its own chapter of what is in the box gets the picture, and the book then has no second one.
 * @param {string} markdown
 */
export const withComponents = (markdown) =>
  markdown.includes('figure("components")')
    ? markdown
    : markdown.replace(
        /^# (用意するもの|入っているもの|内容物|セット内容|コンポーネント|components|contents)\n\n/im,
        '$&{% if has("things") %}\n{{ figure("components") }}\n{% endif %}\n\n',
      );
