/**
 * The cards of a layout that were entered as unknown, and the names that the player gives them.
 * A face-down card never moves, so its place says which card it is.
 */

import { DECK, suitOf, UNKNOWN } from "./cards.js";
import { STOCK } from "./rules.js";

/** @import { Card } from "./cards.js" */
/** @import { Position } from "./rules.js" */

/** `pile` is a column from 0, or `STOCK`. @typedef {{pile: number, depth: number}} Place */
/** A card or `UNKNOWN` for each of a layout's `unknownPlaces`. @typedef {Card[]} Names */

/** @param {Position} position */
function hiddenPiles({ columns, stock }) {
  return [...columns.map(({ down }) => down), stock];
}

/** In the order of the notation. @param {Position} position @returns {Place[]} */
export function unknownPlaces(position) {
  return hiddenPiles(position).flatMap((cards, pile) =>
    cards.flatMap((card, depth) => (card === UNKNOWN ? [{ pile, depth }] : [])),
  );
}

/** @param {Position} position @param {Place} place */
export function isUnknownAt(position, { pile, depth }) {
  return hiddenPiles(position)[pile][depth] === UNKNOWN;
}

/** The cards that an unknown one can be. @param {Position} position */
export function unseenCards({ columns, stock, lifted }) {
  const placed = new Set([...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock]);
  return DECK.filter((card) => !placed.has(card) && !lifted.includes(suitOf(card)));
}

/** Whether each is unseen, and none comes twice. @param {Position} position @param {Card[]} cards */
export function areUnseen(position, cards) {
  const unseen = cards.length > 0 ? unseenCards(position) : [];
  return cards.every((card, index) => unseen.includes(card) && cards.indexOf(card) === index);
}

/** The column in which a card waits to be named, or -1. @param {Position} position */
export function unnamedColumn({ columns }) {
  return columns.findIndex(({ up }) => up.includes(UNKNOWN));
}

/** @param {Position} layout @param {Names} names @returns {Position} */
export function withNames(layout, names) {
  const rest = names.values();
  /** @param {Card[]} cards */
  const fill = (cards) =>
    cards.map((card) => (card === UNKNOWN ? (rest.next().value ?? card) : card));
  const columns = layout.columns.map(({ down, up }) => ({ down: fill(down), up }));
  return { ...layout, columns, stock: fill(layout.stock) };
}

/**
 * Which of the places a move turned over, as indexes, in the order in which they turned.
 * @param {Place[]} places @param {Position} before @param {Position} after
 */
export function turnedOver(places, before, after) {
  const [was, is] = [hiddenPiles(before), hiddenPiles(after)];
  /** @param {number} pile */
  const turnedIn = (pile) =>
    places.flatMap(({ pile: at, depth }, index) =>
      at === pile && depth < was[pile].length && depth >= is[pile].length ? [index] : [],
    );
  return [...turnedIn(STOCK), ...before.columns.flatMap((_, pile) => turnedIn(pile).reverse())];
}

/** The older names that the newer ones neither replace nor contradict are kept. @param {Names} older @param {Names} newer */
export function joinNames(older, newer) {
  return newer.map((card, index) =>
    card === UNKNOWN && !newer.includes(older[index]) ? older[index] : card,
  );
}

/** A last unknown card can only be the one that is left. @param {Position} position */
export function withLastCard(position) {
  const isLast = unknownPlaces(position).length === 1;
  return isLast ? withNames(position, unseenCards(position)) : position;
}
