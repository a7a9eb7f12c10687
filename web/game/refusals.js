/** Why something cannot be done, in a sentence that gives no hidden card away. */

import { sentence } from "../locales/sentences.js";
import { homeOf } from "./cards.js";
import { DEAL, isFaceUp, isSpace, isWon, partsOf } from "./rules.js";

/** @import { Card } from "./cards.js" */
/** @import { Position } from "./rules.js" */

/** `cards` are those that the text names. @typedef {{text: string, cards: Card[]}} Refusal */

/** What can be tapped besides a face-up card and the stock. */
export const FACE_DOWN = "face-down";
export const SPACE = "space";
export const FOUNDATION = "foundation";

/** @typedef {"free" | "hidden" | "covered" | "same_column" | "under"} HomeState */

/** @param {Position} position @param {string} attempt As for `whyRefused`. @returns {Refusal} */
export function refusalOf(position, attempt) {
  const { card } = partsOf(attempt);
  const onTable = isFaceUp(card, position);
  const cards = onTable ? [card, homeOf(card) ?? []].flat() : [];
  return { text: whyRefused(position, attempt), cards };
}

/**
 * @param {Position} position
 * @param {string} attempt An illegal move, a bare card that has no move, or one of the names above.
 */
export function whyRefused(position, attempt) {
  const { rules, stock } = position;
  if (isWon(position)) return sentence("refusal.won");
  switch (attempt) {
    case FACE_DOWN:
      return sentence("refusal.face_down");
    case SPACE:
      return rules.anyCardFills ? sentence("refusal.space_any") : sentence("refusal.space_king");
    case FOUNDATION:
      return rules.stay ? sentence("refusal.foundation_stay") : sentence("refusal.foundation");
    case DEAL:
      return stock.length === 0 ? sentence("refusal.dealt") : sentence("refusal.not_stuck");
    default:
      return whyCardStays(position, attempt);
  }
}

/** @param {Position} position @param {string} attempt */
function whyCardStays(position, attempt) {
  const { card, to } = partsOf(attempt);
  const target = position.columns[to];
  const home = homeOf(card);
  if (!home && target) return sentence("refusal.king");
  if (!home) return sentence("refusal.king_no_space");
  if (target && isSpace(target)) return sentence("refusal.not_a_king");
  const state = stateOfHome(position, card, home);
  const key = position.rules.anyCardFills ? `refusal.or_space_${state}` : `refusal.only_${state}`;
  return sentence(key, { card, home });
}

/** @param {Position} position @param {Card} card @param {Card} home @returns {HomeState} */
function stateOfHome({ columns }, card, home) {
  const cards = columns.find(({ up }) => up.includes(home))?.up;
  if (!cards) return "hidden";
  if (cards[cards.indexOf(home) + 1] === card) return "under";
  if (cards.includes(card)) return "same_column";
  return cards.at(-1) === home ? "free" : "covered";
}
