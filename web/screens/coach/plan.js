/** Show me, for a hint: its plan played on the table. It is given no hidden card, so it can show none. */

import { UNKNOWN } from "../../game/cards.js";
import { DEAL, masked } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { LentTable } from "./preview.js";

/** @import { Stage } from "../../app/table-controller.js" */
/** @import { Move, Position } from "../../game/rules.js" */

/**
 * @param {Stage} stage @param {Position} position @param {Move[]} line
 * @param {string} reason @param {() => void} onReturn
 */
export function showPlan(stage, position, line, reason, onReturn) {
  const lent = new LentTable(stage, sentence("plan.name"), onReturn);
  const start = masked(position);
  const deals = line.includes(DEAL);
  const moves = deals ? line.slice(0, line.indexOf(DEAL)) : line;

  function goBack() {
    stage.stopWatching();
    onReturn();
  }

  async function run() {
    if (!(await lent.play(start, moves))) return;
    if (deals) lent.pointOut(DEAL);
    else lent.lightUp([UNKNOWN]);
  }

  lent.tell(`${reason} ${sentence("coach.game_stays")}`, [
    { label: sentence("plan.back"), run: goBack, primary: true },
    { label: sentence("coach.replay"), run },
  ]);
  run();
}
