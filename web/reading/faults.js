/** Errors that say where in the text they lie. Each file here has a twin in _text/reading/. */

import { GameError } from "../game/errors.js";
import { sentence } from "../locales/sentences.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{key: string, first: number, values: Values, last: number}} Facts */

const LONGEST_QUOTE = 30;

export class LayoutError extends GameError {
  /** The piles, if all that is wrong is that they do not make up a deck. @type {import("../game/rules.js").Column[] | null} */
  piles = null;

  /** @param {Facts} facts */
  constructor(facts) {
    super(messageOf(facts));
    this.facts = facts;
    /** The one line at fault, from 1, or 0. */
    this.line = facts.last > facts.first ? 0 : facts.first;
  }
}

/** @param {Facts} facts */
function messageOf({ key, first, values, last }) {
  const problem = sentence(`layout.${key}`, values);
  if (last > first) return sentence("layout.on_lines", { first, last, problem });
  return first ? sentence("layout.on_line", { line: first, problem }) : problem;
}

/** @param {string} key @param {number} [first] @param {Values} [values] @param {number} [last] */
export function fault(key, first = 0, values = {}, last = 0) {
  return new LayoutError({ key, first, values, last });
}

/** A note on how the text was read. @param {string} key @param {Values} [values] */
export const remark = (key, values) => sentence(`layout.note.${key}`, values);

/** @param {string} text */
export function excerpt(text) {
  const plain = [...text.trim().replace(/\s+/g, " ")];
  return plain.slice(0, LONGEST_QUOTE).join("") + (plain.length > LONGEST_QUOTE ? "…" : "");
}
