/** Hints for when the server is out of reach: the legal moves, ranked by what each does at once. */

import { cardLabel, guestOf, homeOf, isKing } from "./cards.js";
import { goesToSpace } from "./endings.js";
import {
  countHidden,
  countRuns,
  DEAL,
  isSpace,
  legalMoves,
  masked,
  partsOf,
  play,
  shapeOf,
} from "./rules.js";

/** @import { Move, Position } from "./rules.js" */
/** @typedef {{move: Move, reason: string}} Hint */

/** How far back to look for a position that a hint would repeat. */
const MEMORY = 200;

/**
 * Best first. None leads back to a position that this game has just been through.
 * @param {Position[]} positions The game so far; the last is on the table.
 * @returns {Hint[]}
 */
export function simpleHints(positions) {
  const recent = positions.slice(-MEMORY).map(masked);
  const visited = new Set(recent.map(shapeOf));
  const position = recent[recent.length - 1];
  const hints = [];
  for (const move of legalMoves(position)) {
    const next = play(position, move);
    const merit = meritOf(position, move, next);
    const shape = shapeOf(next);
    if (merit && !visited.has(shape)) hints.push({ move, ...merit });
    visited.add(shape);
  }
  return hints.sort((a, b) => b.rank - a.rank).map(({ move, reason }) => ({ move, reason }));
}

/** @param {Position} position @param {Move} move @param {Position} next */
function meritOf(position, move, next) {
  if (move === DEAL) return { rank: 0, reason: "brings three new cards" };
  if (countRuns(next) > countRuns(position)) return { rank: 6, reason: "finishes a run" };
  if (countHidden(next) < countHidden(position)) return { rank: 5, reason: "turns over a card" };

  const { card } = partsOf(move);
  const from = position.columns.findIndex(({ up }) => up.includes(card));
  const builds = !goesToSpace(position, move);
  if (isSpace(next.columns[from])) return builds ? { rank: 4, reason: "empties a column" } : null;

  const bared = next.columns[from].up.at(-1) ?? card;
  const guest = guestOf(bared);
  const waiting = next.columns.some(({ up }, at) => at !== from && guest && up.includes(guest));
  if (waiting && guest !== card) return { rank: 3, reason: `frees the ${cardLabel(bared)}` };
  if (builds) return { rank: 2, reason: `builds on the ${cardLabel(homeOf(card) ?? card)}` };
  return isKing(card) ? { rank: 1, reason: "gives a King its own column" } : null;
}
