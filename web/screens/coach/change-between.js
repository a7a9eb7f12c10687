/** Stepping through a line of play. */

/** @import { Change } from "../../app/session.js" */
/** @import { Move } from "../../game/rules.js" */

/**
 * What the table is told, so that one step is animated and spoken as a move or an undo.
 * @param {number} from @param {number} to @param {Move[]} moves @returns {Change}
 */
export function changeBetween(from, to, moves) {
  if (to === from + 1) return { cause: "move", move: moves[from] };
  if (to === from - 1) return { cause: "undo", move: moves[to] };
  return { cause: "resume" };
}
