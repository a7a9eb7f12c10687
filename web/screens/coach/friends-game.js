/** A friend's game of the deal on the table, played back. */

import { sentence } from "../../locales/sentences.js";
import { friendsGameOf } from "../shared/friend.js";
import { lineFrom } from "../shared/known-line.js";
import { showWin } from "./playback.js";

/** @import { Parts } from "../../app/parts.js" */

/** @param {Parts<"session" | "controller" | "screens">} parts */
export function open(parts) {
  const { session, screens } = parts;
  const friend = friendsGameOf(session.game.deal);
  if (!friend) return;
  const line = {
    ...lineFrom(session.game.layout, friend.line),
    ending: sentence("friend.not_won"),
  };
  // The playback turns the hidden cards over, as the coach's does.
  session.markAssisted(line.positions);
  const back = () => screens.show(session.game.isWon ? "win" : "comparison");
  showWin(parts, line, sentence("friend.game"), back);
}
