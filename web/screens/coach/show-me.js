/** Show me: a losing move and why the game is then blocked, and the moves that win instead. */

import { sentence } from "../../locales/sentences.js";
import { aboutMove, lineFrom } from "../shared/known-line.js";
import { aboutExample, aboutLoss } from "./cause-words.js";
import { aboutSurerWay } from "./winning-move-words.js";

/** @import { Cause, Statement } from "../../engine/api.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { Story } from "./cause-words.js" */
/** @import { Preview } from "./preview.js" */

/**
 * @typedef {object} Loss
 * @property {Position} position The one before `move`.
 * @property {Move} move
 * @property {Cause | null} cause
 * @property {Move[]} winningPrefix The first few moves of a win that avoids `move`, if it is to be shown.
 * @property {Statement} [badLuck] Which hidden card made a sound move lose.
 * @property {Statement} [objection] What the player has just read against a mistake.
 * @property {Move | null} [better] The move that was called better than a mistake.
 * @property {boolean} [betterMoveLoses] The win does not start with that move.
 */

/** The buttons to offer, given the one that leads on. @typedef {(next: Action) => Action[]} Offer */

/**
 * The words come only once their position is on show, and stay until the player asks for more.
 * @param {Preview} preview @param {Story} story @param {Action[]} actions
 */
export async function playStory(preview, { line, text, cards, better, winning }, actions) {
  if (!winning) preview.tell(sentence("loss.watch"), actions);
  if (!(await preview.play(line.positions[0], line.moves, "bad"))) return;
  preview.lightUp(cards, better);
  if (winning) preview.pointOut(winning, "good");
  preview.tell(text, actions);
}

/**
 * A cause that is plain to see comes first, and the win on request. Otherwise it is the other way round.
 * @param {Preview} preview @param {Loss} loss @param {Offer} offer
 */
export function showLoss(preview, loss, offer) {
  const story = aboutLoss(loss);
  const replay = { label: sentence("coach.replay"), run: () => showLoss(preview, loss, offer) };
  const [label, run] = story.winning
    ? [sentence("loss.what_fails"), () => playStory(preview, aboutExample(loss), offer(replay))]
    : [sentence("loss.what_wins"), () => showWinningPrefix(preview, loss, offer(replay))];
  playStory(preview, story, offer(loss.winningPrefix.length > 0 ? { label, run } : replay));
}

/** @param {Preview} preview @param {Loss} loss @param {Action[]} actions */
async function showWinningPrefix(preview, loss, actions) {
  const { position, winningPrefix } = loss;
  const wins = aboutMove("loss.wins", position, winningPrefix[0]);
  const first = [aboutSurerWay(loss), wins].filter(Boolean).join(" ");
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
