// Faults and warnings. Authors' words only ever become text nodes.

import { h } from "../vendor/preact.js";

/** @typedef {import("./types").Problem} Problem */

/** @param {string} words */
const withCode = (words) => words.split("`").map((part, n) => (n % 2 ? h("code", null, part) : part));

/**
 * @param {Problem[]} problems
 * @param {(problem: Problem) => import("./types").Child} [place] in place of the file and line
 */
export const problemList = (problems, place) =>
  h(
    "ul",
    { class: "problems" },
    problems.map((each) =>
      h(
        "li",
        { key: each.place + each.cause },
        place ? place(each) : each.place && h("span", { class: "place" }, each.place),
        h("span", { class: "cause" }, withCode(each.cause)),
        each.hint && h("span", { class: "hint" }, withCode(each.hint)),
      ),
    ),
  );
