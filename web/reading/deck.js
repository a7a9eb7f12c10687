/** Checks that the words are cards and the cards a deck. Messages keep the writer's spelling. */

import { DECK, RANKS, suitSymbol } from "../game/cards.js";
import { missingCards, readRules } from "../game/notation.js";
import { STOCK, STOCK_SIZE } from "../game/rules.js";
import { excerpt, fault } from "./faults.js";
import { anywhere, atStart } from "./vocabulary.js";
import { asWritten, isNamed } from "./words.js";

/** @import { Line } from "./lines.js" */
/** @import { Word } from "./words.js" */

/** @param {Line[]} lines */
export function checkWords(lines) {
  const seen = new Map();
  for (const word of lines.flatMap(({ words }) => words)) {
    const { card, line, text } = word;
    if (card === null) throw fault("not_a_card", line, { word: excerpt(asWritten(word)) });
    const other = seen.get(card);
    if (other)
      throw fault(other === line ? "twice_on_a_line" : "twice", line, { word: text, other });
    if (isNamed(word)) seen.set(card, line);
  }
}

/**
 * Unknown cards stand for the missing ones, and for any absent suit that has not lifted.
 * @param {Word[][]} piles @param {string} rules @param {number} first @param {number} last
 */
export function checkDeck(piles, rules, first, last) {
  const words = piles.flat();
  const named = words.filter(isNamed).map(({ card }) => card ?? "");
  const missing = missingCards(named, readRules(rules).stay);
  const unknown = words.length - named.length;
  const spare = unknown - missing.length;
  if (spare >= 0 && spare % RANKS.length === 0 && words.length <= DECK.length) return;
  const cards = missing.map((card) => speltLike(words, card)).join(" ");
  if (spare === -STOCK_SIZE && !piles[STOCK].length)
    throw fault("no_stock", first, { cards: unknown ? "? ? ?" : cards }, last);
  if (!unknown) throw fault("missing", first, { count: missing.length, cards }, last);
  const key = missing.length ? "unknown_count" : "none_missing";
  throw fault(key, first, { count: unknown, missing: missing.length, cards }, last);
}

/** @param {Word[]} words @param {string} card */
function speltLike(words, card) {
  const rank = words.some(({ text }) => atStart("letter_t").test(text))
    ? card[0]
    : card[0].replace("T", "10");
  return (
    rank +
    (words.some(({ text }) => anywhere("drawn_suit").test(text)) ? suitSymbol(card[1]) : card[1])
  );
}
