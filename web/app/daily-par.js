/** A daily deal's par, by which the first release gave stars. Only its wins still need one. */

import { review } from "../engine/api.js";
import { GameError } from "../game/errors.js";
import { readPosition } from "../game/notation.js";
import { findPar, savePar } from "../storage/pars.js";
import { dealFor } from "./dealer.js";

/** @import { Link } from "../game/links.js" */

/** Par comes from the deal alone, so it is the same for everyone. It is null without the engine. @param {Link} link @param {AbortSignal} [signal] */
export async function parOf(link, signal) {
  const known = findPar(link);
  if (known !== null) return known;
  try {
    const start = readPosition((await dealFor(link)).position);
    const moves = (await review(start, [], { parts: ["par"], signal })).par?.moves.length ?? null;
    if (moves !== null) savePar({ link, moves });
    return moves;
  } catch (error) {
    if (signal?.aborted || error instanceof GameError) return null;
    throw error;
  }
}
