/** A deal is named by the query of its link, in the address bar and in storage alike. */

import { sentence } from "../locales/sentences.js";
import { dateLabel, readDate } from "./dates.js";
import { GameError } from "./errors.js";
import { readDealNumber, readPosition, readRules, writePosition } from "./notation.js";
import { isWon } from "./rules.js";

/**
 * Exactly one of `deal`, `daily` and `position` is set.
 * @typedef {{rules: string, deal?: string, daily?: string, position?: string}} Link
 */

/** Null when the query names no game. @param {string} query @returns {Link | null} */
export function readLink(query) {
  const fields = new URLSearchParams(query);
  const [position, daily, deal] = ["position", "daily", "deal"].map((name) => fields.get(name));
  if (position !== null) return linkToPosition(position);
  const rules = readRules(fields.get("rules") ?? "scorpion");
  if (daily !== null) {
    if (rules.name !== rules.game) throw new GameError(sentence("error.daily_house_rules"));
    return { rules: rules.name, daily: readDate(daily) };
  }
  return deal === null ? null : { rules: rules.name, deal: readDealNumber(deal) };
}

/** @param {string} text @returns {Link} */
export function linkToPosition(text) {
  const position = readPosition(text);
  if (isWon(position)) throw new GameError(sentence("error.already_won"));
  return { rules: position.rules.name, position: writePosition(position) };
}

/** @param {Link} link */
export function writeLink({ rules, deal, daily, position }) {
  if (position) return `position=${position.replaceAll(" ", "+")}`;
  return daily ? `rules=${rules}&daily=${daily}` : `rules=${rules}&deal=${deal}`;
}

/** @param {Link} a @param {Link} b */
export function isSameLink(a, b) {
  return writeLink(a) === writeLink(b);
}

/** "Deal 123", "Daily, 14 Mar 2026" or "Your layout". @param {Link} link */
export function linkLabel({ deal, daily }) {
  if (daily) return sentence("deal.daily", { date: dateLabel(daily) });
  return deal ? sentence("deal.numbered", { number: deal }) : sentence("deal.layout");
}
