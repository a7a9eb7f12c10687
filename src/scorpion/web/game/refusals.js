/** Why something cannot be done, in a sentence that gives no hidden card away. */

import { cardLabel, homeOf } from "./cards.js";
import { DEAL, isSpace, isWon, partsOf } from "./rules.js";

/** @import { Position } from "./rules.js" */

/**
 * @param {Position} position
 * @param {string} attempt An illegal move, or a bare card that has no move.
 */
export function whyRefused(position, attempt) {
  if (isWon(position)) return "The game is won.";
  if (attempt === DEAL) {
    return position.stock.length === 0
      ? "The stock has been dealt."
      : "House rule: you deal only when stuck, and a card can still move.";
  }
  const { card, to } = partsOf(attempt);
  const target = position.columns[to];
  const home = homeOf(card);
  if (!home) return `A King goes only into a space${target ? "" : ", and there is none"}.`;
  if (target && isSpace(target)) return "Only a King can go into a space.";

  const rule = `The ${cardLabel(card)} goes only on the ${cardLabel(home)}`;
  const homeColumn = position.columns.find(({ up }) => up.includes(home));
  if (!homeColumn) return `${rule}, which is still face down.`;
  const depth = homeColumn.up.indexOf(home);
  if (homeColumn.up[depth + 1] === card) return `${rule}, where it already is.`;
  if (homeColumn.up.includes(card)) return `${rule}, which is in the same column.`;
  return depth < homeColumn.up.length - 1 ? `${rule}, which is covered.` : `${rule}.`;
}
