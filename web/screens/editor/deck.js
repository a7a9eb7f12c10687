/** A keypad of cards, one row for each suit. It is one stop for Tab, and the arrows move within it. */

import { RANKS, suitOf } from "../../game/cards.js";
import { cardName, rankLabel } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { pip } from "../../ui/faces.js";
import "./editor.css";

/** @import { Card } from "../../game/cards.js" */

/** Black and red in turn, so that a finger does not slip to the other suit of a colour. */
export const SUIT_ROWS = [..."SHCD"];

const KEYS = SUIT_ROWS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** @param {(card: Card) => void} onPick */
export function createDeck(onPick) {
  const keys = KEYS.map((card, index) => {
    const suit = suitOf(card);
    const attributes = {
      type: "button",
      class: `suit-${suit}`,
      "aria-label": cardName(card),
      "data-once": "",
    };
    const key = html("button", attributes, rankLabel(card), pip(suit, "chip-pip"));
    key.tabIndex = index === 0 ? 0 : -1;
    key.addEventListener("click", () => onPick(card));
    key.addEventListener("focus", () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    });
    key.addEventListener("keydown", (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      keys.at((index + STEPS[event.key]) % keys.length)?.focus();
    });
    return key;
  });
  return {
    element: html(
      "div",
      { class: "deck", role: "toolbar", "aria-label": sentence("editor.cards") },
      ...keys,
    ),
    /** @param {Card[]} cards */
    showPlaced(cards) {
      for (const [index, key] of keys.entries()) {
        key.setAttribute("aria-pressed", `${cards.includes(KEYS[index])}`);
      }
    },
  };
}
