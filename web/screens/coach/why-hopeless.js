/** Why a game is hopeless, at full length, with the cards that it names lit. */

import { masked } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { Preview } from "./preview.js";

/** @import { TableController } from "../../app/table-controller.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */

/** @param {TableController} controller @param {Position} position @param {string} text @param {Card[]} [cards] */
export function open(controller, position, text, cards = []) {
  const preview = new Preview(controller, sentence("advice.why"));
  const run = () => controller.stopWatching();
  preview.show(masked(position));
  preview.lightUp(cards);
  preview.tell(text, [{ label: sentence("plan.back"), run, primary: true }]);
}
