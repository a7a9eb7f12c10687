/** What Show me says of a loss that has no short reason: the move that wins. */

import {
  DEAL,
  isFaceUp,
  isSpace,
  legalMoves,
  partsOf,
  play,
  STOCK_SIZE,
  shapeOf,
} from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { aboutMove, cardsOfMove, lineFrom } from "../shared/known-line.js";
import { namesBetterMove } from "./objection-words.js";

/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Story, Words } from "./cause-words.js" */
/** @import { Loss } from "./show-me.js" */

/** @param {Loss} loss Its winning prefix is not empty. @returns {Story} */
export function aboutWinningMove(loss) {
  const { position, move, better, betterMoveLoses, winningPrefix } = loss;
  // The prefix is a reordered win, and may start with another move than the one just called better.
  const winning = (!betterMoveLoses && better) || winningPrefix[0];
  // Otherwise a player would make the same two moves in the other order, and lose again.
  const wait = losesSecondToo(position, move, winning) ? aboutWaiting(loss, winning) : null;
  const words = [
    sentence("loss.before_your_move"),
    aboutSurerWay(loss),
    aboutMove("loss.wins", position, winning),
    aboutShift(position, winning),
    wait?.text,
  ];
  const cards = cardsOfMove(position, winning);
  const text = words.filter(Boolean).join(" ");
  return {
    line: lineFrom(position, []),
    text,
    cards: [...cards, ...(wait?.cards ?? [])],
    better: cards,
    winning,
  };
}

/** Null unless the step before named a better move that the win does not start with. @param {Loss} loss */
export function aboutSurerWay({ objection, betterMoveLoses }) {
  const isOtherMove = betterMoveLoses && objection && namesBetterMove(objection);
  return isOtherMove ? sentence("loss.wins_by_hidden_cards") : null;
}

/**
 * After a mistake, the words say what the win does before it moves the same card.
 * @param {Loss} loss @param {Move} winning @returns {Words}
 */
function aboutWaiting({ position, move, badLuck, winningPrefix }, winning) {
  const [card1] = cardsOfMove(position, move);
  const own = winningPrefix.findIndex((each) => each !== DEAL && partsOf(each).card === card1);
  const last = (own < 0 ? winningPrefix.length : own) - 1;
  if (!badLuck && card1 && last > 0 && winningPrefix[0] === winning) {
    const [before, aim] = [lineFrom(position, winningPrefix).positions[last], winningPrefix[last]];
    const cards = [card1, ...cardsOfMove(before, aim)];
    // A player cannot work towards a card that is not in view.
    if (cards.every((card) => isFaceUp(card, position)))
      return { text: aboutMove("loss.hold", before, aim, { card1 }), cards };
  }
  return { text: aboutMove("loss.wait", position, move), cards: cardsOfMove(position, move) };
}

/** Moving a whole column into a space looks pointless, but it matters to the deal. @param {Position} position @param {Move} move */
function aboutShift({ columns, stock }, move) {
  if (move === DEAL || stock.length === 0) return null;
  const { card, to } = partsOf(move);
  const from = columns.findIndex(({ down, up }) => down.length === 0 && up[0] === card);
  if (from < 0 || !isSpace(columns[to])) return null;
  const key = from < STOCK_SIZE ? "loss.shift_for_deal" : "loss.shift_keeps_space";
  return sentence(key, { column: from + 1 });
}

/**
 * Whether playing the losing move second always leads to cards that playing it first could reach.
 * @param {Position} position @param {Move} losing @param {Move} winning
 */
function losesSecondToo(position, losing, winning) {
  const lost = shapesAfter(position, losing, winning);
  const second = shapesAfter(position, winning, losing);
  return second.length > 0 && second.every((shape) => lost.includes(shape));
}

/**
 * The first move may shift the second's target to another column, so that move is found by its card.
 * @param {Position} position @param {Move} first @param {Move} second
 */
function shapesAfter(position, first, second) {
  const [after, wanted] = [play(position, first), `${cardsOfMove(position, second)}`];
  const moves = legalMoves(after).filter((move) => `${cardsOfMove(after, move)}` === wanted);
  return moves.map((move) => shapeOf(play(after, move)));
}
