/** Cards away from the table: in the guide, in dialogs and in sentences. */

import { suitOf, suitSymbol, UNKNOWN } from "../game/cards.js";
import { cardName, rankLabel, renderCards } from "../locales/cards.js";
import { sentence } from "../locales/sentences.js";
import { html } from "./elements.js";
import { back, face, pip } from "./faces.js";

/** @import { Card } from "../game/cards.js" */

/** One card, as wide as the CSS property `--card-width`. @param {Card} card Or `UNKNOWN`. */
export function smallCard(card) {
  const hidden = card === UNKNOWN;
  const name = hidden ? sentence("card.face_down") : cardName(card);
  const attributes = {
    class: hidden ? "small-card face-down" : "small-card",
    role: "img",
    "aria-label": name,
  };
  return html("span", attributes, hidden ? back() : face(card));
}

/** A fanned column; with no cards, a space. @param {Card[]} cards @param {Card[]} [lit] */
export function smallColumn(cards, lit = []) {
  const column = html("span", { class: "small-column" });
  for (const card of cards) {
    const element = smallCard(card);
    element.classList.toggle("lit", lit.includes(card));
    column.append(element);
  }
  return column;
}

/** A sentence with each of its cards drawn as a chip that is spoken in words. @param {string} text */
export function withCards(text) {
  const fragment = document.createDocumentFragment();
  fragment.append(...renderCards(text, chip));
  return fragment;
}

/** A sentence with each of its cards as "7 of hearts". @param {string} text */
export function inWords(text) {
  return renderCards(text, (_, name) => name).join("");
}

/** @param {Card} card @param {string} name */
function chip(card, name) {
  const suit = suitOf(card);
  const attributes = { class: `chip suit-${suit}`, role: "img", "aria-label": name };
  // A browser's translation would take "A" or "D" for a word.
  const rank = html("span", { translate: "no" }, rankLabel(card));
  // The hidden symbol keeps the sentence whole when it is copied.
  const symbol = html("span", { class: "visually-hidden" }, suitSymbol(suit));
  return html("span", attributes, rank, symbol, pip(suit, "chip-pip"));
}
