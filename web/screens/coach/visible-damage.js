/** Whether a player who looks at the table can take a cause's damage for the reason of the loss. */

import { homeOf } from "../../game/cards.js";
import { DEAL, legalMoves, partsOf, play, STOCK_SIZE } from "../../game/rules.js";
import { endOf } from "../shared/known-line.js";

/** @import { Cause, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Loss } from "./show-me.js" */

export const ABOUT_A_SPACE = ["wrong_king", "last_space", "deal_took_space"];

/**
 * The damage must follow from the move itself or from dealing right after it, and no single move
 * may take it away again. A card that is buried, or covered by the deal, must be lost for good.
 * @param {Loss} loss @param {Cause} cause @param {Line} line From the losing move to the cause's own position.
 */
export function isPlainToSee({ position, badLuck, better }, cause, line) {
  const [[damage, proof], shown] = [cause.why, endOf(line)];
  const [card, other] = damage.cards;
  const moves = legalMoves(shown).filter((each) => each !== DEAL);
  // A mistake is explained by what could be seen, and the cards still to be dealt could not.
  if (cause.lead.length > 0 && better && better !== DEAL) return false;
  if (ABOUT_A_SPACE.includes(cause.kind)) return true;
  switch (cause.kind) {
    // Only a face-up card counts: a face-down one could not move before either.
    case "buried": {
      if (proof.code === "wall.no_other_way") return false;
      const staysBuried = moves.every((each) => upToHome(card, play(shown, each)).length > 0);
      // Where luck has no part that can be seen, a sound move that buries a card looks like a mistake.
      return staysBuried && (!badLuck || rescuerOf(badLuck, cause, shown) !== undefined);
    }
    case "deal_covered":
      return !moves.some((each) => partsOf(each).card === card);
    case "left_to_the_deal":
      return (
        damage.code === "cause.left_to_the_deal.stuck" &&
        (!badLuck || [card, other].includes(badLuck.cards[0])) &&
        !position.columns.slice(0, STOCK_SIZE).some(({ up }) => up.at(-1) === other)
      );
    case "left_behind":
      return damage.code === "cause.left_behind.stuck";
    default:
      return false;
  }
}

/**
 * The card that would separate a buried pair, if only the unlucky card could be uncovered for it.
 * @param {Statement} badLuck @param {Cause} cause @param {Position} shown
 */
export function rescuerOf({ code, cards: [unlucky] }, cause, shown) {
  if (code !== "finding.lay_out_of_reach" || cause.kind !== "buried") return undefined;
  const card = upToHome(cause.cards[0], shown).find((each) => homeOf(each) === unlucky);
  return card && !loadOf(unlucky, shown).includes(card) ? card : undefined;
}

/** A face-up card whose home the move takes into that card's own column. @param {Position} position @param {Move} move */
export function cardBuriedBy(position, move) {
  if (move === DEAL) return undefined;
  const { card, to } = partsOf(move);
  const load = loadOf(card, position);
  return position.columns[to].up.find((each) => load.includes(homeOf(each) ?? ""));
}

/** The passengers of a card that carries its home, as far as that home. @param {Card} card @param {Position} position */
function upToHome(card, position) {
  const load = loadOf(card, position);
  return load.slice(1, load.indexOf(homeOf(card) ?? card) + 1);
}

/** A card and its passengers. @param {Card} card @param {Position} position */
export function loadOf(card, { columns }) {
  const piles = columns.map(({ down, up }) => [...down, ...up]);
  const pile = piles.find((cards) => cards.includes(card)) ?? [];
  return pile.slice(pile.indexOf(card));
}
