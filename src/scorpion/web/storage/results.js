/** Results and assisted marks. A result has its game's id as its key, so it counts only once. */

import { writeLink } from "../game/links.js";
import { fieldsOf, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** @import { Result } from "../game/records.js" */
/** @import { Save } from "./saves.js" */

/** @param {string} id */
export const resultKey = (id) => `result.${id}`;

/**
 * The mark is on the layout, so it holds however the deal is opened again.
 * @param {string} position
 */
export const assistedKey = (position) => `assisted.${position}`;

/** @param {unknown} value @returns {Result} */
export function readResult(value) {
  const fields = fieldsOf(value);
  return {
    id: fields.id(),
    link: fields.link(),
    won: fields.flag("won"),
    assisted: fields.flag("assisted"),
    moves: fields.count("moves"),
    milliseconds: fields.count("milliseconds"),
    endedAt: fields.count("endedAt"),
  };
}

/** @param {Result} result */
export function writeResult(result) {
  return { version: VERSION, ...result, link: writeLink(result.link) };
}

/** @param {string} id */
export function findResult(id) {
  return unlessRefused(() => readResult(store.read(resultKey(id))));
}

/** Oldest first. */
export function listResults() {
  const results = store.namesUnder(resultKey("")).flatMap((id) => findResult(id) ?? []);
  return results.sort((a, b) => a.endedAt - b.endedAt);
}

/** They stay stored, since a later release may be able to read them. */
export function countUnreadableResults() {
  return store.namesUnder(resultKey("")).filter((id) => !findResult(id)).length;
}

/**
 * The first result of a game stands, except that a win replaces a loss.
 * @param {{id: string, won: boolean}} result
 */
export function isNews({ id, won }) {
  const known = findResult(id);
  return !known || (won && !known.won);
}

/** Count a game as won, or else as given up. @param {Save} save */
export function recordResult({ id, deal, won, moves, milliseconds, savedAt }) {
  if (moves === 0 || !isNews({ id, won })) return;
  const assisted = isAssisted(deal.position);
  const result = { id, link: deal.link, won, assisted, moves, milliseconds, endedAt: savedAt };
  store.write(resultKey(id), writeResult(result));
}

/** A game that is taken up again is no longer a loss. @param {string} id */
export function retractLoss(id) {
  if (findResult(id)?.won === false) store.remove(resultKey(id));
}

/** @param {string} position The start of the deal. */
export function isAssisted(position) {
  return store.readText(assistedKey(position)) !== null;
}

/** @param {string} position The start of the deal. */
export function markAssisted(position) {
  store.write(assistedKey(position), { version: VERSION });
}

export function listAssisted() {
  return store.namesUnder(assistedKey(""));
}
