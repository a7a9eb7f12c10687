/** The cause of a loss as the player sees it: the words, and the cards that they name. */

import { DEAL, isSpace, partsOf } from "../../game/rules.js";
import { inWords, sentence } from "../../locales/sentences.js";

/** @import { Cause, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Loss } from "./show-me.js" */

const MOST_CARD_NAMES = 5;
/** In these causes, the cards after the first belong to the move that should have had the space. */
const ABOUT_A_SPACE = ["wrong_king", "last_space", "deal_took_space", "spent_space"];
/** In these causes, the table shows plainly what the losing move did. */
const DIRECT = [
  "buried",
  "buried_face_down",
  "deal_covered",
  "deal_took_space",
  "last_space",
  "left_to_the_deal",
  "wrong_king",
];

/**
 * @param {Omit<Loss, "winningPrefix">} loss @param {Position} shown The cause's own position.
 * @param {boolean} offersTheWin Whether What wins? is among the buttons.
 */
export function aboutLoss({ move, cause, badLuck }, shown, offersTheWin) {
  if (!cause) return { text: sentence("cause.none"), cards: [], better: [] };
  const { harm, ending, cards } = DIRECT.includes(cause.kind)
    ? aboutDirectCause(cause, badLuck)
    : aboutIndirectCause(cause, move, offersTheWin);
  // A player who sees a space takes it for the way out.
  const aboutSpace = shown.columns.some(isSpace) ? [sentence("loss.space_is_no_help")] : [];
  const better = ABOUT_A_SPACE.includes(cause.kind) ? cause.why[0].cards.slice(1) : [];
  return { text: [harm, ...aboutSpace, ...ending].join(" "), cards, better };
}

/** @param {Cause} cause @param {Statement} [badLuck] */
function aboutDirectCause({ why, lead }, badLuck) {
  const [unlucky] = badLuck?.cards ?? [];
  // The words about a card that the cause does not name take the place of the proof.
  const isLuckApart = unlucky && !why.some(({ cards }) => cards.includes(unlucky));
  // A later position is only an example, and the proof is too long to follow it.
  const told = lead.length > 0 || isLuckApart ? why.slice(0, 1) : why;
  const cards = told.flatMap((statement) => statement.cards);
  if (!badLuck) return { harm: inWords(...told), ending: [], cards };
  // The damage of a sound move can be seen, and alone it would read like a mistake.
  const luck = aboutBadLuck(badLuck, cards);
  return { harm: inWords(...told), ending: [luck.text], cards: [...cards, ...luck.cards] };
}

/**
 * The chain from the move to the damage is too long to tell, so the words give its two ends.
 * @param {Cause} cause @param {Move} move @param {boolean} offersTheWin
 */
function aboutIndirectCause({ why: [damage], lead }, move, offersTheWin) {
  const moved = move === DEAL ? [] : [partsOf(move).card];
  const words = [
    sentence(move === DEAL ? "loss.all_lose_deal" : "loss.all_lose_card", { card: moved[0] }),
    ...(lead.length > 0 ? [sentence("loss.later", { count: lead.length })] : []),
    inWords(damage),
  ];
  const ending = offersTheWin ? [sentence("loss.see_what_wins")] : [];
  return { harm: words.join(" "), ending, cards: [...moved, ...damage.cards] };
}

/**
 * A card that neither the move nor the words before touch would seem to have nothing to do with them.
 * @param {Statement} badLuck @param {Card[]} named By the words before.
 */
function aboutBadLuck({ code, cards }, named) {
  const [card1] = cards;
  if (!card1) return { text: sentence("finding.lay_badly"), cards };
  if (named.length < MOST_CARD_NAMES) {
    if (named.includes(card1)) return { text: sentence("loss.luck.named", { card1 }), cards };
    if (code === "finding.turned_up")
      return { text: sentence("loss.luck.turned_up", { card1 }), cards };
  }
  return { text: sentence("loss.luck.others"), cards: [] };
}
