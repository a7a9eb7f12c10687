/** A line of play with every card known, which is what the solver needs. */

import { unknownPlaces, withLastCard } from "../../game/names.js";
import { DEAL, partsOf, play } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Move, Position } from "../../game/rules.js" */

/** `positions` holds the start, then one after each move. `ending` names a last position that is not the player's. @typedef {{positions: Position[], moves: Move[], ending?: string}} Line */

/** @param {Position} start @param {Move[]} moves @returns {Line} */
export function lineFrom(start, moves) {
  const positions = [start];
  for (const [index, move] of moves.entries()) positions.push(play(positions[index], move));
  return { positions, moves };
}

/** @param {Line} line */
export function endOf({ positions, moves }) {
  return positions[moves.length];
}

/** The game so far, or null while any of its cards is unknown. @param {Game} game */
export function knownLine(game) {
  const start = withLastCard(game.positions[0]);
  return unknownPlaces(start).length > 0 ? null : lineFrom(start, game.line);
}

/**
 * A sentence about a move. It has three forms, whose keys end in _deal, _build and _space.
 * @param {string} key Without its ending. @param {Position} position @param {Move} move
 * @param {Record<string, string | number>} [values] Any that it needs besides the move's own.
 */
export function aboutMove(key, { columns }, move, values = {}) {
  if (move === DEAL) return sentence(`${key}_deal`, values);
  const { card, to } = partsOf(move);
  const home = columns[to].up.at(-1);
  if (home) return sentence(`${key}_build`, { ...values, card, home });
  return sentence(`${key}_space`, { ...values, card, column: to + 1 });
}

/** The cards that `aboutMove` names. @param {Position} position @param {Move} move */
export function cardsOfMove(position, move) {
  if (move === DEAL) return [];
  const { card, to } = partsOf(move);
  return [card, ...position.columns[to].up.slice(-1)];
}
