/** A win that the player can already see to the end. */

import { finishByBuilds } from "./endings.js";
import { countHidden, isWon, legalMoves, play } from "./rules.js";

/** @import { Move, Position } from "./rules.js" */

/** Plain builds, or one move into a space; else null. @param {Position} position @returns {Move[] | null} */
export function certainWin(position) {
  if (countHidden(position) > 0 || isWon(position)) return null;
  const last = legalMoves(position).find((move) => isWon(play(position, move)));
  return last ? [last] : finishByBuilds(position);
}
