/** The win: the whole deck flies out of the foundations into a wreath. */

import { DECK, SUITS, suitOf } from "../../game/cards.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { face } from "../../ui/faces.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Box } from "../../ui/boxes.js" */
/** @import { Geometry } from "./geometry.js" */

const FLIGHT_MS = 700;
const STAGGER_MS = 16;
/** Keeps the last King off the first Ace. */
const GAP_IN_CARDS = 3;
/** The most of the wreath's diameter that a card takes, which leaves room for the title. */
const CARD_SHARE = 0.2;
const TITLE_SHARE = 0.09;
const FULL_TURN = 2 * Math.PI;
/** @type {KeyframeAnimationOptions} */
const FLIGHT = { duration: FLIGHT_MS, easing: "ease-out", fill: "backwards" };

export const CELEBRATION_MS = FLIGHT_MS + DECK.length * STAGGER_MS + 300;

/** @param {Geometry} geometry @param {boolean} flying Or already in place. */
export function wreath(geometry, flying) {
  const cards = DECK.map((card, index) => wreathCard(geometry, card, index, flying));
  const title = html("p", {}, sentence("table.won"));
  title.style.fontSize = `${Math.min(geometry.width, geometry.height) * TITLE_SHARE}px`;
  if (flying)
    title.animate({ opacity: [0, 1], scale: [0.6, 1] }, { ...FLIGHT, delay: FLIGHT_MS / 2 });
  return html("div", { class: "wreath" }, ...cards, title);
}

/**
 * The transform that shrinks the wreath into the larger part of the table that a box leaves free.
 * @param {Geometry} geometry @param {Box} box
 */
export function besideBox({ width, height }, box) {
  const right = box.x + box.width;
  const parts = [
    { x: 0, width, height: Math.min(height, box.y) },
    { x: 0, width: Math.min(width, box.x), height },
    { x: right, width: width - right, height },
  ].map((part) => ({ ...part, diameter: Math.min(part.width, part.height) }));
  const [free] = parts.sort((a, b) => b.diameter - a.diameter);
  const scale = Math.max(0, free.diameter) / Math.min(width, height);
  const [x, y] = [free.x + (free.width - width) / 2, (free.height - height) / 2];
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {Geometry} geometry @param {Card} card @param {number} index @param {boolean} flying */
function wreathCard(
  { width, height, cardWidth, cardHeight, deck, foundations },
  card,
  index,
  flying,
) {
  /** By the card's middle. @param {number} x @param {number} y @param {number} turn @param {number} scale */
  const at = (x, y, turn, scale) =>
    `translate(${x - cardWidth / 2}px, ${y - cardHeight / 2}px) rotate(${turn}rad) scale(${scale})`;
  const diameter = Math.min(width, height);
  const scale = Math.min(1, (diameter * CARD_SHARE) / cardHeight);
  const radius = diameter / 2 - cardHeight * scale * 0.6;
  const angle = (index / (DECK.length + GAP_IN_CARDS)) * FULL_TURN;
  const piece = html("div", { class: "piece" }, face(card, deck));
  piece.classList.toggle("pictured", index === DECK.length - 1);
  piece.style.transform = at(
    width / 2 + radius * Math.sin(angle),
    height / 2 - radius * Math.cos(angle),
    angle,
    scale,
  );
  if (flying) {
    const pile = foundations[SUITS.indexOf(suitOf(card))];
    const transform = at(
      pile.x + pile.width / 2,
      pile.y + pile.height / 2,
      angle - FULL_TURN,
      pile.width / cardWidth,
    );
    const start = [
      { transform, opacity: 0, offset: 0 },
      { opacity: 1, offset: 0.15 },
    ];
    piece.animate(start, { ...FLIGHT, delay: index * STAGGER_MS });
  }
  return piece;
}
