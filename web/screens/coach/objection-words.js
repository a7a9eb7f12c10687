/** The engine's objection to a move, as the player sees it: which cards it is about, and why a choice that avoided it was right. */

import { nextLowerOf } from "../../game/cards.js";
import { DEAL, partsOf, turnsACard } from "../../game/rules.js";
import { inWords, sentence, valuesOf } from "../../locales/sentences.js";
import { aboutMove, cardsOfMove } from "../shared/known-line.js";

/** @import { Objection, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, Position } from "../../game/rules.js" */

/** The cards are those that the text names, on the table before the move unless `isAfterMove`. @typedef {{text: string, cards: Card[], better: Card[], isAfterMove?: boolean}} Reason */

/** The engine's reasons are about a move that is played. These say them of one that was not. @type {Record<string, string>} */
const DAMAGE = {
  "mistake.buries": "review.avoided.buries",
  "mistake.rider_buries": "review.avoided.rider_buries",
  "mistake.leaves_to_deal": "review.avoided.leaves_to_deal",
  "mistake.deal_covers": "review.avoided.deal_covers",
  "mistake.deal_fills": "review.avoided.deal_fills",
};

/** This damage is too far off to be pictured of a move that was not played. */
const DISTANT_DAMAGE = [
  "mistake.buries_next",
  "mistake.buries_next.itself",
  "mistake.over_face_down",
];

/** Beside a hint, these two would sound as if the hinted move did the harm. @type {Record<string, string>} */
const NOT_YET_PLAYED = {
  "mistake.buries": "why.would_bury",
  "mistake.rider_buries": "why.rider_would_bury",
};

/** With these reasons the table shows no harm yet, so it helps most to admit that and name the better move. */
const TRAPS = [
  "mistake.other_first",
  "mistake.other_lets",
  "mistake.deal_first",
  ...DISTANT_DAMAGE,
];
const LETS_A_CARD_MOVE = ["mistake.filler_lets", "mistake.filler_lets.rider", "mistake.other_lets"];

/** Whether a reason names harm that the move does, not a gain that it misses. @param {Statement} why */
export function isDamage({ code }) {
  return code in DAMAGE || DISTANT_DAMAGE.includes(code);
}

/** @param {Statement} why */
export function isTrap({ code }) {
  return TRAPS.includes(code);
}

/** Whether the step of a mistake names the better move. @param {Statement} why */
export function namesBetterMove(why) {
  return isTrap(why) || !isDamage(why);
}

/** The cards of a reason that belong to the better move. @param {Statement} why */
export function betterCardsOf(why) {
  return isDamage(why) ? [] : why.cards;
}

/** A reason against a move that is still to be chosen. @param {Statement} why */
export function asNotYetPlayed(why) {
  return { ...why, code: NOT_YET_PLAYED[why.code] ?? why.code };
}

/**
 * @param {Position} position @param {Statement[]} reason What is wrong with a mistake, and its rule.
 * @param {Move | null} [better] @param {boolean} [wasLost] In a lost game, no move has any chance.
 * @returns {Reason}
 */
export function aboutMistake(position, reason, better, wasLost) {
  const [why, ...rule] = reason;
  // That the needed card is not in view can be seen. The words name it, but not where it lay.
  if (why?.code === "mistake.leaves_to_deal") {
    const values = { ...valuesOf(why), card2: nextLowerOf(why.cards[0]) ?? "" };
    const remedy = better === DEAL && !wasLost ? [sentence("loss.avoids_deal")] : [];
    const words = [sentence("review.left_to_deal", values), ...remedy, inWords(...rule)];
    return { text: words.join(" "), cards: why.cards, better: [], isAfterMove: true };
  }
  if (!better || !why || !isTrap(why)) {
    const cards = reason.flatMap((statement) => statement.cards);
    return { text: inWords(...reason), cards, better: reason.flatMap(betterCardsOf) };
  }
  const cards = cardsOfMove(position, better);
  const advice = aboutMove(wasLost ? "review.better" : "review.subtle", position, better);
  const risk =
    why.code === "mistake.over_face_down" && sentence("review.piled_on_hidden", valuesOf(why));
  const text = [risk, advice, inWords(...rule)].filter(Boolean).join(" ");
  return { text, cards, better: cards };
}

/**
 * @param {Position} position @param {Move} played @param {Objection} objection To the worse move.
 * @returns {Reason}
 */
export function aboutRightChoice(position, played, { move: worse, why }) {
  const moved = worse === DEAL ? [] : [partsOf(worse).card];
  const column = worse === DEAL ? 0 : partsOf(worse).to + 1;
  const values = { ...valuesOf(why), card: moved[0], column };
  const gains = turnsACard(position, played) ? [sentence("review.turned")] : [];
  const isTooSoon = why.code === "mistake.space_too_soon";
  if (isTooSoon || why.code in DAMAGE) {
    const isLeftItself = why.code === "mistake.leaves_to_deal" && why.cards[0] === moved[0];
    const key = isLeftItself ? "review.avoided.left_itself" : DAMAGE[why.code];
    const harm = sentence(isTooSoon ? "review.avoided.space_too_soon" : key, values);
    const cards = isTooSoon ? moved : [...moved, ...why.cards];
    return { text: [...gains, harm].join(" "), cards, better: [] };
  }
  const gain = LETS_A_CARD_MOVE.includes(why.code) ? [sentence("review.let", values)] : gains;
  const rest =
    why.code === "mistake.other_space"
      ? sentence("review.other_column", { column })
      : aboutMove("review.avoided", position, worse, { column });
  const better = betterCardsOf(why);
  return { text: [...gain, rest].join(" "), cards: [...moved, ...better], better };
}
