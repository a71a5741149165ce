// What outlasts a reload of this tab.

import { useState } from "../vendor/preact.js";

/**
 * @template T
 * @param {string} key
 * @param {T} usual
 * @returns {T}
 */
export const recall = (key, usual) => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? usual;

/**
 * @param {string} key
 * @param {unknown} value
 */
export const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));

/**
 * @template T
 * @param {string} key
 * @param {T} usual
 * @returns {[T, (value: T) => void]}
 */
export function useRemembered(key, usual) {
  const [value, setValue] = useState(() => recall(key, usual));
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}
