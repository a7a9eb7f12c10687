/** Cards are two letters, rank then suit: "7H". */

/** @typedef {string} Card */
/** @typedef {string} Suit One of `SUITS`. */

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** A face-down card that is not known. */
export const UNKNOWN = "__";

const SUIT_SYMBOLS = [..."♣♦♥♠"];

const HOMES = new Map(DECK.filter((card) => !isKing(card)).map((card) => [card, step(card, 1)]));

/** @param {Card} card @param {number} ranks */
function step(card, ranks) {
  return `${RANKS[rankOf(card) - 1 + ranks]}${suitOf(card)}`;
}

/** From 1 for an Ace to 13 for a King. @param {Card} card */
export function rankOf(card) {
  return RANKS.indexOf(card.charAt(0)) + 1;
}

/** @param {Card} card @returns {Suit} */
export function suitOf(card) {
  return card.charAt(1);
}

/** @param {Card} card */
export function isKing(card) {
  return card.charAt(0) === "K";
}

/** The next higher card of the suit. Kings have none. @param {Card} card */
export function homeOf(card) {
  return HOMES.get(card) ?? null;
}

/** The card that goes on this one. Aces have none. @param {Card} card */
export function nextLowerOf(card) {
  return rankOf(card) > 1 ? step(card, -1) : null;
}

/** "♥" @param {Suit} suit */
export function suitSymbol(suit) {
  return SUIT_SYMBOLS[SUITS.indexOf(suit)] ?? suit;
}
