/** Positions as text: "scorpion _JD _5H _KH AS … / … / _9C _2H _6H". */

import { rankLabel } from "../locales/cards.js";
import { sentence } from "../locales/sentences.js";
import { DECK, SUITS, suitOf, suitSymbol, UNKNOWN } from "./cards.js";
import { GameError, quoted } from "./errors.js";
import { RULE_SETS } from "./rule-sets.js";
import { COLUMNS, RUN_LENGTH, STOCK_SIZE, turnAndLift } from "./rules.js";

/** @import { Card } from "./cards.js" */
/** @import { Column, Position, View } from "./rules.js" */

/** @param {string} name */
export function readRules(name) {
  const rules = RULE_SETS.get(name);
  if (!rules) throw new GameError(sentence("error.not_rules", { text: quoted(name) }));
  return rules;
}

/** From this number on, PySolFC shuffles in another way, unless "ms" stands before it. */
export const FIRST_MODERN_DEAL = 32000;

/**
 * A deal number stays text, since it would overflow a number. PySolFC shows its own as
 * #00000000000000123456 or #ms24.
 * @param {string} text
 */
export function readDealNumber(text) {
  const [, ms, digits] = /^#?(ms)?0*([1-9]\d{0,19})$/i.exec(text.trim()) ?? [];
  if (!digits) {
    throw new GameError(sentence("error.not_a_deal", { text: quoted(text) }));
  }
  if (ms && Number(digits) >= FIRST_MODERN_DEAL) {
    const last = `${FIRST_MODERN_DEAL - 1}`;
    throw new GameError(sentence("error.ms_deal", { text: quoted(text), last }));
  }
  return digits;
}

/** Read a position, whose face-down cards may be unknown. @param {string} text */
export function readPosition(text) {
  const [, name = "", rest = ""] = /^([^\s/]*)(.*)$/s.exec(text.trim()) ?? [];
  const rules = readRules(name);
  const piles = rest.split("/").map((pile) => pile.split(/\s+/).filter(Boolean));
  if (piles.length !== COLUMNS + 1) {
    throw new GameError(sentence("error.piles"));
  }
  const stock = (piles.pop() ?? []).map(readCard);
  if (stock.length !== 0 && stock.length !== STOCK_SIZE) {
    throw new GameError(sentence("error.stock_size", { number: stock.length }));
  }
  const columns = piles.map(readColumn);
  const cards = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock];
  const position = turnAndLift({ rules, columns, stock, lifted: liftedSuits(cards, rules.stay) });
  const unnamed = position.columns.findIndex(({ up }) => up.includes(UNKNOWN));
  if (unnamed >= 0) {
    throw new GameError(sentence("error.last_unknown", { column: unnamed + 1 }));
  }
  return position;
}

/** @param {string} word @returns {Card} */
function readCard(word) {
  const card = word === UNKNOWN ? word : word.replace(/^_/, "");
  if (card !== UNKNOWN && !DECK.includes(card)) {
    throw new GameError(sentence("error.not_a_card", { text: quoted(word) }));
  }
  return card;
}

/** @param {string[]} words @param {number} index @returns {Column} */
function readColumn(words, index) {
  const cards = words.map(readCard);
  const hidden = words.filter((word) => word.startsWith("_")).length;
  const misplaced = words.slice(hidden).find((word) => word.startsWith("_"));
  if (misplaced) {
    throw new GameError(sentence("error.down_on_up", { column: index + 1, word: misplaced }));
  }
  return { down: cards.slice(0, hidden), up: cards.slice(hidden) };
}

/**
 * Check that the cards make up the deck but for whole suits.
 * @param {Card[]} cards
 * @param {boolean} stay
 */
function liftedSuits(cards, stay) {
  const known = cards.filter((card) => card !== UNKNOWN);
  const repeated = known.find((card, index) => known.indexOf(card) !== index);
  if (repeated) throw new GameError(sentence("error.twice", { word: repeated }));
  if (cards.length > DECK.length)
    throw new GameError(sentence("error.too_many", { number: cards.length }));
  const absent = stay ? [] : SUITS.filter((suit) => !known.some((card) => suitOf(card) === suit));
  const runs = (DECK.length - cards.length) / RUN_LENGTH;
  if (Number.isInteger(runs) && runs <= absent.length) return absent.slice(0, runs);
  // A suit's letter differs from language to language, and its symbol does not.
  const missing = missingCards(cards, stay).map(
    (card) => rankLabel(card) + suitSymbol(suitOf(card)),
  );
  throw new GameError(
    known.length === cards.length
      ? sentence("error.missing", { count: missing.length, cards: missing.join(" ") })
      : sentence("error.no_deck", { count: cards.length }),
  );
}

/** Those of a suit that is wholly absent have lifted, unless runs stay. @param {Card[]} cards @param {boolean} stay */
export function missingCards(cards, stay) {
  const suits = new Set(stay ? SUITS : cards.map(suitOf));
  return DECK.filter((card) => suits.has(suitOf(card)) && !cards.includes(card));
}

/** @param {Position} position */
export function writePosition({ rules, columns, stock }) {
  return writePiles(rules.name, [...columns, { down: stock, up: [] }]);
}

/** The columns and the stock, which need not be valid. @param {string} rules @param {Column[]} piles */
export function writePiles(rules, piles) {
  return joinPiles(rules, piles.map(wordsOfPile));
}

/** @param {Column} pile */
export function wordsOfPile({ down, up }) {
  return [...down.map((card) => (card === UNKNOWN ? card : `_${card}`)), ...up];
}

/** The visible position, with `__` for each hidden card. @param {View} view */
export function writeView({ rules, columns, stock }) {
  const piles = columns.map(({ hidden, cards }) => [...Array(hidden).fill(UNKNOWN), ...cards]);
  return joinPiles(rules, [...piles, Array(stock).fill(UNKNOWN)]);
}

/** @param {string} rules @param {string[][]} piles */
function joinPiles(rules, piles) {
  return [rules, ...piles.flatMap((pile, index) => (index ? ["/", ...pile] : pile))].join(" ");
}
