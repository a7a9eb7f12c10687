/** What the unlucky card had to do with a loss. These words follow those of the cause. */

import { nextLowerOf } from "../../game/cards.js";
import { sentence } from "../../locales/sentences.js";

/** @import { Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */
/** @import { Words } from "./cause-words.js" */

export const MOST_CARD_NAMES = 5;

/**
 * @param {Statement} badLuck @param {Card[]} named By the words before. @param {Position} shown
 * @param {Card[]} [parting] Each of these cards would separate a buried pair by moving.
 * @returns {Words}
 */
export function aboutBadLuck({ code, cards }, named, shown, parting = []) {
  const [card1] = cards;
  const room = MOST_CARD_NAMES - named.length;
  if (!card1) return { text: sentence("finding.lay_badly"), cards };
  if (room < 1) return { text: sentence("loss.luck.others"), cards: [] };
  if (named.includes(card1)) return { text: sentence("loss.luck.named", { card1 }), cards };
  if (code !== "finding.lay_out_of_reach")
    return { text: sentence("loss.luck.in_its_place", { card1 }), cards };
  const card = nextLowerOf(card1);
  if (!card || room < 2 || !shown.columns.some(({ up }) => up.includes(card)))
    return { text: sentence("loss.luck.out_of_reach", { card1 }), cards };
  const key = parting.includes(card) ? "loss.luck.would_separate" : "loss.luck.awaited";
  return { text: sentence(key, { card, card1 }), cards: [card, card1] };
}
