/** Try again from a position of the review. The coach judges the next move, and tells only if asked. */

import { DEAL, play } from "../game/rules.js";
import { moveLabel } from "./line.js";
import { remark } from "./parts.js";
import { excuseFor, solve } from "./solver.js";

/** @import { App } from "../app/app.js" */
/** @import { Move, Position } from "../game/rules.js" */
/** @import { Line } from "./line.js" */
/** @import { Review } from "./solver.js" */

/** @typedef {{position: Position, lost: Move | null, better: Move | null, winning: Move | null}} Puzzle */

let stopFollowing = () => {};

/** @param {App} app @param {Line} line @param {number} index A winnable position. @param {Review} review */
export function retry(app, { positions, moves }, index, { losing_move: losing, finding }) {
  stopFollowing();
  app.stopWatching();
  if (app.game.isWon) app.restart(index);
  else app.undo(moves.length - index);
  const known = index === losing ? finding : null;
  const puzzle = {
    position: positions[index],
    lost: known && moves[index],
    better: known?.better_move ?? null,
    winning: known?.winning_move ?? null,
  };
  pose(app, puzzle);
  follow(app, puzzle);
}

/** Until the game moves on, each try is judged and each undo poses the position again. @param {App} app @param {Puzzle} puzzle */
function follow(app, puzzle) {
  const { game } = app;
  const { played } = game;
  function react() {
    const made = app.game === game && !game.isWon ? game.played - played : -1;
    if (made === 0) pose(app, puzzle);
    else if (made === 1) judge(app, puzzle, game.moveAt(played));
    else stopFollowing();
  }
  // Queued, because the same change takes the old notice down.
  stopFollowing = app.onChange(() => queueMicrotask(react));
}

/** @param {App} app @param {Puzzle} puzzle @param {string} [trouble] */
function pose(app, puzzle, trouble) {
  const { position, lost } = puzzle;
  const deed = lost && (lost === DEAL ? "dealt the stock" : `moved ${moveLabel(position, lost)}`);
  const last = deed ? ` Last time you ${deed}.` : "";
  const answer = { label: "Show the answer", run: () => showAnswer(app, puzzle, signal) };
  const signal = remark(app, trouble ?? `This position can be won.${last}`, [answer]);
}

/** @param {App} app @param {Puzzle} puzzle @param {AbortSignal} signal */
async function showAnswer(app, puzzle, signal) {
  try {
    const move = puzzle.winning ?? (await solve(puzzle.position, signal)).win?.moves[0];
    if (move) app.table.showHint(move, "it keeps the game winnable");
    else pose(app, puzzle, "The search reached its limit before it found the win again.");
  } catch (error) {
    if (!signal.aborted) pose(app, puzzle, excuseFor(error, signal));
  }
}

/** @param {App} app @param {Puzzle} puzzle @param {Move} move */
async function judge(app, puzzle, move) {
  const signal = remark(app, "Checking that move…");
  const again = { label: "Try again", run: () => app.undo(), primary: true };
  try {
    const { verdict } = await solve(play(puzzle.position, move), signal);
    if (verdict === "winnable") remark(app, "Yes: the game can still be won. Play on.");
    else if (verdict === "unknown") remark(app, "The coach could not tell whether that move wins.");
    else remark(app, whyNot(puzzle, move), [again]);
  } catch (error) {
    if (!signal.aborted) remark(app, excuseFor(error, signal));
  }
}

/** @param {Puzzle} puzzle @param {Move} move */
function whyNot({ better }, move) {
  return move === better
    ? "That is the better move on what you can see, but the hidden cards defeat it."
    : "There is no win after that move.";
}
