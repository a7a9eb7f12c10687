/** What each button around the table does. */

import { Frame } from "./frame.js";
import { createHints } from "./hints.js";
import { connectMasthead, sayStatus } from "./masthead.js";

/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session" | "settings" | "controller" | "games" | "screens">} parts */
export function connectToolbar(parts) {
  const { session, controller, games, screens } = parts;
  const frame = new Frame(controller.table, {
    undo: () => session.undo(),
    redo: () => session.redo(),
    hint: createHints(parts, (thinking) => frame.showThinking(thinking)),
    deal: () => controller.table.deal(),
    newGame: () => games.newGame(),
    pause: () => controller.togglePause(),
    status: () => sayStatus(parts),
    coach: () => screens.show("coach"),
    daily: () => screens.show("daily"),
    chooseGame: () => screens.show("gameChoice"),
    menu: () => screens.show("menu"),
    keys: () => screens.show("keys"),
  });
  controller.addEventListener("change", () => frame.follow(session.game));
  connectMasthead(parts);
}
