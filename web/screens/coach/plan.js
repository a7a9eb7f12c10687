/** Show me, for a hint: its plan played on the table. It is given no hidden card, so it can show none. */

import { UNKNOWN } from "../../game/cards.js";
import { DEAL, masked } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { Preview } from "./preview.js";

/** @import { TableController } from "../../app/table-controller.js" */
/** @import { Move, Position } from "../../game/rules.js" */

/**
 * @param {TableController} controller @param {Position} position @param {Move[]} line
 * @param {string} reason @param {() => void} onReturn
 */
export function showPlan(controller, position, line, reason, onReturn) {
  const preview = new Preview(controller, sentence("plan.name"), onReturn);
  const start = masked(position);
  const deals = line.includes(DEAL);
  const moves = deals ? line.slice(0, line.indexOf(DEAL)) : line;

  function goBack() {
    controller.stopWatching();
    onReturn();
  }

  async function run() {
    if (!(await preview.play(start, moves))) return;
    if (deals) preview.pointOut(DEAL);
    else preview.lightUp([UNKNOWN]);
  }

  preview.tell(`${reason} ${sentence("coach.game_stays")}`, [
    { label: sentence("plan.back"), run: goBack, primary: true },
    { label: sentence("coach.replay"), run },
  ]);
  run();
}
