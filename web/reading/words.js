/** The words of a line: which card each one names, how it is marked, and where it stands. */

import { UNKNOWN } from "../game/cards.js";
import { everywhere, VOCABULARY, whole } from "./vocabulary.js";

/**
 * `card` is in the notation, or UNKNOWN, or BLANK for an empty place, or null for prose.
 * @typedef {{text: string, card: string | null, marks: string, line: number, start: number, cell: number}} Word
 */

export const BLANK = "";
export const UNDERSCORE = "_";
export const STAR = "*";
export const SMALL_LETTER = "a";
export const BEFORE_BAR = "|";
/** No bar parts this card from the next, so bars are not what separates the cards. */
export const NO_BAR = " ";
export const BRACKETS = new Map(["<>", "[]", "()", "{}"].map((pair) => [pair[0], pair[1]]));

/** @param {string} text @param {string} characters */
export const countOf = (text, characters) =>
  [...text].filter((each) => characters.includes(each)).length;

const REPLACED = new Map(
  Object.entries(VOCABULARY.replaced).flatMap(([plain, others]) =>
    [...others].map((other) => [other, plain]),
  ),
);
// Unicode's playing cards come in rows of 16, with a knight between the Jack and the Queen.
const PICTURES = new Map(
  [..."SHDC"].flatMap((suit, row) =>
    [..."A23456789TJ QK"].map((rank, place) => [
      String.fromCodePoint(0x1f0a1 + 16 * row + place),
      rank === " " ? null : rank + suit,
    ]),
  ),
);

/** @param {Word} word */
export const isNamed = ({ card }) => Boolean(card) && card !== UNKNOWN;
/** Such a word is refused by name, not passed over as prose. @param {Word} word */
export const isMistyped = ({ card, text }) => card === null && whole("nearly_a_card").test(text);
/** @param {Word} word */
export const endOf = (word) => word.start + [...asWritten(word)].length;

/** @param {Word} word */
export function asWritten({ text, marks }) {
  const bracket = [...marks].find((mark) => BRACKETS.has(mark)) ?? "";
  return bracket + text + (BRACKETS.get(bracket) ?? "");
}

/** The line in plain characters. @param {string} line */
export function tidied(line) {
  const plain = Array.from(line.normalize("NFKC"), (each) => REPLACED.get(each) ?? each).join("");
  return trimmedEnd(plain, " ").replace(/(?![ \t])[\p{C}\p{Z}]/gu, "\ufffd");
}

/** A pattern for this would take quadratic time. @param {string} text @param {string} characters */
export function trimmedEnd(text, characters) {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** @param {string} text @param {number} line */
export function wordsOf(text, line, from = 0) {
  /** @type {Word[]} */
  const words = [];
  /** @type {Word[]} */
  const brackets = [];
  let [cell, barred, barAfter, start, index] = [0, false, 0, from, 0];
  const rest = text.slice(from);
  for (const match of rest.matchAll(everywhere("token"))) {
    const token = match[0];
    // Places are counted in characters, and a playing card is two of JavaScript's units.
    start += [...rest.slice(index, match.index)].length;
    index = match.index;
    if (match.groups?.bar || match.groups?.gap) {
      cell += 1;
      barred ||= Boolean(match.groups.bar);
    } else if (BRACKETS.has(token) && brackets.length < BRACKETS.size) {
      brackets.push({ text: token, card: null, marks: "", line, start, cell });
    } else if (token === BRACKETS.get(brackets.at(-1)?.text ?? "")) {
      brackets.pop();
    } else {
      if (barred) barAfter = words.length;
      else if (words.length) words[words.length - 1].marks += NO_BAR;
      barred = false;
      const { cards, marks: own } = meaning(token);
      const marks = own + brackets.map((bracket) => bracket.text).join("");
      const at = brackets.length ? start - 1 : start;
      words.push(...cards.map((card) => ({ text: token, card, marks, line, start: at, cell })));
    }
  }
  for (const word of words.slice(0, barAfter)) word.marks += BEFORE_BAR;
  return [...words, ...brackets];
}

/** @param {string} text @returns {{cards: (string | null)[], marks: string}} */
function meaning(text) {
  const parts = whole("card").exec(text)?.groups;
  if (parts) {
    const { before, after, suit = "" } = parts;
    const starred = /[^_]/.test(before) || (after && !before);
    const marks = [
      before[0] === "_" && UNDERSCORE,
      /[a-z]/.test(suit) && SMALL_LETTER,
      starred && STAR,
    ];
    const rank = parts.rank ?? parts.last_rank ?? parts.spelt_rank;
    const card =
      PICTURES.get(parts.picture) ?? cardOf(rank, suit || parts.first_suit || parts.spelt_suit);
    return { cards: [card], marks: marks.filter(Boolean).join("") };
  }
  const count =
    whole("count").exec(text)?.[1] ??
    (whole("three_unknown").test(text) ? 3 : whole("one_unknown").test(text));
  if (count) return { cards: Array(Number(count)).fill(UNKNOWN), marks: "" };
  return { cards: [whole("blank").test(text) ? BLANK : null], marks: "" };
}

/** @param {string} rank @param {string} suit */
function cardOf(rank, suit) {
  return (rank[0].replace("1", "T") + ("CDHS"["♣♦♥♠".indexOf(suit)] ?? suit[0])).toUpperCase();
}
