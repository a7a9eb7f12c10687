/** What a view shows and what happened between two, worked out from the views alone. */

import { homeOf, suitOf } from "./cards.js";
import { cardsAtHome, DEAL, partsOf, RUN_LENGTH } from "./rules.js";

/** @import { Card, Suit } from "./cards.js" */
/** @import { Move, View } from "./rules.js" */

/** @typedef {"new" | "resume" | "move" | "undo" | "redo" | "jump"} Cause */

/**
 * @typedef {object} Changes
 * @property {Cause} cause
 * @property {Move | null} played The move that was just made or redone.
 * @property {Card[]} dealt
 * @property {Card[]} turned Cards that turned face up.
 * @property {Suit[]} lifted Runs that have just lifted.
 */

/** @param {View} before @param {View} after @param {Cause} cause @param {Move} [move] @returns {Changes} */
export function changesBetween(before, after, cause, move) {
  if (cause === "new" || cause === "resume") {
    return { cause, played: null, dealt: [], turned: [], lifted: [] };
  }
  const seen = new Set(before.columns.flatMap(({ cards }) => cards));
  /** @param {Card | undefined} card @returns {card is Card} */
  const isNew = (card) => card !== undefined && !seen.has(card);
  const turned = after.columns
    .filter(({ hidden }, index) => hidden < before.columns[index].hidden)
    .map(({ cards }) => cards[0])
    .filter(isNew);
  const dealt = after.columns
    .slice(0, Math.max(0, before.stock - after.stock))
    .map(({ cards }) => cards.at(-1))
    .filter(isNew)
    .filter((card) => !turned.includes(card));
  const lifted = after.lifted.filter((suit) => !before.lifted.includes(suit));
  const played = move && (cause === "move" || cause === "redo") ? move : null;
  return { cause, played, dealt, turned, lifted };
}

/** The columns just after a move, before anything turns over or lifts. @param {View} view @param {Move | null} move */
export function columnsJustAfter(view, move) {
  if (!move || move === DEAL) return view.columns;
  const { card, to } = partsOf(move);
  const carried = cardAndPassengers(view, card);
  return view.columns.map(({ hidden, cards }, index) => {
    const staying = cards.filter((other) => !carried.includes(other));
    return { hidden, cards: index === to ? [...staying, ...carried] : staying };
  });
}

/** Whether the second card belongs on the first. @param {Card} under @param {Card} over */
export function isInSequence(under, over) {
  return homeOf(over) === under;
}

/** The suits whose runs stand alone in a column. @param {View} view */
export function standingRuns({ columns }) {
  return columns
    .filter(({ hidden, cards }) => hidden === 0 && cards.length === RUN_LENGTH)
    .filter(({ cards }) => cardsAtHome(cards) === RUN_LENGTH - 1)
    .map(({ cards }) => suitOf(cards[0]));
}

/** From 0, or -1 if the card is not face up. @param {View} view @param {Card} card */
export function columnOf(view, card) {
  return view.columns.findIndex(({ cards }) => cards.includes(card));
}

/** @param {View} view @param {Card} card */
export function cardAndPassengers(view, card) {
  const cards = view.columns[columnOf(view, card)]?.cards ?? [];
  return cards.slice(cards.indexOf(card));
}
