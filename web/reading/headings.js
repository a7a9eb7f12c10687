/** The row of headings above a table. It is obeyed or refused, and never taken for a title. */

import { COLUMNS, STOCK } from "../game/rules.js";
import { excerpt, fault } from "./faults.js";
import { anywhere, atStart, everywhere, VOCABULARY, whole } from "./vocabulary.js";

/** Where the heading or a card of a pile stands. @typedef {{pile: number, start: number, end: number, cell: number}} Place */
/** @typedef {{text: string, index: number, number?: string, column?: string}} Token */
/** @typedef {(token: Token) => number | null} Numbering */

/** A title may well hold this many small numbers, and a row of headings holds more. */
const MOST_IN_A_TITLE = 4;
const NUMERALS = new Map(
  VOCABULARY.numerals.flatMap((words) => words.map((word, index) => [word, index + 1])),
);

/** By number, by letter and by numeral. @type {Numbering[]} */
const NUMBERINGS = [
  ({ number }) => (number && number.length <= 2 ? Number(number) : null),
  ({ text }) =>
    /^[a-z]$/i.test(text) ? text.toLowerCase().charCodeAt(0) - "a".charCodeAt(0) + 1 : null,
  ({ text }) => NUMERALS.get(text.toLowerCase()) ?? null,
];

/**
 * The headings from left to right, or none if the line is something else.
 * @param {number} number @param {string} text @param {boolean} isProse @returns {Place[]}
 */
export function headingsOf(number, text, isProse) {
  const tokens = tokensOf(text);
  const numbersPlaces = (text.match(everywhere("place_heading")) ?? []).length > 2;
  for (const numbering of NUMBERINGS) {
    const values = tokens.flatMap((token) => numbering(token) ?? []);
    // These number the cards of a column that is written across the page.
    if (countsUp(values) && values.length > (numbersPlaces ? 1 : STOCK + 1)) return [];
    const headings = numbersPlaces ? [] : placesOf(text, tokens, numbering);
    if (headings.length) return headings;
  }
  if (looksLikeHeadings(text, isProse))
    throw fault("unclear_headings", number, { text: excerpt(text) });
  return [];
}

/** Whether they differ from the columns in order, with the stock at either end. @param {Place[]} headings */
export function areReordered(headings) {
  const rest = headings.slice(Number(headings[0]?.pile === STOCK));
  return rest.some(({ pile }, index) => pile !== index);
}

/** The number of a line such as "Kolom 2" or "Second column", which is only half understood. @param {string} text */
export function numberInLabel(text) {
  const tokens = tokensOf(text);
  const values = tokens.flatMap((token) => smallValue(token) ?? []);
  return values.length === 1 && tokens.length <= 2 ? values[0] : null;
}

/** @param {string} text @returns {Token[]} */
function tokensOf(text) {
  const matches = [...text.matchAll(everywhere("heading"))];
  return matches.map((match) => ({ text: match[0], index: match.index, ...match.groups }));
}

/** @param {Token} token */
function smallValue(token) {
  const values = NUMBERINGS.map((numbering) => numbering(token));
  return values.find((value) => value !== null && value <= STOCK + 1) ?? null;
}

/** @param {Token} token */
const isStock = ({ text }) => whole("stock_heading").test(text);
/** @param {number[]} values */
const countsUp = (values) =>
  [0, 1].some((first) => values.every((each, at) => each === first + at));

/**
 * Each column must be there once, and the stock at most once: by name, or as an eighth.
 * @param {string} text @param {Token[]} tokens @param {Numbering} numbering @returns {Place[]}
 */
function placesOf(text, tokens, numbering) {
  const labels = tokens.flatMap((token, at) => {
    const value = numbering(token);
    const isNumbered = value !== null && (value <= STOCK + 1 || token.column);
    return isNumbered || isStock(token) ? [{ ...token, value, last: tokens[at - 1] }] : [];
  });
  const values = labels.flatMap(({ value }) => value ?? []).sort((a, b) => a - b);
  if (values.length < COLUMNS || labels.length > STOCK + 1 || !countsUp(values)) return [];
  // A word that stands before every number, as in "Kolom 1", is part of each heading.
  const words = labels.filter(({ value }) => value !== null).map(({ last }) => last?.text);
  const hasWord = new Set(words).size === 1;
  return labels.map((label) => {
    const before = text.slice(0, label.index);
    const at = [...before].length;
    const start = hasWord && label.value !== null ? at - (label.index - label.last.index) : at;
    const pile = label.value === null ? STOCK : label.value - values[0];
    const cell = before.split(anywhere("cell_gap")).length - 1;
    return { pile, start, end: at + label.text.length, cell };
  });
}

/** Mostly labels, or a short phrase in each of seven cells. @param {string} text @param {boolean} isProse */
function looksLikeHeadings(text, isProse) {
  const tokens = tokensOf(text.replace(everywhere("date_or_score"), " "));
  const others = tokens.filter((token) => smallValue(token) === null && !isStock(token));
  const labels = tokens.length - others.length;
  const isMostlyLabels =
    labels > 2 * new Set(others.map((token) => token.text)).size && 2 * labels > others.length;
  if (isMostlyLabels && tokens.filter(({ column }) => column).length > 1) return true;
  if (atStart("comment").test(text) || atStart("other_piles").test(text)) return false;
  const cells = text.split(anywhere("cell_gap")).map(tokensOf);
  const phrases = cells.filter((cell) => cell.length > 0 && cell.length <= 2 && !cell[0].number);
  return (isMostlyLabels && labels > MOST_IN_A_TITLE) || (isProse && phrases.length >= COLUMNS);
}
