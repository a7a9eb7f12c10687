/** Makes the deal that a link names, or a new one. A new deal never waits for anything. */

import { loadDailies } from "../game/dailies.js";
import { deal, randomNumber } from "../game/deals.js";
import SHIPPED from "../game/fair-deals.json";
import { DIFFICULTIES } from "../game/game.js";
import { ruleSetName } from "../game/rule-sets.js";
import { takeNextDeal } from "../storage/next-deals.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";

/** @import { Deal } from "../game/game.js" */
/** @import { Link } from "../game/links.js" */
/** @import { FairDeal } from "../storage/next-deals.js" */
/** @import { Settings } from "../storage/settings.js" */

/** Only deals that are slow to find are shipped in a list as long as this. */
const LONG_LIST = 450;

/** Shipped deals handed out in this visit. One that is left untouched is not stored. @type {Set<string>} */
const dealt = new Set();

/** @param {Link} link @returns {Promise<Deal>} */
export async function dealFor(link) {
  const { rules, daily, position } = link;
  const { number = "", level } = daily
    ? (await loadDailies(rules))(daily)
    : { number: link.deal, level: null };
  const start = position ?? deal(number, rules);
  return { link, position: start, difficulty: level, winnable: Boolean(daily) };
}

/** @param {Settings} settings @param {Link} [onTable] It is not dealt again. @returns {Promise<Deal>} */
export async function newDeal(settings, onTable) {
  const rules = ruleSetName(settings);
  if (settings.deals === "any") return dealFor({ rules, deal: randomNumber() });
  const ready = takeNextDeal(rules, settings.difficulty);
  const { number, level } =
    ready && ready.number !== onTable?.deal
      ? ready
      : shippedDeal(rules, levelFor(settings.difficulty), onTable?.deal);
  return { ...(await dealFor({ rules, deal: number })), difficulty: level, winnable: true };
}

/** With mixed levels, each is as likely as the others, though Hard deals are far rarer. @param {string} difficulty */
export function levelFor(difficulty) {
  return difficulty === "any" ? pickOne(DIFFICULTIES) : difficulty;
}

/** A shipped deal in place of a search, where a search would warm a phone. @param {string} rules @param {string} level */
export function dealInPlaceOfSearch(rules, level) {
  const all = shippedNumbers(rules, level);
  const unplayed = all.length >= LONG_LIST ? unplayedAmong(all, rules) : [];
  return unplayed.length > 0 ? handOut(unplayed, rules, level) : null;
}

/** For when the engine has found none ahead. @param {string} rules @param {string} level @param {string} [except] @returns {FairDeal} */
function shippedDeal(rules, level, except) {
  const all = shippedNumbers(rules, level).filter((number) => number !== except);
  const unplayed = unplayedAmong(all, rules);
  return handOut(unplayed.length > 0 ? unplayed : all, rules, level);
}

/** @param {string[]} numbers @param {string} rules @param {string} level @returns {FairDeal} */
function handOut(numbers, rules, level) {
  const number = pickOne(numbers);
  dealt.add(`${rules} ${number}`);
  return { number, level };
}

/** The list that scripts/mine_deals.py writes. @param {string} rules @param {string} level */
function shippedNumbers(rules, level) {
  const gaps = /** @type {Record<string, Record<string, number[]>>} */ (SHIPPED)[rules][level];
  let last = 0;
  return gaps.map((gap) => {
    last += gap;
    return String(last);
  });
}

/** This reads every stored result. @param {string[]} numbers @param {string} rules */
function unplayedAmong(numbers, rules) {
  const links = [...listResults(), ...listSaves().map((save) => save.deal)].map(({ link }) => link);
  const seen = new Set([...dealt, ...links.map((link) => `${link.rules} ${link.deal}`)]);
  return numbers.filter((number) => !seen.has(`${rules} ${number}`));
}

/** @param {readonly string[]} choices */
function pickOne(choices) {
  return choices[Math.floor(Math.random() * choices.length)];
}
