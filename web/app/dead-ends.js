/** What Hint and the notices both say of a game that is out of moves or hopeless. */

import { inWords, sentence } from "../locales/sentences.js";
import { load } from "./loading.js";

/** @import { Outlook } from "../engine/api.js" */
/** @import { Action, Notice } from "../ui/messages.js" */
/** @import { Parts } from "./parts.js" */

/** Undo and New game are ways out too, and the toolbar has them. @param {Parts<"session" | "games" | "screens">} parts @returns {Notice} */
export function outOfMoves({ session, games, screens }) {
  const review = () => screens.show("review");
  const restart = { label: sentence("common.restart"), run: () => games.restart() };
  return {
    id: "out-of-moves",
    text: sentence("advice.out_of_moves"),
    brief: sentence("notice.out_of_moves"),
    actions: [
      { label: sentence("notice.what_went_wrong"), run: review, primary: true },
      ...(session.game.canUndo ? [restart] : []),
    ],
  };
}

/**
 * The reason can take several sentences. Where they do not fit, Why? shows them beside the table.
 * @param {Parts<"session" | "controller">} parts @param {Outlook} outlook
 * @returns {{text: string, brief: string, actions: Action[]}}
 */
export function hopeless({ session, controller }, { knot }) {
  const brief = sentence("advice.hopeless");
  const reason = knot ? inWords(...knot.why) : sentence("advice.proven_hopeless");
  const text = `${brief} ${reason}`;
  async function run() {
    const { position } = session.game;
    const screen = await load(() => import("../screens/coach/why.js"));
    if (position === session.game.position) screen?.open(controller, position, text, knot?.cards);
  }
  return { text, brief, actions: [{ label: sentence("advice.why"), run, onlyIfBrief: true }] };
}
