/** The cause of a loss as the player sees it: the words, and the cards that they name. */

import { DEAL, isFaceUp, isSpace, partsOf } from "../../game/rules.js";
import { inWords, sentence } from "../../locales/sentences.js";
import { endOf, lineFrom } from "../shared/known-line.js";
import { aboutBadLuck, aboutCardBesideCause, MOST_CARD_NAMES } from "./bad-luck-words.js";
import { isDamage } from "./objection-words.js";
import { ABOUT_A_SPACE, isPlainToSee, loadOf } from "./visible-damage.js";
import { aboutWinningMove } from "./winning-move-words.js";

/** @import { Cause } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Loss } from "./show-me.js" */

/** @typedef {{text: string, cards: Card[]}} Words Each card is listed as often as it is named. */

/**
 * What Show me does. `line` ends in the position that the words are about. It starts with the
 * losing move, or else it is empty, and `winning` is pointed out in its place.
 * @typedef {Words & {line: Line, better: Card[], winning?: Move}} Story
 */

const NO_MORE_SPACES = ["wall.no_space", "wall.keeps_space"];
const WHY_NEVER_SEPARATED = ["wall.needs.blocker", "wall.parted_by"];

/** @param {Loss} loss @returns {Story} */
export function aboutLoss(loss) {
  const { position, move, cause, badLuck, objection, winningPrefix } = loss;
  const line = lineFrom(position, [move, ...(cause?.lead ?? [])]);
  if (!cause || !isPlainToSee(loss, cause, line))
    return winningPrefix.length > 0 ? aboutWinningMove(loss) : aboutExample(loss);
  const shown = endOf(line);
  const beside = badLuck && aboutCardBesideCause(badLuck, cause, shown);
  // "Never" would seem to deny that luckier cards could have won.
  const isLuckElsewhere = badLuck && !cause.cards.includes(badLuck.cards[0]);
  const harm = aboutHarm(loss, cause, Boolean(beside || isLuckElsewhere));
  // The damage of a sound move can be seen, and alone it would read like a mistake.
  const luck = beside ?? (badLuck && aboutBadLuck(badLuck, cause, harm.cards));
  const isOtherHarm = objection && isDamage(objection) && !cause.cards.includes(objection.cards[0]);
  const remedy = aboutRemedy(loss, cause, harm.cards);
  const words = [
    isOtherHarm && sentence("loss.more_harm"),
    harm.text,
    // The player's own game may have gone on to give that card a space.
    ABOUT_A_SPACE.includes(cause.kind) &&
      !NO_MORE_SPACES.includes(cause.why[1].code) &&
      sentence("loss.later_space"),
    // A player who sees a space takes it for the way out.
    (badLuck ? cause.kind === "left_to_the_deal" : cause.kind !== "left_behind") &&
      shown.columns.some(isSpace) &&
      sentence("loss.space_is_no_help"),
    luck?.text,
    remedy?.text,
  ];
  const cards = [harm, luck, remedy].flatMap((part) => part?.cards ?? []);
  const [filler, ...others] = ABOUT_A_SPACE.includes(cause.kind) ? cause.why[0].cards : [];
  const forTheSpace = others.filter((card) => card !== filler);
  const better = [...forTheSpace.filter((card) => cards.includes(card)), ...(remedy?.cards ?? [])];
  return { line, text: words.filter(Boolean).join(" "), cards, better };
}

/** @param {Loss} loss @param {Cause} cause @param {boolean} omitsProof @returns {Words} */
function aboutHarm({ position, move, better, betterMoveLoses }, cause, omitsProof) {
  const [damage, proof] = cause.why;
  const [card1, card2] = damage.cards;
  const tookSpace = move !== DEAL && ABOUT_A_SPACE.includes(cause.kind);
  if (tookSpace && betterMoveLoses) return aboutLastSpace(cause);
  if (tookSpace && better === DEAL) {
    const key = isFaceUp(card2, position) ? "loss.deal_then_space" : "loss.deal_then_wait";
    return { text: sentence(key, { card1, card2 }), cards: [card1, card2] };
  }
  // The card that should have had the space would otherwise look as if it had got it.
  if (tookSpace && loadOf(card1, position).includes(card2))
    return {
      text: sentence("loss.only_rode_along", { card1, card2 }),
      cards: [card1, card2, card2],
    };
  if (tookSpace && damage.cards.length === 2 && !isFaceUp(card2, position))
    return { text: sentence("loss.save_space", { card1, card2 }), cards: [card1, card2] };
  if (cause.kind === "left_to_the_deal") {
    const key = isFaceUp(card2, position) ? "loss.covered_for_good" : "loss.turned_and_covered";
    return { text: sentence(key, { card1, card2 }), cards: [card2, card1, card1] };
  }
  // A later position is only an example, and the proof is too long to follow it. Right after words
  // about a better move, "from here" would seem to be said of that move.
  if (omitsProof || cause.lead.length > 0 || proof.code === "wall.no_other_way")
    return { text: inWords(damage), cards: damage.cards };
  // A chain of five cards is too long to follow, and its last link still has to be taken on trust.
  if (WHY_NEVER_SEPARATED.includes(proof.code))
    return { text: `${inWords(damage)} ${sentence("wall.never_parted")}`, cards: damage.cards };
  return { text: inWords(damage, proof), cards: [...damage.cards, ...proof.cards] };
}

/**
 * The step before may only have named a better move. Null unless the cause leaves that move out.
 * @param {Loss} loss @param {Cause} cause @param {Card[]} named @returns {Words | null}
 */
function aboutRemedy({ objection, better, betterMoveLoses }, { kind }, named) {
  if (!objection || isDamage(objection) || !better || betterMoveLoses) return null;
  if (better === DEAL) {
    const isSaid = kind === "left_behind" || ABOUT_A_SPACE.includes(kind);
    return isSaid ? null : { text: sentence("loss.deal_wins"), cards: [] };
  }
  const { card } = partsOf(better);
  if (named.includes(card) || named.length >= MOST_CARD_NAMES) return null;
  return { text: sentence("loss.avoids_card", { card }), cards: [card] };
}

/**
 * To name the card that the win puts there would take back the advice of the step before.
 * @param {Cause} cause @returns {Words}
 */
function aboutLastSpace({ why: [damage, proof] }) {
  const [card1] = damage.cards;
  const text = sentence("loss.took_last_space", { card1 });
  if (!NO_MORE_SPACES.includes(proof.code)) return { text, cards: [card1] };
  return { text: `${text} ${inWords(proof)}`, cards: [card1, ...proof.cards] };
}

/**
 * The chain from the move to the damage is too long to tell, so the words give its two ends.
 * @param {Loss} loss @returns {Story}
 */
export function aboutExample({ position, move, cause, badLuck }) {
  const line = lineFrom(position, [move, ...(cause?.lead ?? [])]);
  const moved = move === DEAL ? [] : [partsOf(move).card];
  const [damage, count] = [cause?.why[0], line.moves.length - 1];
  const words = [
    sentence(move === DEAL ? "loss.all_lose_deal" : "loss.all_lose_card", { card: moved[0] }),
    count > 0 && sentence("loss.later", { count }),
    damage && inWords(damage),
    badLuck && inWords(badLuck),
  ];
  const cards = [...moved, ...(damage?.cards ?? []), ...(badLuck?.cards ?? [])];
  return { line, text: words.filter(Boolean).join(" "), cards, better: [] };
}
