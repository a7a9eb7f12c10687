/** A line of play with every card known, which is what the solver needs. */

import { cardLabel, UNKNOWN } from "../game/cards.js";
import { Game, unseenCards } from "../game/game.js";
import { DEAL, partsOf, play } from "../game/rules.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move, Position } from "../game/rules.js" */

/** `positions` holds the start, then one after each move. @typedef {{positions: Position[], moves: Move[]}} Line */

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
  const start = knownStart(game);
  return countUnknown(start) > 0 ? null : lineFrom(start, game.line);
}

/** @param {Position} position */
export function countUnknown({ columns, stock }) {
  const hidden = [...columns.flatMap(({ down }) => down), ...stock];
  return hidden.filter((card) => card === UNKNOWN).length;
}

/**
 * The start, with each unknown card that the player has since named put in its place. Moves that
 * were undone count too, and a last unknown card can only be the one that is left.
 * @param {Game} game @returns {Position}
 */
export function knownStart({ deal, steps }) {
  const { positions } = new Game(deal, { steps });
  const [start] = positions;
  const columns = start.columns.map(({ down, up }, index) => {
    const history = positions.map((position) => position.columns[index]);
    /** @param {number} depth */
    const turned = (depth) => history.find((column) => column.down.length === depth)?.up[0];
    return { down: down.map((card, depth) => turned(depth) ?? card), up };
  });
  const [, ...dealt] = steps.find((step) => step.startsWith(DEAL))?.split("=") ?? [];
  const known = { ...start, columns, stock: named(start.stock, dealt) };
  return countUnknown(known) === 1 ? withLastCard(known) : known;
}

/** @param {Position} position @returns {Position} */
function withLastCard(position) {
  const last = unseenCards(position);
  const columns = position.columns.map(({ down, up }) => ({ down: named(down, last), up }));
  return { ...position, columns, stock: named(position.stock, last) };
}

/** @param {Card[]} cards @param {Card[]} names For the unknown ones, in order. */
function named(cards, names) {
  const rest = names.values();
  return cards.map((card) => (card === UNKNOWN ? (rest.next().value ?? card) : card));
}

/** "7♥ onto 8♥", "K♠ to space 3" or "Deal the stock". @param {Position} position @param {Move} move */
export function moveLabel({ columns }, move) {
  if (move === DEAL) return "Deal the stock";
  const { card, to } = partsOf(move);
  const home = columns[to].up.at(-1);
  return `${cardLabel(card)} ${home ? `onto ${cardLabel(home)}` : `to space ${to + 1}`}`;
}
