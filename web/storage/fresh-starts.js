/**
 * Starting the records afresh removes nothing. It only marks the last result that no longer counts,
 * so it can be taken back at any time, and no tab or import can bring old results back by accident.
 */

import { fieldsOf, LATEST_TIME, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** Results up to `order` are set aside. `at` is when, and names it. @typedef {{at: number, order: number, takenBack: boolean}} FreshStart */

const PREFIX = "afresh.";

/** @param {unknown} value @returns {FreshStart} */
export function readFreshStart(value) {
  const fields = fieldsOf(value);
  return {
    at: fields.count("at", LATEST_TIME),
    order: fields.count("order"),
    takenBack: fields.isSet("takenBack"),
  };
}

export function storedFreshStarts() {
  return store.namesUnder(PREFIX).map((at) => store.read(PREFIX + at));
}

function listFreshStarts() {
  return storedFreshStarts().flatMap((value) => unlessRefused(() => [readFreshStart(value)]) ?? []);
}

/** The one in force, if any. */
export function findFreshStart() {
  const standing = listFreshStarts().filter(({ takenBack }) => !takenBack);
  return standing.sort((a, b) => a.order - b.order).at(-1) ?? null;
}

/** One that was taken back stays so, whatever an older export says. @param {FreshStart} start @returns {[string, unknown]} */
export function freshStartEntry(start) {
  const ours = unlessRefused(() => readFreshStart(store.read(PREFIX + start.at)));
  const takenBack = start.takenBack || ours?.takenBack || undefined;
  return [PREFIX + start.at, { version: VERSION, ...start, takenBack }];
}

/** @param {number} order Of the latest result. */
export function startAfresh(order) {
  let at = Date.now();
  while (store.readText(PREFIX + at) !== null) at++;
  store.write(...freshStartEntry({ at, order, takenBack: false }));
}

/** Take back the one in force. An earlier one, if any, is then in force again. */
export function takeBack() {
  const start = findFreshStart();
  // Two devices may each have started afresh from the same result.
  for (const each of listFreshStarts().filter(({ order }) => order === start?.order)) {
    store.write(...freshStartEntry({ ...each, takenBack: true }));
  }
}
