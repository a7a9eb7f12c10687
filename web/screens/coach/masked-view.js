/** Showing a position in which some cards are unknown. */

import { UNKNOWN } from "../../game/cards.js";
import { viewOf } from "../../game/rules.js";
import { backKey } from "../../table/draw/layout.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */

/** An unknown card that would turn over stays face down. @param {Position} position */
export function viewWithoutUnknowns(position) {
  const view = viewOf(position);
  const columns = view.columns.map(({ hidden, cards }) =>
    cards[0] === UNKNOWN ? { hidden: hidden + 1, cards: [] } : { hidden, cards },
  );
  return { ...view, columns };
}

/** The table knows a face-down card only by its place. @param {Position} position @param {Card} card */
export function pieceOf({ columns }, card) {
  const places = columns.map(({ down, up }) =>
    card === UNKNOWN ? (up[0] === card ? down.length : -1) : down.indexOf(card),
  );
  const column = places.findIndex((depth) => depth >= 0);
  return column < 0 ? card : backKey(column, places[column]);
}
