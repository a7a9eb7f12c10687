/** What the unlucky card had to do with a loss. These words follow those of the cause. */

import { sentence } from "../../locales/sentences.js";
import { rescuerOf } from "./visible-damage.js";

/** @import { Cause, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */
/** @import { Story, Words } from "./cause-words.js" */

export const MOST_CARD_NAMES = 5;

/**
 * What the step before Show me says of the unlucky card: no more than Show me bears out. A card whose
 * part cannot be shown would only puzzle the player, so it goes unnamed.
 * @param {Statement} badLuck @param {Story} story @returns {Statement}
 */
export function asShownBy(badLuck, { cards }) {
  if (!cards.includes(badLuck.cards[0]))
    return { code: "finding.lay_badly", cards: [], numbers: [] };
  // The table does not show that a card is out of reach, and it would read as a second cause.
  const isOutOfReach = badLuck.code === "finding.lay_out_of_reach";
  return isOutOfReach ? { ...badLuck, code: "finding.lay_face_down" } : badLuck;
}

/**
 * For an unlucky card that the damage leaves out, but whose part can be seen. These words take the
 * place of the cause's proof.
 * @param {Statement} badLuck @param {Cause} cause @param {Position} shown @returns {Words | null}
 */
export function aboutCardBesideCause(badLuck, cause, shown) {
  const [card1] = badLuck.cards;
  const card = rescuerOf(badLuck, cause, shown);
  const card2 = cause.cards[1];
  if (card && card !== card2)
    return {
      text: sentence("loss.luck.would_carry", { card, card1, card2 }),
      cards: [card, card2, card1],
    };
  if (card)
    return {
      text: sentence("loss.luck.would_separate", { card, card1 }),
      cards: [card, card1, card1],
    };
  if (badLuck.code !== "finding.turned_up" || cause.cards.includes(card1)) return null;
  return { text: sentence("loss.luck.turned_up", { card1 }), cards: [card1] };
}

/** @param {Statement} badLuck @param {Cause} cause @param {Card[]} named By the words before. @returns {Words | null} */
export function aboutBadLuck({ cards }, cause, named) {
  const [card1] = cards;
  if (!card1) return { text: sentence("finding.lay_badly"), cards };
  if (named.includes(card1)) {
    const isSaid =
      ["left_behind", "left_to_the_deal"].includes(cause.kind) || named.length >= MOST_CARD_NAMES;
    return isSaid ? null : { text: sentence("loss.luck.named", { card1 }), cards };
  }
  return { text: sentence("loss.luck.others"), cards: [] };
}
