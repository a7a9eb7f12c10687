/** Fair deals that were found ahead: one for each choice of rule set and difficulty. */

import { DIFFICULTIES } from "../game/game.js";
import { isObject } from "./fields.js";
import * as store from "./store.js";

/** @typedef {{number: string, level: string}} FairDeal */

/** @param {string} rules @param {string} difficulty */
const keyOf = (rules, difficulty) => `fair.${rules}.${difficulty}`;

/** @param {string} rules @param {string} difficulty @returns {FairDeal | null} */
export function nextDeal(rules, difficulty) {
  const stored = store.read(keyOf(rules, difficulty));
  if (!isObject(stored)) return null;
  const [number, level] = [String(stored.number), String(stored.level)];
  return /^[1-9]\d{0,9}$/.test(number) && DIFFICULTIES.includes(level) ? { number, level } : null;
}

/** @param {string} rules @param {string} difficulty */
export function takeNextDeal(rules, difficulty) {
  const next = nextDeal(rules, difficulty);
  store.remove(keyOf(rules, difficulty));
  return next;
}

/** @param {string} rules @param {string} difficulty @param {FairDeal} deal */
export function saveNextDeal(rules, difficulty, deal) {
  store.write(keyOf(rules, difficulty), deal);
}
