/** Whether a move solves a puzzle, and why another does not. */

import { judgeMove, review, solve } from "../../engine/api.js";
import { homeOf } from "../../game/cards.js";
import { DEAL, isSpace, partsOf, play, viewOf } from "../../game/rules.js";

/** @import { Verdict } from "../../engine/api.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Puzzle } from "./collection.js" */

/** @param {Puzzle} puzzle @param {Position} position @param {Move} move @param {AbortSignal} signal @returns {Promise<Verdict>} */
export async function verdictOn({ answers }, position, move, signal) {
  if (answers) return answers.includes(move) ? "winnable" : "unwinnable";
  return (await solve(play(position, move), signal)).verdict;
}

/** @param {Puzzle} puzzle @param {Position} position @param {AbortSignal} signal @returns {Promise<Move | null>} */
export async function answerTo({ answers }, position, signal) {
  return (answers ?? (await solve(position, signal)).moves)[0] ?? null;
}

/**
 * For the player's own mistake, the move that the review called better. It is right even if the
 * hidden cards defeat it.
 * @param {Puzzle} puzzle @param {Position} position @param {AbortSignal} signal
 */
export async function betterMoveOf({ answers, tempting }, position, signal) {
  if (answers) return null;
  return (await judgeMove(viewOf(position), tempting, { canWait: false, signal }))?.better ?? null;
}

/** @param {Position} position @param {Move} move @param {AbortSignal} signal */
export async function causeOf(position, move, signal) {
  return (await review(position, [move], { parts: ["cause"], signal })).cause;
}

/** A whole column into a space, or a card off its home: it only puts the choice off. @param {Position} position @param {Move} move */
export function onlyWaits({ columns }, move) {
  if (move === DEAL) return false;
  const { card, to } = partsOf(move);
  const source = columns.find(({ up }) => up.includes(card));
  if (!source || !isSpace(columns[to])) return false;
  const row = source.up.indexOf(card);
  return row > 0 ? source.up[row - 1] === homeOf(card) : source.down.length === 0;
}
