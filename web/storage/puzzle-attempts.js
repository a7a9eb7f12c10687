/** When each puzzle was last tried, and how often it was failed. A failed one rests, and then comes back. */

import { daysBetween, today } from "../game/dates.js";
import { fieldsOf, LATEST_TIME, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** @typedef {{id: string, at: number, failures: number}} Attempt */

const PREFIX = "attempt.";
/** After the first failure, the second, and each later one. */
const DAYS_OF_REST = [3, 7, 14];

/** @param {unknown} value @returns {Attempt} */
export function readAttempt(value) {
  const fields = fieldsOf(value);
  return {
    id: fields.id(),
    at: fields.count("at", LATEST_TIME),
    failures: fields.count("failures"),
  };
}

/** @param {string} id */
export function findAttempt(id) {
  const value = store.read(PREFIX + id);
  return value ? unlessRefused(() => readAttempt(value)) : null;
}

export function storedAttempts() {
  return store.namesUnder(PREFIX).map((id) => store.read(PREFIX + id));
}

/** Oldest first. */
export function listAttempts() {
  return store
    .namesUnder(PREFIX)
    .flatMap((id) => findAttempt(id) ?? [])
    .sort((a, b) => a.at - b.at);
}

/** @param {string} id @param {{failed: boolean}} outcome */
export function noteAttempt(id, { failed }) {
  const failures = (findAttempt(id)?.failures ?? 0) + Number(failed);
  store.write(PREFIX + id, { version: VERSION, id, at: Date.now(), failures });
}

/** An import keeps the attempt with more failures, or else the later one. @param {Attempt} theirs @returns {[string, unknown]} */
export function attemptEntry(theirs) {
  const ours = findAttempt(theirs.id) ?? theirs;
  const isLater = (theirs.failures - ours.failures || theirs.at - ours.at) > 0;
  return [PREFIX + theirs.id, { version: VERSION, ...(isLater ? theirs : ours) }];
}

/** The days count in both directions, since the device's date may have been wrong. @param {number} time */
export function daysSince(time) {
  return Math.abs(daysBetween(today(new Date(time)), today()));
}

/** Whether it was failed too lately for a right answer to mean anything. @param {Attempt | null | undefined} attempt */
export function rests(attempt) {
  if (!attempt?.failures) return false;
  const days = DAYS_OF_REST[Math.min(attempt.failures, DAYS_OF_REST.length) - 1];
  return daysSince(attempt.at) < days;
}
