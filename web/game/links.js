/** A deal is named by the query of its link, in the address bar and in storage alike. */

import { sentence } from "../locales/sentences.js";
import { DECK } from "./cards.js";
import { dateLabel, readDate } from "./dates.js";
import { GameError } from "./errors.js";
import { readDealNumber, readPosition, readRules, writePosition } from "./notation.js";
import { isWon } from "./rules.js";

/**
 * Exactly one of `deal`, `daily` and `position` is set.
 * @typedef {{rules: string, deal?: string, daily?: string, position?: string}} Link
 */

/** A shared layout has a letter for each card, so that a message spells out no hidden one. */
const CARD_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** In such a layout, 0 ends a pile, 1 turns the next card face down, and 2 is an unknown card. */
const MARKS = [" /", "_", " __"];

/** Null when the query names no game. @param {string} query @returns {Link | null} */
export function readLink(query) {
  const fields = new URLSearchParams(query);
  const [position, daily, deal] = ["position", "daily", "deal"].map((name) => fields.get(name));
  if (position !== null) return linkToPosition(position);
  const rules = readRules(fields.get("rules") ?? "scorpion");
  const layout = fields.get("layout");
  if (layout !== null) return linkToPosition(rules.name + readLayout(layout));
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

/** The query to send to someone. It is the link's own, but for a layout. @param {Link} link */
export function writeSharedLink(link) {
  if (!link.position) return writeLink(link);
  const letters = link.position
    .slice(link.rules.length)
    .replace(/ (_?)(\S+)/g, (word, down, card) =>
      MARKS.includes(word)
        ? `${MARKS.indexOf(word)}`
        : (down && "1") + CARD_LETTERS[DECK.indexOf(card)],
    );
  return `rules=${link.rules}&layout=${letters}`;
}

/** The piles in notation. What is no card's letter is passed over, and a missing card is then reported. @param {string} letters */
function readLayout(letters) {
  const words = letters.match(/[02]|1?[A-Za-z]/g) ?? [];
  const cardOf = (/** @type {string} */ word) => DECK[CARD_LETTERS.indexOf(word.slice(-1))];
  return words
    .map((word) => MARKS[Number(word)] ?? ` ${word[1] ? "_" : ""}${cardOf(word)}`)
    .join("");
}

/** @param {Link} a @param {Link} b */
export function isSameLink(a, b) {
  return writeLink(a) === writeLink(b);
}

/** "Game 123", "Daily, 14 Mar 2026" or "Your layout". @param {Link} link */
export function linkLabel({ deal, daily }) {
  if (daily) return sentence("deal.daily", { date: dateLabel(daily) });
  return deal ? sentence("deal.numbered", { number: deal }) : sentence("deal.layout");
}
