/** The player's own choices in one try, and the help that it had. app/grading.js grades them. */

import { GameError } from "./errors.js";
import { hashOf } from "./hash.js";
import { readPosition, writePosition } from "./notation.js";
import { isLegal, shapeOf } from "./rules.js";

/** @import { Move, Position } from "./rules.js" */

/**
 * A move that waits for its grade, or one that turned out to be a real choice.
 * @typedef {object} Choice
 * @property {number} index How many moves stood before it.
 * @property {string} position The one that it was made from, in notation.
 * @property {Move} move
 * @property {string} [grade] "best", "good" or "mistake".
 * @property {string} [rule] The rule that a mistake broke, or that the move kept.
 * @property {number} [merit] The best find is the choice with the most.
 */

/**
 * @typedef {object} Conduct
 * @property {Choice[]} choices
 * @property {string[]} settled The positions in which a move is no longer the player's own first choice.
 * @property {number} hints How many hints and warnings the try has had.
 * @property {boolean} coached Whether the coach has helped in this try.
 */

/** @returns {Conduct} */
export function newConduct() {
  return { choices: [], settled: [], hints: 0, coached: false };
}

/** Returns whether the position was open until now. @param {Conduct} conduct @param {Position} position */
export function settle({ settled }, position) {
  const key = hashOf(shapeOf(position));
  if (settled.includes(key)) return false;
  settled.push(key);
  return true;
}

/**
 * Only the first move from a position counts, and only if no help was given there.
 * @param {Conduct} conduct @param {number} index @param {Position} position @param {Move} move
 */
export function noteMove(conduct, index, position, move) {
  if (!settle(conduct, position)) return;
  conduct.choices.push({ index, position: writePosition(position), move });
}

/** Null if the stored choice is damaged. @param {Choice} choice */
export function positionOf(choice) {
  try {
    const position = readPosition(choice.position);
    return isLegal(position, choice.move) ? position : null;
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

/**
 * @param {Conduct} conduct @param {Choice} choice It may be another copy of the one in `conduct`.
 * @param {{grade: string, rule: string, merit: number} | null} grade Null drops a move that was no choice.
 */
export function setGrade(conduct, { position }, grade) {
  conduct.choices = conduct.choices.flatMap((each) => {
    if (each.position !== position) return [each];
    return grade ? [{ ...each, ...grade }] : [];
  });
}

/** Help that another tab has given counts here too. @param {Conduct} conduct @param {Conduct} other */
export function addHelp(conduct, other) {
  conduct.hints = Math.max(conduct.hints, other.hints);
  conduct.coached ||= other.coached;
  conduct.settled = [...new Set([...conduct.settled, ...other.settled])];
}

/** The figures for a result, or null while a move waits for its grade. @param {Choice[]} choices */
export function tallyOf(choices) {
  if (choices.some(({ grade }) => !grade)) return null;
  const mistakes = choices.flatMap(({ grade, rule = "" }) => (grade === "mistake" ? [rule] : []));
  return { choices: choices.length, right: choices.length - mistakes.length, mistakes };
}
