/** Piles written across the page. Which line is which: by its label, or by its place. */

import { UNKNOWN } from "../game/cards.js";
import { COLUMNS, STOCK, STOCK_SIZE } from "../game/rules.js";
import { excerpt, fault } from "./faults.js";
import { cardsOf, labelled, newLine } from "./lines.js";
import { BLANK, UNDERSCORE } from "./words.js";

/** @import { Line } from "./lines.js" */
/** @import { Word } from "./words.js" */

/** A line for each pile of a whole position, which may be wrapped anywhere. @param {Line[]} lines */
export function betweenSlashes(lines) {
  /** @type {Line[]} */
  const piles = [];
  for (const { number, text } of lines) {
    const [first, ...others] = text.split("/").map((part) => labelled(number, part));
    const open = piles.at(-1);
    if (!open?.words.length) piles.splice(-1, 1, first);
    else if (first.label) piles.push(first);
    else open.words.push(...first.words);
    piles.push(...others);
  }
  piles[piles.length - 1].label ||= "stock";
  return piles;
}

/**
 * The other lines, and the stock if its label or its marks make it plain.
 * @param {Line[]} lines @returns {[Line[], Line | null]}
 */
export function splitStock(lines) {
  const [stock, second] = lines.filter(({ label }) => label === "stock");
  if (second) throw fault("stock_twice", second.number, { other: stock.number });
  if (stock) return withCardsBelow(lines, stock);
  const [first, last] = [lines[0], lines[lines.length - 1]];
  if (couldBeStock(last) && isHidden(last.words[STOCK_SIZE - 1])) return [lines.slice(0, -1), last];
  const isUnknown = first.words.at(-1)?.card === UNKNOWN;
  if (couldBeStock(first) && (isUnknown || isSquare(lines.slice(1))))
    return [lines.slice(1), first];
  return [lines, null];
}

/** @param {Line[]} lines */
export const isSquare = (lines) =>
  lines.length === COLUMNS && lines.every((line) => cardsOf(line).length === COLUMNS);
/** @param {Line} line */
export const holdsThree = ({ words }) =>
  words.length === STOCK_SIZE && words.every(({ card }) => card);
/** @param {Line} line */
const couldBeStock = (line) => !line.label && holdsThree(line);
/** @param {Word} word */
const isHidden = ({ card, marks }) => card === UNKNOWN || marks.includes(UNDERSCORE);

/** The seven columns and the stock, where each line is one of them. @param {Line[]} written @param {Line | null} stock */
export function across(written, stock) {
  let lines = joined(written);
  if (lines.every(({ place }) => place === null)) lines = withSpaces(lines, stock);
  const placed = [...Array(COLUMNS).fill(null), stock];
  const first = lines.some(({ place }) => place === 0) ? 0 : 1;
  let index = -1;
  for (const line of lines) {
    const { number, place: column } = line;
    index = column === null ? index + 1 : column - first;
    const isPast = index > STOCK || (index === STOCK && stock);
    if (isPast || placed[index]) {
      if (column === null) throw fault("pile_too_many", number);
      if (isPast) throw fault("no_such_column", number, { column });
      throw fault("column_twice", number, { column, other: placed[index].number });
    }
    placed[index] = line;
  }
  return placed.map((line) => (line ? pileOf(line) : []));
}

/**
 * A label that stands alone heads the stock's cards, unless it is a dealt stock at the top.
 * @param {Line[]} lines @param {Line} stock @returns {[Line[], Line]}
 */
function withCardsBelow(lines, stock) {
  const at = lines.indexOf(stock);
  const cards = [];
  let end = at + 1;
  while (cards.length < STOCK_SIZE && lines[end]?.label === "")
    cards.push(...cardsOf(lines[end++]));
  const isDealt = at === 0 && (cards.length !== STOCK_SIZE || lines.length === COLUMNS + 1);
  if (stock.words.length || isDealt) return [lines.filter((line) => line !== stock), stock];
  const words = stock.lastFirst ? cards.reverse() : cards;
  return [[...lines.slice(0, at), ...lines.slice(end)], { ...stock, words }];
}

/** Cards go with the label above, if it stands alone or the next column has one too. @param {Line[]} lines */
function joined(lines) {
  const places = new Set(lines.map(({ place }) => place));
  const numbers = lines.flatMap(({ place }) => place ?? []);
  // Among labels out of order, a line that has none may as well be the column that is left out.
  const isInDoubt = numbers.some((each, at) => each < numbers[at - 1]) && numbers.length < COLUMNS;
  /** @type {Line[]} */
  const piles = [];
  for (const line of lines) {
    const above = line.label ? null : piles.at(-1);
    if (above?.words.length && isInDoubt)
      throw fault("unclear_label", line.number, { text: excerpt(line.text) });
    const isLast = above?.place === COLUMNS && line.words.length === 1 && line.words[0].card;
    if (
      above &&
      above.place !== null &&
      (!above.words.length || places.has(above.place + 1) || isLast)
    ) {
      piles[piles.length - 1] = { ...above, words: [...above.words, ...line.words] };
    } else {
      piles.push(line);
    }
  }
  return piles;
}

/** Blank lines are only spacing, unless they are just the columns lacking. @param {Line[]} lines @param {Line | null} stock */
function withSpaces(lines, stock) {
  const numbers = (stock ? [...lines, stock] : lines).map(({ number }) => number);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  if (
    lines.length === COLUMNS &&
    last - first === COLUMNS &&
    !stock &&
    couldBeStock(lines[COLUMNS - 1])
  ) {
    const cards = lines[COLUMNS - 1].words.map(({ text }) => text).join(" ");
    throw fault("column_or_stock", first, { cards }, last);
  }
  if (lines.length >= COLUMNS) return lines;
  if (last - first + (stock ? 0 : 1) !== COLUMNS || new Set(numbers).size < numbers.length) {
    throw fault("too_few_columns", first, { count: lines.length }, last);
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
    .filter((number) => number !== stock?.number)
    .map((number) => lines.find((line) => line.number === number) ?? newLine(number));
}

/** A dash may be a bullet or fill an empty cell, but between two cards it is a mark. @param {Line} line */
function pileOf(line) {
  const cards = cardsOf(line);
  const [from, to] = [cards[0], cards[cards.length - 1]].map((word) => line.words.indexOf(word));
  const mark = line.words.slice(from, to).find(({ card }) => card === BLANK);
  if (mark) throw fault("unclear_mark", mark.line, { word: mark.text });
  return cards;
}
