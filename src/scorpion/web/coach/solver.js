/** The questions that the coach puts to the server. Unlike a hint, they send the hidden cards. */

import { ask } from "../app/api.js";
import { GameError } from "../game/errors.js";
import { writePosition } from "../game/notation.js";
import { isWon } from "../game/rules.js";
import { endOf, lineFrom } from "./line.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move, Position } from "../game/rules.js" */
/** @import { Line } from "./line.js" */

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {"finding" | "chances" | "par"} Part */

/**
 * @typedef {object} Finding
 * @property {"won" | "still_winnable" | "mistake" | "bad_luck" | "never_winnable" | "undecided"} kind
 * @property {string} sentence
 * @property {Move | null} better_move Clearly better on what could be seen.
 * @property {Move | null} winning_move Keeps the real deal winnable.
 * @property {{cards: Card[], sentence: string} | null} knot
 * @property {number | null} knot_at The position that shows the knot.
 */

/**
 * As api/review gives it, with one verdict and one chance for each position of the line.
 * @typedef {object} Review
 * @property {Verdict[]} verdicts
 * @property {number | null} losing_move
 * @property {Finding | null} finding
 * @property {number[] | null} chances
 * @property {{moves: Move[], proven: boolean} | null} par
 */

/** @param {Position} position @param {AbortSignal} signal @returns {Promise<{verdict: Verdict, win: Line | null}>} */
export async function solve(position, signal) {
  const query = { position: writePosition(position) };
  const { verdict, moves } = await ask("solve", { query, signal });
  return { verdict, win: verdict === "winnable" ? winFrom(position, moves) : null };
}

/** @param {Line} line @param {Part[]} parts @param {AbortSignal} signal @returns {Promise<Review>} */
export function fetchReview({ positions, moves }, parts, signal) {
  return ask("review", { body: { position: writePosition(positions[0]), moves, parts }, signal });
}

/** A win is shown only once the page's own rules have replayed it. @param {Position} start @param {Move[]} moves */
export function winFrom(start, moves) {
  const line = lineFrom(start, moves);
  if (!isWon(endOf(line))) throw new GameError("The server's moves do not win.");
  return line;
}

/**
 * What to tell the player about a question that failed; nothing if it was called off.
 * @param {unknown} error @param {AbortSignal} signal
 */
export function excuseFor(error, signal) {
  if (signal.aborted) return "";
  if (!(error instanceof GameError)) throw error;
  return `The coach could not answer. ${error.message}`;
}
