/** Show me: a losing move and why the game is then blocked, and on request the moves that win. */

import { inWords, sentence } from "../../locales/sentences.js";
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

/** The buttons to offer, given the one that leads on. @typedef {(next: Action) => Action[]} Offer */

/** A reader would look in vain for a card that is face down. @param {Cause} cause @param {Position} shown */
export function causeInWords({ why }, { columns }) {
  // The last card of "wall.keeps_space" is lit on the table, but its sentence leaves it out.
  const named = why.flatMap(({ code, cards }) =>
    code === "wall.keeps_space" ? cards.slice(0, -1) : cards,
  );
  const places = columns.flatMap(({ down }, index) =>
    down
      .filter((card) => named.includes(card))
      .map((card) => sentence("loss.face_down", { card, column: index + 1 })),
  );
  return [inWords(...why), ...places].join(" ");
}

/**
 * Play the losing move and those that lead to the position that the cause is about. Only then is
 * the cause given, and it stays until the player asks for more.
 * @param {Preview} preview @param {Omit<Loss, "winningPrefix">} loss @param {Action[]} actions
 */
export async function playLosingLine(preview, { position, move, cause }, actions) {
  preview.tell(sentence("loss.watch"), actions);
  const line = lineFrom(position, [move, ...(cause?.lead ?? [])]);
  if (!(await preview.play(position, line.moves, "bad"))) return;
  preview.lightUp(cause?.cards ?? []);
  preview.tell(cause ? causeInWords(cause, endOf(line)) : sentence("cause.none"), actions);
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
