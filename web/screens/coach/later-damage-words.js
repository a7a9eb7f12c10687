/** Damage that comes some moves after the losing one, told so that the move's part in it shows. */

import { homeOf } from "../../game/cards.js";
import { DEAL, partsOf } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";

/** @import { Cause } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Words } from "./cause-words.js" */

const MOST_MOVES_TO_FOLLOW = 3;

/**
 * Null unless the table shows how the losing move led to the damage.
 * @param {Cause} cause @param {Move} move @param {Position} after That move.
 * @param {Position} shown The cause's own position. @returns {Words | null}
 */
export function aboutLaterDamage({ kind, why: [damage], lead }, move, after, shown) {
  if (move === DEAL || lead.length > MOST_MOVES_TO_FOLLOW) return null;
  const [{ card, to }, [card1, card2, card3]] = [partsOf(move), damage.cards];
  const { down, up } = after.columns[to];
  const home = up[up.indexOf(card) - 1];
  const values = { card, home, card1, card2, card3, count: lead.length, column: to + 1 };
  if (kind === "deal_will_bury" && lead.length === 1 && loadOf(card, after).includes(card1))
    return { text: sentence("loss.home_is_dealt_on", values), cards: [card1, card2, card1] };
  if (!home) return null;
  const hasStayed = shown.columns[to].up.includes(card);
  if (kind === "deal_will_cover" && !hasStayed && loadOf(card, shown).includes(card2))
    return { text: sentence("loss.rides_to_the_deal", values), cards: [card, home, card2, card3] };
  if (kind !== "will_be_buried" || !upToHome(card1, shown).includes(card)) return null;
  if (!hasStayed || ![...down, ...up].includes(card1))
    return { text: sentence("loss.rides_along", values), cards: [card, home, card2, card1] };
  const text = sentence(card3 ? "loss.follows_with_rider" : "loss.follows", values);
  return { text, cards: [card, ...damage.cards] };
}

/** The passengers of a card that carries its home, as far as that home. @param {Card} card @param {Position} position */
export function upToHome(card, position) {
  const load = loadOf(card, position);
  return load.slice(1, load.indexOf(homeOf(card) ?? card) + 1);
}

/** A card and its passengers. @param {Card} card @param {Position} position */
function loadOf(card, { columns }) {
  const piles = columns.map(({ down, up }) => [...down, ...up]);
  const pile = piles.find((cards) => cards.includes(card)) ?? [];
  return pile.slice(pile.indexOf(card));
}
