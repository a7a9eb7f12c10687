/** Show me: a losing move and why the game is then blocked, and after it the moves that win. */

import { play } from "../../game/rules.js";
import { mention } from "../../locales/cards.js";
import { inWords, listOf, sentence } from "../../locales/sentences.js";
import { aboutMove, endOf, lineFrom } from "../shared/known-line.js";

/** @import { Cause } from "../../engine/api.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { Preview } from "./preview.js" */

/**
 * @typedef {object} Loss
 * @property {Position} position The one before `move`.
 * @property {Move} move
 * @property {Cause | null} cause
 * @property {Move[]} winningPrefix The first few moves of a win that avoids `move`.
 */

const READING_MS = 1800;

/** @param {Position} position @param {Move} move */
export function whatWasPlayed(position, move) {
  return aboutMove("loss.played", position, move);
}

/** A lit card that is face down cannot be read, so it is named. @param {Cause} cause @param {Position} shown */
export function causeInWords({ why, cards }, { columns }) {
  const hidden = cards.filter((card) => columns.some(({ down }) => down.includes(card)));
  if (hidden.length === 0) return inWords(...why);
  const list = listOf(hidden.map((card) => mention(card)));
  return `${inWords(...why)} ${sentence("loss.face_down", { cards: list, count: hidden.length })}`;
}

/** @param {Cause | null} cause @param {Position} shown */
export function whyItLoses(cause, shown) {
  return cause ? causeInWords(cause, shown) : sentence("cause.none");
}

/** Play the losing move and those that follow it. Returns false if it was interrupted. @param {Preview} preview @param {Omit<Loss, "winningPrefix">} loss @param {Action[]} actions */
export async function playLosingLine(preview, { position, move, cause }, actions) {
  const moves = [move, ...(cause?.line ?? [])];
  if (!(await preview.play(position, moves, "bad"))) return false;
  preview.lightUp(cause?.cards ?? []);
  preview.tell(whyItLoses(cause, endOf(lineFrom(position, moves))), actions);
  return true;
}

/**
 * If the cause needs further moves, this stops after them, so that the player has time to read.
 * Otherwise the player has read the cause already, and it goes on to the winning moves.
 * @param {Preview} preview @param {Loss} loss @param {Action[]} actions Offered all the way through.
 */
export async function showLoss(preview, loss, actions) {
  const { position, move, cause, winningPrefix } = loss;
  const replay = { label: sentence("coach.replay"), run: () => showLoss(preview, loss, actions) };
  const run = () => showWinningPrefix(preview, loss, [...actions, replay]);
  const offered = [
    ...actions,
    winningPrefix.length > 0 ? { label: sentence("loss.what_wins"), run } : replay,
  ];
  const played = whatWasPlayed(position, move);
  if (cause?.line.length) {
    preview.tell(`${played} ${sentence("loss.watch")}`, offered);
    await playLosingLine(preview, loss, offered);
    return;
  }
  preview.tell(`${played} ${whyItLoses(cause, play(position, move))}`, offered);
  if (!(await preview.play(position, [move], "bad"))) return;
  preview.lightUp(cause?.cards ?? []);
  if (winningPrefix.length > 0 && (await preview.waitUninterrupted(READING_MS))) await run();
}

/** @param {Preview} preview @param {Loss} loss @param {Action[]} actions */
async function showWinningPrefix(preview, { position, winningPrefix }, actions) {
  const first = aboutMove("loss.wins", position, winningPrefix[0]);
  if (winningPrefix.length === 1) {
    preview.show(position);
    preview.pointOut(winningPrefix[0], "good");
    return preview.tell(first, actions);
  }
  preview.tell(`${first} ${sentence("loss.watch")}`, actions);
  if (!(await preview.play(position, winningPrefix, "good"))) return;
  const last = winningPrefix.length - 1;
  const payoff = aboutMove(
    "loss.payoff",
    lineFrom(position, winningPrefix).positions[last],
    winningPrefix[last],
  );
  preview.tell(`${first} ${payoff}`, actions);
}
