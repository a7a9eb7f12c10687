/** What each button around the table does. */

import { connectMasthead, readStatus } from "./masthead.js";
import { say } from "../ui/messages.js";
import { Frame } from "./frame.js";
import { createHints } from "./hints.js";

/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session" | "settings" | "stage" | "games" | "screens">} parts */
export function connectToolbar(parts) {
  const { session, stage, games, screens } = parts;
  const frame = new Frame(stage.table, {
    undo: () => session.undo(),
    redo: () => session.redo(),
    hint: createHints(parts, (thinking) => frame.showThinking(thinking)),
    deal: () => stage.table.deal(),
    newGame: () => games.newGame(),
    pause: () => stage.togglePause(),
    status: () => say(readStatus(parts)),
    coach: () => screens.show("coach"),
    daily: () => screens.show("daily"),
    settings: () => screens.show("settings"),
    menu: () => screens.show("menu"),
    keys: () => screens.show("keys"),
  });
  stage.addEventListener("change", () => frame.follow(session.game));
  connectMasthead(parts);
}
