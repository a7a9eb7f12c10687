/** Show me: a losing move and why the game is then blocked, and on request the moves that win. */

import { DEAL, partsOf } from "../../game/rules.js";
import { inWords, sentence } from "../../locales/sentences.js";
import { aboutMove, lineFrom } from "../shared/known-line.js";

/** @import { Cause, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { Preview } from "./preview.js" */

/**
 * @typedef {object} Loss
 * @property {Position} position The one before `move`.
 * @property {Move} move
 * @property {Cause | null} cause
 * @property {Move[]} winningPrefix The first few moves of a win that avoids `move`.
 * @property {Statement} [badLuck] Which hidden card made a sound move lose.
 */

/** The buttons to offer, given the one that leads on. @typedef {(next: Action) => Action[]} Offer */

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

/** @param {Omit<Loss, "winningPrefix">} loss @param {boolean} offersTheWin Whether What wins? is among the buttons. */
function aboutLoss({ move, cause, badLuck }, offersTheWin) {
  if (!cause) return { text: sentence("cause.none"), cards: [], better: [] };
  const { words, cards } = DIRECT.includes(cause.kind)
    ? aboutDirectCause(cause, badLuck)
    : aboutIndirectCause(cause, move, offersTheWin);
  const better = ABOUT_A_SPACE.includes(cause.kind) ? cause.why[0].cards.slice(1) : [];
  return { text: words.join(" "), cards, better };
}

/** @param {Cause} cause @param {Statement} [badLuck] */
function aboutDirectCause({ why, lead }, badLuck) {
  const [unlucky] = badLuck?.cards ?? [];
  // The words about a card that the cause does not name take the place of the proof.
  const isLuckApart = unlucky && !why.some(({ cards }) => cards.includes(unlucky));
  // A later position is only an example, and the proof is too long to follow it.
  const told = lead.length > 0 || isLuckApart ? why.slice(0, 1) : why;
  const cards = told.flatMap((statement) => statement.cards);
  // The damage of a sound move can be seen, and alone it would read like a mistake.
  const words = [inWords(...told), ...(badLuck ? [aboutBadLuck(unlucky, cards)] : [])];
  return { words, cards: [...cards, ...(badLuck?.cards ?? [])] };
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
    ...(offersTheWin ? [sentence("loss.see_what_wins")] : []),
  ];
  return { words, cards: [...moved, ...damage.cards] };
}

/** @param {Card | undefined} card @param {Card[]} named By the words before. */
function aboutBadLuck(card, named) {
  if (!card) return sentence("finding.lay_badly");
  if (named.length >= MOST_CARD_NAMES) return sentence("loss.luck.others");
  return sentence(named.includes(card) ? "loss.luck.named" : "loss.luck.apart", { card1: card });
}

/**
 * Play the losing move and those that lead to the position that the cause is about. Only then is
 * the cause given, and it stays until the player asks for more.
 * @param {Preview} preview @param {Omit<Loss, "winningPrefix">} loss @param {Action[]} actions
 */
export async function playLosingLine(preview, loss, actions) {
  preview.tell(sentence("loss.watch"), actions);
  const line = lineFrom(loss.position, [loss.move, ...(loss.cause?.lead ?? [])]);
  if (!(await preview.play(loss.position, line.moves, "bad"))) return;
  const offersTheWin = actions.some(({ label }) => label === sentence("loss.what_wins"));
  const { text, cards, better } = aboutLoss(loss, offersTheWin);
  preview.lightUp(cards, better);
  preview.tell(text, actions);
}

/** @param {Preview} preview @param {Loss} loss @param {Offer} offer */
export function showLoss(preview, loss, offer) {
  const replay = { label: sentence("coach.replay"), run: () => showLoss(preview, loss, offer) };
  const run = () => showWinningPrefix(preview, loss, offer(replay));
  const next = loss.winningPrefix.length > 0 ? { label: sentence("loss.what_wins"), run } : replay;
  playLosingLine(preview, loss, offer(next));
}

/** @param {Preview} preview @param {Loss} loss @param {Action[]} actions */
async function showWinningPrefix(preview, { position, winningPrefix }, actions) {
  const first = aboutMove("loss.wins", position, winningPrefix[0]);
  preview.tell(first, actions);
  if (winningPrefix.length === 1) {
    preview.show(position);
    return preview.pointOut(winningPrefix[0], "good");
  }
  if (!(await preview.play(position, winningPrefix, "good"))) return;
  const last = winningPrefix.length - 1;
  const before = lineFrom(position, winningPrefix).positions[last];
  preview.tell(`${first} ${aboutMove("loss.payoff", before, winningPrefix[last])}`, actions);
}
