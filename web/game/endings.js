/** Two small searches for how a game ends: out of moves, or a finish by plain builds. */

import {
  cardsAtHome,
  countHidden,
  countRuns,
  isSpace,
  isWon,
  legalMoves,
  partsOf,
  play,
  shapeOf,
} from "./rules.js";

/** @import { Move, Position } from "./rules.js" */

/** The searches run after every action, so they give up before a player could feel them. */
const MOVE_LIMIT = 2000;

/** @param {Position} position */
function progressOf(position) {
  const atHome = position.columns.reduce((count, { up }) => count + cardsAtHome(up), 0);
  return { hidden: countHidden(position), runs: countRuns(position), atHome };
}

/**
 * The stock is dealt, and no sequence of moves turns a card over, or leaves more runs that count
 * or more cards on their homes than now. False also when the search cannot tell.
 * @param {Position} start
 */
export function isOutOfMoves(start) {
  if (start.stock.length > 0 || isWon(start)) return false;
  const now = progressOf(start);
  // A Map is iterated in the order of insertion, so it is the queue as well.
  const reached = new Map([[shapeOf(start), start]]);
  let tried = 0;
  for (const position of reached.values()) {
    for (const move of distinctMoves(position)) {
      const next = play(position, move);
      const { hidden, runs, atHome } = progressOf(next);
      if (hidden < now.hidden || runs > now.runs || atHome > now.atHome) return false;
      if (++tried > MOVE_LIMIT) return false;
      const shape = shapeOf(next);
      if (!reached.has(shape)) reached.set(shape, next);
    }
  }
  return true;
}

/** @param {Position} position @param {Move} move */
export function goesToSpace({ columns }, move) {
  const target = columns[partsOf(move).to];
  return target !== undefined && isSpace(target);
}

/**
 * The legal moves, using only the first space: once the stock is dealt, all are alike.
 * @param {Position} position
 */
function distinctMoves(position) {
  const space = position.columns.findIndex(isSpace);
  return legalMoves(position).filter(
    (move) => !goesToSpace(position, move) || partsOf(move).to === space,
  );
}

/**
 * When nothing is hidden, a win in which every move puts a card on its home; else null.
 * @param {Position} start
 */
export function finishByBuilds(start) {
  if (countHidden(start) > 0 || isWon(start)) return null;
  const seen = new Set();
  let tried = 0;
  /** @param {Position} position @returns {Move[] | null} */
  function finish(position) {
    if (isWon(position)) return [];
    const shape = shapeOf(position);
    if (seen.has(shape)) return null;
    seen.add(shape);
    for (const move of legalMoves(position)) {
      if (goesToSpace(position, move) || ++tried > MOVE_LIMIT) continue;
      const rest = finish(play(position, move));
      if (rest) return [move, ...rest];
    }
    return null;
  }
  return finish(start);
}
