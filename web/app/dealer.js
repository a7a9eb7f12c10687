/** Makes the deal that a link names, or a new one. A new deal never waits for anything. */

import { dailyNumber } from "../game/dailies.js";
import { deal, randomNumber } from "../game/deals.js";
import { KNOWN_DEALS } from "../game/known-deals.js";
import { ruleSetName } from "../game/rule-sets.js";
import { takeNextDeal } from "../storage/next-deals.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";

/** @import { Deal } from "../game/game.js" */
/** @import { Link } from "../game/links.js" */
/** @import { Winnable } from "../storage/next-deals.js" */
/** @import { Settings } from "../storage/settings.js" */

/** Known deals handed out in this visit. One that is left untouched is not stored. @type {Set<string>} */
const dealt = new Set();

/** @param {Link} link @returns {Promise<Deal>} */
export async function dealFor(link) {
  const { rules, deal: number = "", daily, position } = link;
  const start = position ?? deal(daily ? await dailyNumber(daily, rules) : number, rules);
  return { link, position: start, difficulty: null, winnable: Boolean(daily) };
}

/** @param {Settings} settings @returns {Promise<Deal>} */
export async function newDeal(settings) {
  const rules = ruleSetName(settings);
  if (settings.deals === "any") return dealFor({ rules, deal: randomNumber() });
  const { number, level } =
    takeNextDeal(rules, settings.difficulty) ?? knownDeal(rules, settings.difficulty);
  return { ...(await dealFor({ rules, deal: number })), difficulty: level, winnable: true };
}

/** A deal from the built-in list, for when the engine has found none ahead. @param {string} rules @param {string} difficulty @returns {Winnable} */
function knownDeal(rules, difficulty) {
  const deals = Object.entries(KNOWN_DEALS[rules])
    .filter(([level]) => difficulty === "any" || level === difficulty)
    .flatMap(([level, numbers]) => numbers.split(" ").map((number) => ({ number, level })));
  const links = [...listResults(), ...listSaves().map((save) => save.deal)].map(({ link }) => link);
  const seen = new Set([...dealt, ...links.map((link) => `${link.rules} ${link.deal}`)]);
  const fresh = deals.filter(({ number }) => !seen.has(`${rules} ${number}`));
  const choice = fresh.length > 0 ? fresh : deals;
  const chosen = choice[Math.floor(Math.random() * choice.length)];
  dealt.add(`${rules} ${chosen.number}`);
  return chosen;
}
