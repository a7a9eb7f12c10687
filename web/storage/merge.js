/**
 * Of two copies of one game, the later one stands. No date decides that, since a device's may be
 * wrong: a win is the latest of all, and neither the move counter nor the clock ever goes down.
 */

import { findResult } from "./results.js";
import { findSave } from "./saves.js";

/** @import { Result } from "../game/records.js" */
/** @import { Save } from "./saves.js" */

/** All that one browser knows of a game. @typedef {{id: string, save: Save | null, result: Result | null}} Copy */

/** @param {number[]} a @param {number[]} b */
function compare(a, b) {
  return a.map((value, index) => value - b[index]).find(Boolean) ?? 0;
}

/** Giving up comes after the last move, so with equal figures the loss is later. @param {Copy} copy */
function progressOf({ save, result }) {
  if (result?.won) return [Number.MAX_SAFE_INTEGER, 0, 0];
  const figures = [save, result].map((each) => (each ? [each.moves, each.milliseconds] : [-1, 0]));
  return [...figures.sort(compare)[1], result ? 1 : 0];
}

/** The copies that are later than those stored here. @param {Save[]} saves @param {Result[]} results */
export function laterCopies(saves, results) {
  const savesById = new Map(saves.map((save) => [save.id, save]));
  const resultsById = new Map(results.map((result) => [result.id, result]));
  return [...new Set([...savesById.keys(), ...resultsById.keys()])].flatMap((id) => {
    const result = resultsById.get(id) ?? null;
    /** @type {Copy} */
    const theirs = { id, result, save: result?.won ? null : (savesById.get(id) ?? null) };
    const ours = { id, result: findResult(id), save: findSave(id) };
    return compare(progressOf(theirs), progressOf(ours)) > 0 ? [theirs] : [];
  });
}
