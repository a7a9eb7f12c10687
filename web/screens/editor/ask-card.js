/** In a layout with unknown cards, ask the player which one has turned over. */

import { suitOf } from "../../game/cards.js";
import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { smallCard } from "../../ui/small-cards.js";
import { paragraph } from "../shared/remarks.js";
import { SUIT_ROWS } from "./deck.js";
import "./editor.css";

/** @import { Card } from "../../game/cards.js" */

/**
 * @param {{column: number, candidates: Card[]}} question The column is from 0.
 * @returns {Promise<Card | null>} Null if the player takes the move back.
 */
export function askCard({ column, candidates }) {
  return new Promise((resolve) => {
    /** @param {Card} card */
    function answer(card) {
      resolve(card);
      closeDialog();
    }
    openDialog({
      title: sentence("naming.which", { column: column + 1 }),
      body: [cardChoice(candidates, answer), paragraph(sentence("naming.not_here"), "note")],
      footer: [button(sentence("naming.cancel"), closeDialog)],
      onClose: () => resolve(null),
    });
  });
}

/** The cards as buttons, a row for each suit. @param {Card[]} candidates @param {(card: Card) => void} onPick */
export function cardChoice(candidates, onPick) {
  /** @param {Card} card */
  function choice(card) {
    const element = html("button", { type: "button", value: card }, smallCard(card));
    element.addEventListener("click", () => onPick(card));
    return element;
  }
  const suits = SUIT_ROWS.map((suit) => candidates.filter((card) => suitOf(card) === suit))
    .filter((cards) => cards.length > 0)
    .map((cards) => html("div", {}, ...cards.map(choice)));
  return html("div", { class: "candidates" }, ...suits);
}
