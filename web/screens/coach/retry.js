/** Try again from a position of the review. The coach judges the next move, and tells only if asked. */

import { play } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { aboutMove } from "../shared/known-line.js";
import { remark } from "../shared/remarks.js";
import { lossOf } from "./review-steps.js";
import { excuseFor, solve } from "./solver.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Session } from "../../app/session.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Review } from "../../engine/api.js" */

/** @typedef {{position: Position, lost: Move, better: Move | null, winning: Move | null}} Puzzle */

let stopFollowing = () => {};

/**
 * @param {Parts<"session" | "controller">} parts @param {Line} line
 * @param {number} index The winnable position that is now on the table. @param {Review | null} review
 */
export function retry(parts, line, index, review) {
  stopFollowing();
  const loss = review?.losing_move === index ? lossOf(review, line) : null;
  const puzzle = {
    position: line.positions[index],
    lost: line.moves[index],
    better: (loss && review?.finding?.better_move) ?? null,
    winning: loss?.winningPrefix[0] ?? null,
  };
  pose(parts, puzzle);
  follow(parts, puzzle);
}

/** Until the game moves on, each try is judged and each undo poses the position again. @param {Parts<"session" | "controller">} parts @param {Puzzle} puzzle */
function follow(parts, puzzle) {
  const { session } = parts;
  const { game } = session;
  const { played } = game;
  function react() {
    const made = session.game === game && !game.isWon ? game.played - played : -1;
    if (made === 0) pose(parts, puzzle);
    else if (made === 1) judge(session, puzzle, game.moveAt(played));
    else stopFollowing();
  }
  // The reaction is queued, because the same change takes the old notice down.
  stopFollowing = session.onChange(() => queueMicrotask(react));
}

/** @param {Parts<"session" | "controller">} parts @param {Puzzle} puzzle @param {string} [trouble] */
function pose(parts, puzzle, trouble) {
  const { session } = parts;
  const { position, lost } = puzzle;
  const task = [sentence("retry.can_be_won"), aboutMove("retry.last_time", position, lost)];
  const answer = {
    label: sentence("retry.show_answer"),
    run: () => showAnswer(parts, puzzle, signal),
  };
  const signal = remark(
    session,
    trouble ?? task.join(" "),
    [answer],
    trouble ? sentence("retry.no_answer") : task[0],
  );
}

/** @param {Parts<"session" | "controller">} parts @param {Puzzle} puzzle @param {AbortSignal} signal */
async function showAnswer(parts, puzzle, signal) {
  const { controller } = parts;
  try {
    const move = puzzle.winning ?? (await solve(puzzle.position, signal)).win?.moves[0];
    if (move) controller.table.showHint(move, sentence("retry.answer_wins"));
    else pose(parts, puzzle, sentence("retry.no_answer"));
  } catch (error) {
    if (!signal.aborted) pose(parts, puzzle, excuseFor(error, signal));
  }
}

/** @param {Session} session @param {Puzzle} puzzle @param {Move} move */
async function judge(session, puzzle, move) {
  const signal = remark(session, sentence("retry.checking"));
  const again = { label: sentence("coach.try_again"), run: () => session.undo(), primary: true };
  try {
    const { verdict } = await solve(play(puzzle.position, move), signal);
    if (verdict === "winnable") remark(session, sentence("retry.right"));
    else if (verdict === "unknown") remark(session, sentence("retry.undecided"));
    else remark(session, whyNot(puzzle, move), [again]);
  } catch (error) {
    if (!signal.aborted)
      remark(session, excuseFor(error, signal), [], sentence("coach.could_not_answer"));
  }
}

/** @param {Puzzle} puzzle @param {Move} move */
function whyNot({ better }, move) {
  return move === better ? sentence("retry.better_but_loses") : sentence("retry.wrong");
}
