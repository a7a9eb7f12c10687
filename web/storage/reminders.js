/** When to suggest a copy of the records: once they are worth keeping, and then rarely. */

import { fieldsOf, unlessRefused, VERSION } from "./fields.js";
import { listResults } from "./results.js";
import * as store from "./store.js";

const KEY = "reminded";
const FIRST_WINS = 3;
const FURTHER_WINS = 20;
const QUIET_MS = 90 * 86_400_000;

const countWins = () => listResults().filter(({ won }) => won).length;

export function isReminderDue() {
  const last = unlessRefused(() => {
    const fields = fieldsOf(store.read(KEY));
    return { at: fields.count("at"), wins: fields.count("wins") };
  });
  if (!last) return countWins() >= FIRST_WINS;
  // The difference counts in both directions, since the device's date may have been wrong.
  return Math.abs(Date.now() - last.at) > QUIET_MS && countWins() >= last.wins + FURTHER_WINS;
}

/** An export counts as a reminder too. */
export function noteReminder() {
  store.write(KEY, { version: VERSION, at: Date.now(), wins: countWins() });
}
