/** Show me: a losing move and the wall that it runs into, then the way that wins. */

import { play } from "../../game/rules.js";
import { mention } from "../../locales/cards.js";
import { inWords, listOf, sentence } from "../../locales/sentences.js";
import { aboutMove, endOf, lineFrom } from "../shared/known-line.js";

/** @import { Cause } from "../../engine/api.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { LentTable } from "./preview.js" */

/**
 * @typedef {object} Loss
 * @property {Position} position The one before `move`.
 * @property {Move} move
 * @property {Cause | null} cause
 * @property {Move[]} way The first of some moves that win in its place.
 */

const A_LOOK_MS = 1800;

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

/** The losing move and those that follow it. False if something else took the table. @param {LentTable} lent @param {Omit<Loss, "way">} loss @param {Action[]} actions */
export async function runIntoTheWall(lent, { position, move, cause }, actions) {
  const moves = [move, ...(cause?.line ?? [])];
  if (!(await lent.play(position, moves, "bad"))) return false;
  lent.lightUp(cause?.cards ?? []);
  lent.tell(whyItLoses(cause, endOf(lineFrom(position, moves))), actions);
  return true;
}

/**
 * After moves that are new to the player it stops, since each reader takes their own time.
 * With none, the wall has been read about already, and it goes on to the way that wins.
 * @param {LentTable} lent @param {Loss} loss @param {Action[]} actions Offered all the way through.
 */
export async function showLoss(lent, loss, actions) {
  const { position, move, cause, way } = loss;
  const replay = { label: sentence("coach.replay"), run: () => showLoss(lent, loss, actions) };
  const run = () => showWay(lent, loss, [...actions, replay]);
  const offered = [
    ...actions,
    way.length > 0 ? { label: sentence("loss.what_wins"), run } : replay,
  ];
  const played = whatWasPlayed(position, move);
  if (cause?.line.length) {
    lent.tell(`${played} ${sentence("loss.watch")}`, offered);
    await runIntoTheWall(lent, loss, offered);
    return;
  }
  lent.tell(`${played} ${whyItLoses(cause, play(position, move))}`, offered);
  if (!(await lent.play(position, [move], "bad"))) return;
  lent.lightUp(cause?.cards ?? []);
  if (way.length > 0 && (await lent.keepsTableFor(A_LOOK_MS))) await run();
}

/** @param {LentTable} lent @param {Loss} loss @param {Action[]} actions */
async function showWay(lent, { position, way }, actions) {
  const first = aboutMove("loss.wins", position, way[0]);
  if (way.length === 1) {
    lent.show(position);
    lent.pointOut(way[0], "good");
    return lent.tell(first, actions);
  }
  lent.tell(`${first} ${sentence("loss.watch")}`, actions);
  if (!(await lent.play(position, way, "good"))) return;
  const last = way.length - 1;
  const payoff = aboutMove("loss.payoff", lineFrom(position, way).positions[last], way[last]);
  lent.tell(`${first} ${payoff}`, actions);
}
