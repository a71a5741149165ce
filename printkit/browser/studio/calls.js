// Asking the server.

import { language, say } from "./say.js";

/** The server has answered no. Any other failure means that it has stopped. */
export class Refusal extends Error {
  /**
   * @param {{problems: import("./types").Problem[], theirs?: string}} answer
   * @param {boolean} isConflict
   */
  constructor({ problems, theirs = "" }, isConflict) {
    super(problems[0]?.cause);
    this.problems = problems;
    this.theirs = theirs;
    this.isConflict = isConflict;
  }
}

export const queryFor = (issue = "", lang = "ja") => String(new URLSearchParams({ issue, lang, say: language }));

/**
 * @param {string} address
 * @param {BodyInit} body
 */
export async function post(address, body) {
  const response = await fetch(address, { method: "POST", body });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer, response.status === 409);
  return answer;
}

/**
 * @param {string} query
 * @param {string} name
 * @param {object} given
 * @returns {Promise<any>}
 */
export const call = (query, name, given = {}) => post(`/api/${name}?${query}`, JSON.stringify(given));

/**
 * @param {string} cause
 * @param {string} hint
 * @returns {import("./types").Problem[]}
 */
export const problem = (cause, hint) => [{ code: "", place: "", file: null, line: null, cause, hint }];

/** @param {unknown} error */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  return problem(
    say("printkit が止まっています。", "printkit has stopped."),
    say("もう一度起動すると、ここから続けられます。", "Start it again, and you can go on from here."),
  );
}
