/** The coach's requests to the engine. Unlike a hint's, they include the hidden cards. */

import * as engine from "../../engine/api.js";
import { GameError } from "../../game/errors.js";
import { sentence } from "../../locales/sentences.js";
import { lineFrom } from "../shared/known-line.js";

/** @import { Position } from "../../game/rules.js" */
/** @import { Line } from "../shared/known-line.js" */

/** @param {Position} position @param {AbortSignal} signal */
export async function solve(position, signal) {
  const { verdict, moves } = await engine.solve(position, signal);
  return { verdict, win: verdict === "winnable" ? lineFrom(position, moves) : null };
}

/** One for the start, and one after each move. @param {Line} line @param {AbortSignal} signal */
export async function verdictsOf({ positions, moves }, signal) {
  return (await engine.review(positions[0], moves, { parts: [], signal })).verdicts;
}

/**
 * What to tell the player about a question that failed; nothing if it was called off.
 * @param {unknown} error @param {AbortSignal} signal
 */
export function excuseFor(error, signal) {
  if (signal.aborted) return "";
  if (!(error instanceof GameError)) throw error;
  return `${sentence("coach.could_not_answer")} ${error.message}`;
}
