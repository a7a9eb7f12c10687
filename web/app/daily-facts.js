/** What the engine says of a daily deal: its level and its par. Neither gives a card away. */

import { grade, review } from "../engine/api.js";
import { GameError } from "../game/errors.js";
import { writeLink } from "../game/links.js";
import { readPosition } from "../game/notation.js";
import { findPar, savePar } from "../storage/pars.js";
import { dealFor } from "./dealer.js";

/** @import { Level } from "../engine/api.js" */
/** @import { Link } from "../game/links.js" */
/** @import { Position } from "../game/rules.js" */

/** Levels are not stored, since a later release may grade otherwise. @type {Map<string, Level>} */
const levels = new Map();

/** @param {Link} link */
export function knownLevel(link) {
  return levels.get(writeLink(link)) ?? null;
}

/** Null if the engine is missing or cannot tell. @param {Link} link @param {AbortSignal} [signal] */
export async function levelOf(link, signal) {
  const ask = (/** @type {Position} */ start) => grade(start, signal);
  const level = knownLevel(link) ?? (await unlessFailed(link, ask, signal));
  if (level) levels.set(writeLink(link), level);
  return level;
}

/** Par comes from the deal alone, so it is the same for everyone. It is null without the engine. @param {Link} link @param {AbortSignal} [signal] */
export async function parOf(link, signal) {
  const known = findPar(link);
  if (known !== null) return known;
  const ask = (/** @type {Position} */ start) => review(start, [], { parts: ["par"], signal });
  const moves = (await unlessFailed(link, ask, signal))?.par?.moves.length ?? null;
  if (moves !== null) savePar({ link, moves });
  return moves;
}

/** @template T @param {Link} link @param {(start: Position) => Promise<T>} ask @param {AbortSignal} [signal] */
async function unlessFailed(link, ask, signal) {
  try {
    return await ask(readPosition((await dealFor(link)).position));
  } catch (error) {
    if (signal?.aborted || error instanceof GameError) return null;
    throw error;
  }
}
