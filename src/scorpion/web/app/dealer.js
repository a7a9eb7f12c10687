/** Deals come from the server, or from a reserve that makes New game instant and works offline. */

import { addDays, today } from "../game/dates.js";
import { GameError } from "../game/errors.js";
import { DIFFICULTIES } from "../game/game.js";
import { readDealNumber, readPosition } from "../game/notation.js";
import { ruleSetName } from "../game/rule-sets.js";
import { isObject, unlessRefused } from "../storage/fields.js";
import * as store from "../storage/store.js";
import { ask, UnavailableError } from "./api.js";

/** @import { Deal } from "../game/game.js" */
/** @import { Link } from "../game/links.js" */
/** @import { Settings } from "../storage/settings.js" */

const RESERVE_SIZE = 10;
const DAYS_AHEAD = 7;

/** @param {string} rules @param {string} difficulty */
const reserveKey = (rules, difficulty) => `reserve.${rules}.${difficulty}`;

/** @param {string} date @param {string} game */
const dailyKey = (date, game) => `daily.${date}.${game}`;

/**
 * @param {unknown} answer From the server, perhaps by way of storage.
 * @param {string} difficulty
 * @returns {Deal}
 */
function readDeal(answer, difficulty = "any") {
  if (!isObject(answer)) throw new GameError("The server sent no deal.");
  const position = String(answer.position);
  const rules = readPosition(position).rules.name;
  const link = { rules, deal: readDealNumber(String(answer.number)) };
  return { link, position, difficulty: DIFFICULTIES.includes(difficulty) ? difficulty : null };
}

/** @param {Link} link @returns {Promise<Deal>} */
export async function dealFor(link) {
  const { rules, deal = "", daily, position } = link;
  if (position) return { link, position, difficulty: null };
  if (!daily) return readDeal(await ask("deal", { query: { rules, number: deal } }));
  const kept = unlessRefused(() => readDeal(store.read(dailyKey(daily, rules))));
  return { ...(kept ?? readDeal(await ask("daily", { query: { rules, date: daily } }))), link };
}

/**
 * With no server, any reserved deal of the rule set is better than none.
 * @param {Settings} settings
 */
export async function newDeal(settings) {
  const rules = ruleSetName(settings);
  const { difficulty } = settings;
  const spare = ["any", ...DIFFICULTIES].find((level) => reserveOf(rules, level).length > 0);
  const patience = spare ? 3 : 30;
  try {
    if (settings.deals === "any")
      return readDeal(await ask("deal", { query: { rules }, patience }));
    const reserved = takeReserved(rules, difficulty);
    return reserved ?? readDeal(await askWinnable(rules, difficulty, patience), difficulty);
  } catch (error) {
    const deal = error instanceof UnavailableError && spare && takeReserved(rules, spare);
    if (deal) return deal;
    throw error;
  }
}

/** @param {string} rules @param {string} difficulty @param {number} [patience] */
function askWinnable(rules, difficulty, patience) {
  const query = { rules, winnable: "true", ...(difficulty === "any" ? {} : { difficulty }) };
  return ask("deal", { query, patience });
}

/** @param {string} key @returns {unknown[]} */
function listAt(key) {
  const list = store.read(key);
  return Array.isArray(list) ? list : [];
}

/** @param {string} rules @param {string} difficulty */
function reserveOf(rules, difficulty) {
  const reserve = listAt(reserveKey(rules, difficulty));
  return reserve.filter((answer) => unlessRefused(() => readDeal(answer))?.link.rules === rules);
}

/** @param {string} rules @param {string} difficulty */
function takeReserved(rules, difficulty) {
  const [first, ...rest] = reserveOf(rules, difficulty);
  if (!first) return null;
  store.write(reserveKey(rules, difficulty), rest);
  return readDeal(first, difficulty);
}

/**
 * Fill the reserve and fetch the coming week's dailies, one request at a time.
 * @param {Settings} settings
 */
export async function stockUp(settings) {
  const rules = ruleSetName(settings);
  const { game, difficulty } = settings;
  const key = reserveKey(rules, difficulty);
  // Checking every deal in it takes a slow phone a frame or two, so that is done just once.
  const sound = reserveOf(rules, difficulty);
  if (sound.length < listAt(key).length) store.write(key, sound);
  while (listAt(key).length < RESERVE_SIZE) {
    const answer = await askWinnable(rules, difficulty);
    if (readDeal(answer).link.rules !== rules) break;
    store.write(key, [...listAt(key), answer]);
  }
  for (const name of store.namesUnder("daily.")) {
    if (name < addDays(today(), -DAYS_AHEAD)) store.remove(`daily.${name}`);
  }
  for (let day = 0; day <= DAYS_AHEAD; day++) {
    const date = addDays(today(), day);
    if (store.read(dailyKey(date, game))) continue;
    store.write(dailyKey(date, game), await ask("daily", { query: { rules: game, date } }));
  }
}
