/** The win: the whole deck flies out of the foundations into a wreath. */

import { DECK, SUITS, suitOf } from "../game/cards.js";
import { html } from "./elements.js";
import { face } from "./faces.js";

/** @import { Geometry } from "./layout.js" */

const FLIGHT_MS = 700;
const STAGGER_MS = 16;
/** Keeps the last King off the first Ace. */
const GAP_IN_CARDS = 3;

export const CELEBRATION_MS = FLIGHT_MS + DECK.length * STAGGER_MS;

/** @param {Geometry} geometry @param {number | null} delay In milliseconds; null for a still wreath. */
export function wreath({ width, height, cardWidth, cardHeight, large, foundations }, delay) {
  const radius = Math.min(width, height) / 2 - cardHeight * 0.62;
  const cards = DECK.map((card, index) => {
    const angle = (index / (DECK.length + GAP_IN_CARDS)) * 2 * Math.PI;
    const x = (width - cardWidth) / 2 + radius * Math.sin(angle);
    const y = (height - cardHeight) / 2 - radius * Math.cos(angle);
    const piece = html("div", { class: "piece" }, face(card, large));
    piece.style.transform = `translate(${x}px, ${y}px) rotate(${angle}rad) scale(1)`;
    if (delay === null) return piece;
    const pile = foundations[SUITS.indexOf(suitOf(card))];
    const corner = `${pile.x + (pile.width - cardWidth) / 2}px, ${pile.y + (pile.height - cardHeight) / 2}px`;
    const transform = `translate(${corner}) rotate(${angle - 2 * Math.PI}rad) scale(${pile.width / cardWidth})`;
    piece.animate(
      [
        { transform, opacity: 0, offset: 0 },
        { opacity: 1, offset: 0.15 },
      ],
      {
        duration: FLIGHT_MS,
        delay: delay + index * STAGGER_MS,
        easing: "ease-out",
        fill: "backwards",
      },
    );
    return piece;
  });
  const words = html("p", {}, "You won");
  if (delay !== null) {
    const timing = { duration: FLIGHT_MS, delay: delay + FLIGHT_MS / 2, easing: "ease-out" };
    words.animate({ opacity: [0, 1], scale: [0.6, 1] }, { ...timing, fill: "backwards" });
  }
  return html("div", { class: "wreath" }, ...cards, words);
}
