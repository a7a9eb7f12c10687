/** Try again from a position of the review. The coach judges the next move, and tells only if asked. */

import { play } from "../game/rules.js";
import { moveLabel } from "./line.js";
import { endRemark, remark } from "./parts.js";
import { excuseFor, solve } from "./solver.js";

/** @import { App } from "../app/app.js" */
/** @import { Move, Position } from "../game/rules.js" */
/** @import { Line } from "./line.js" */
/** @import { Review } from "./solver.js" */

/** @typedef {{position: Position, index: number, better: Move | null, winning: Move | null}} Puzzle */

/** @param {App} app @param {Line} line @param {number} index A winnable position. @param {Review} review */
export function retry(app, { positions, moves }, index, { losing_move: losing, finding }) {
  app.stopWatching();
  if (app.game.isWon) app.restart(index);
  else app.undo(moves.length - index);
  const position = positions[index];
  const known = index === losing ? finding : null;
  const better = known?.better_move ?? null;
  const last = known ? ` Last time, ${moveLabel(position, moves[index])} lost it.` : "";
  pose(app, { position, index, better, winning: known?.winning_move ?? null }, last);
}

/** @param {App} app @param {Puzzle} puzzle @param {string} [more] */
function pose(app, puzzle, more = "") {
  const { game } = app;
  const answer = { label: "Show the answer", run: () => showAnswer(app, puzzle, signal) };
  // Listening before the notice does, since a move takes the notice down, and this with it.
  const stop = app.onChange(({ cause, move }) => {
    const isTry = cause === "move" && app.game === game && !game.isWon;
    if (isTry && move) queueMicrotask(() => judge(app, puzzle, move));
  });
  const signal = remark(app, `This position can be won.${more}`, [answer]);
  signal.addEventListener("abort", stop);
}

/** @param {App} app @param {Puzzle} puzzle @param {AbortSignal} signal */
async function showAnswer(app, puzzle, signal) {
  try {
    const move = puzzle.winning ?? (await solve(puzzle.position, signal)).win?.moves[0];
    if (move) app.table.showHint(move, "it keeps the game winnable");
    else remark(app, "The coach could not find the win again in time.");
  } catch (error) {
    if (!signal.aborted) pose(app, puzzle, ` ${excuseFor(error, signal)}`);
  }
}

/** @param {App} app @param {Puzzle} puzzle @param {Move} move */
async function judge(app, puzzle, move) {
  const signal = remark(app, "Checking that move…");
  function again() {
    endRemark();
    app.undo();
    pose(app, puzzle);
  }
  try {
    const { verdict } = await solve(play(puzzle.position, move), signal);
    if (verdict === "winnable") remark(app, "Yes: the game can still be won. Play on.");
    else if (verdict === "unknown") remark(app, "The coach could not tell whether that move wins.");
    else remark(app, whyNot(puzzle, move), [{ label: "Try again", run: again, primary: true }]);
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
