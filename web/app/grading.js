/** Grades the player's choices while they play, so that a win and a review have nothing to wait for. */

import { judgeMove } from "../engine/api.js";
import { positionOf, setGrade, tallyOf } from "../game/choices.js";
import { GameError } from "../game/errors.js";
import { viewOf } from "../game/rules.js";
import { addTally } from "../storage/results.js";
import { amendConduct, listSaves } from "../storage/saves.js";
import { afterTheNextPaint } from "../ui/paint.js";

/** @import { Conduct } from "../game/choices.js" */
/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session">} parts */
export function gradeInBackground({ session }) {
  let queue = Promise.resolve();
  /** @param {{id: string, conduct: Conduct | null}} game */
  function enqueue({ id, conduct }) {
    if (!conduct || tallyOf(conduct.choices)) return;
    queue = queue.then(() => gradeChoices({ id, conduct }, { canWait: true }).catch(unlessAFault));
  }
  session.onChange(() => {
    const { game } = session;
    // The move is painted first, since a slow phone has no core to spare for the engine.
    afterTheNextPaint().then(() => enqueue(game));
  });
  enqueue(session.game);
  // A tab can close before its last moves have their grades.
  for (const save of listSaves()) if (save.id !== session.game.id) enqueue(save);
}

/** Without the engine the moves keep waiting, and the next move tries again. @param {unknown} error */
function unlessAFault(error) {
  if (!(error instanceof GameError)) throw error;
}

/**
 * Grade each move of a game that still waits, and store the grades with its save and its result.
 * @param {{id: string, conduct: Conduct}} game
 * @param {{canWait?: boolean, signal?: AbortSignal}} [options] By default a player waits for it.
 */
export async function gradeChoices({ id, conduct }, { canWait = false, signal } = {}) {
  for (;;) {
    const choice = conduct.choices.find(({ grade }) => !grade);
    if (!choice) return;
    const position = positionOf(choice);
    const found = position && (await judgeMove(viewOf(position), choice.move, { canWait, signal }));
    const grade = found && { grade: found.grade, rule: found.mistake.rule, merit: found.merit };
    setGrade(conduct, choice, grade);
    // Another tab may have stored later moves, so the save is amended and not replaced.
    const stored = amendConduct(id, (each) => setGrade(each, choice, grade));
    const tally = tallyOf((stored ?? conduct).choices);
    if (tally) addTally(id, tally);
  }
}
