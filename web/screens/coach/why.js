/** Reasons that are too long for a message, with the cards that they name lit. None uses a hidden card. */

import { masked } from "../../game/rules.js";
import { inWords, sentence } from "../../locales/sentences.js";
import { announce } from "../../ui/messages.js";
import { asNotYetPlayed, betterCardsOf } from "./objection-words.js";
import { Preview } from "./preview.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { TableController } from "../../app/table-controller.js" */
/** @import { Objection } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */

/** Why a game is hopeless. @param {TableController} controller @param {Position} position @param {string} text @param {Card[]} [cards] */
export function open(controller, position, text, cards = []) {
  const preview = new Preview(controller, sentence("advice.why"));
  const run = () => controller.stopWatching();
  preview.show(masked(position));
  preview.lightUp(cards);
  preview.tell(text, [{ label: sentence("plan.back"), run, primary: true }]);
}

/**
 * Why a hint is better than the move that tempts.
 * @param {TableController} controller @param {Position} position @param {Objection} objection @param {() => void} onReturn
 */
export function whyNot(controller, position, { move, not_yet, why, lesson }, onReturn) {
  const preview = new Preview(controller, sentence("why.title"), onReturn);
  function run() {
    controller.stopWatching();
    onReturn();
  }
  preview.show(masked(position));
  preview.lightUp(why.cards, betterCardsOf(why));
  preview.pointOut(move, "bad");
  preview.tell(inWords(not_yet, asNotYetPlayed(why), lesson), [
    { label: sentence("plan.back"), run, primary: true },
  ]);
}

/** The move that was just made is a mistake. @param {Parts<"session" | "controller">} parts @param {Objection} objection */
export function warn({ session, controller }, { why, lesson }) {
  const title = sentence("coach.warning");
  session.markHinted([]);
  const preview = new Preview(controller, title);
  preview.title(title, "bad");
  announce(title);
  // A player who moves another card has chosen to play on.
  preview.pose(session.game.position, (move) => {
    controller.stopWatching();
    controller.play(move);
  });
  preview.lightUp(why.cards, betterCardsOf(why));
  preview.tell(inWords(why, lesson), [
    { label: sentence("review.play_on"), run: () => controller.stopWatching() },
    { label: sentence("coach.take_back"), run: () => session.undo(), primary: true },
  ]);
}
