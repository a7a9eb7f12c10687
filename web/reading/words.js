/** The words of a line: which card each one names, how it is marked, and where it stands. */

import { UNKNOWN } from "../game/cards.js";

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

const { raw } = String;
/** @param {string} source */
export const pattern = (source, flags = "") => new RegExp(source, `iu${flags}`);
/** @param {string} source */
export const whole = (source) => pattern(`^(?:${source})$`);
/** @param {string} text @param {string} characters */
export const countOf = (text, characters) =>
  [...text].filter((each) => characters.includes(each)).length;

const RANK = "(?:10|[2-9TJQKA])";
const SYMBOL = "[♣♦♥♠]";
const SUIT = "[CDHS♣♦♥♠]";
const SPELT = raw`(ace|king|queen|jack|ten|10|[2-9AKQJ]) of (club|diamond|heart|spade)s?\b`;
const DOWN = "(?:face[- ]?)?down";
const COUNT = raw`([1-3]) (?:cards? )?(?:${DOWN}|hidden|unknown)(?: cards?)?(?![\w:])`;
const BAR = raw`[|;]|\(${DOWN}\)|(?:face[- ]?)?up:`;
const TOKEN = pattern(
  raw`(?<bar>${BAR})|(?<gap>[,\t/]|${DOWN}:)|\[ ?\]|\(\)|[<\[({})\]>🂠-🃟]` +
    raw`|${COUNT}|_?${SPELT}|_?${RANK}[ ,;\t]+${SYMBOL}(?!\w)|_?${RANK}${SYMBOL}(?=_?${RANK}${SYMBOL})` +
    raw`|[^ ,;|\t/<\[({})\]>🂠-🃟]+`,
  "g",
);
const CARD = whole(raw`([_*#~^]*)(?:(${RANK})[ ,;\t]*(${SUIT})|(${SYMBOL})(${RANK}))([_*~^]*)\.?`);
const SPELT_CARD = whole(`(_?)${SPELT}`);
const COUNTED = whole(COUNT);
const ONE_UNKNOWN = whole(raw`_?\?\??|([#x_■□▒░▓█])\1?|\*\*|🂠`);
const THREE_UNKNOWN = whole(raw`([?#x*■□▒░▓█])\1\1`);
const A_BLANK = whole(raw`[-.*•·]|--+|\[ ?\]|\(\)|(?:empty|none|space|dealt)\.?`);
const NEARLY_A_CARD = whole(
  raw`_\w{1,3}|\d\d?[a-z]|\w{0,2}${SYMBOL}|\W{0,2}${RANK}${SUIT}\W{0,2}|[🂠-🃟]`,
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
export const isMistyped = ({ card, text }) => card === null && NEARLY_A_CARD.test(text);
/** @param {Word} word */
export const endOf = (word) => word.start + [...asWritten(word)].length;

/** @param {Word} word */
export function asWritten({ text, marks }) {
  const bracket = [...marks].find((mark) => BRACKETS.has(mark)) ?? "";
  return bracket + text + (BRACKETS.get(bracket) ?? "");
}

/** The line in plain characters. @param {string} line */
export function tidied(line) {
  return line
    .normalize("NFKC")
    .replace(/[♧♢♡♤│┃║]/g, (each) => "♣♦♥♠|||"["♧♢♡♤│┃║".indexOf(each)])
    .replace(/[‐‑‒–—−─]/g, "-")
    .replace(/["'`“”„‘’]/g, " ")
    .replaceAll("\x1a", " ")
    .replace(/\ufe0e|\ufe0f|[\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/(?<! ) +$/, "")
    .replace(/(?![ \t])[\p{C}\p{Z}]/gu, "\ufffd");
}

/** @param {string} text */
export function opensWithACard(text) {
  const token = text.matchAll(TOKEN).next().value?.[0] ?? "";
  return /^\d/.test(token) && Boolean(meaning(token).cards[0]);
}

/** @param {string} text @param {number} line */
export function wordsOf(text, line, from = 0) {
  /** @type {Word[]} */
  const words = [];
  /** @type {Word[]} */
  const brackets = [];
  let [cell, barred, barAfter, start, index] = [0, false, 0, from, 0];
  const rest = text.slice(from);
  for (const match of rest.matchAll(TOKEN)) {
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
  const short = CARD.exec(text);
  if (short) {
    const [before, rank, suit] = [short[1], short[2] ?? short[5], short[3] ?? short[4]];
    const starred = /[^_]/.test(before) || (short[6] && !before);
    const marks = [
      before[0] === "_" && UNDERSCORE,
      /[a-z]/.test(suit) && SMALL_LETTER,
      starred && STAR,
    ];
    return { cards: [cardOf(rank, suit)], marks: marks.filter(Boolean).join("") };
  }
  const spelt = SPELT_CARD.exec(text);
  if (spelt) return { cards: [cardOf(spelt[2], spelt[3])], marks: spelt[1] };
  const count = COUNTED.exec(text)?.[1] ?? (THREE_UNKNOWN.test(text) ? 3 : ONE_UNKNOWN.test(text));
  if (count) return { cards: Array(Number(count)).fill(UNKNOWN), marks: "" };
  return { cards: [A_BLANK.test(text) ? BLANK : (PICTURES.get(text) ?? null)], marks: "" };
}

/** @param {string} rank @param {string} suit */
function cardOf(rank, suit) {
  return (rank[0].replace("1", "T") + ("CDHS"["♣♦♥♠".indexOf(suit)] ?? suit[0])).toUpperCase();
}
