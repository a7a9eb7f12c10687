/** The size of the cards and the place of each column, on a table of a given size. In CSS pixels. */

import { COLUMNS } from "../../game/rules.js";

/** @import { Box } from "../../ui/boxes.js" */
/** @import { Deck } from "../../ui/faces.js" */

/**
 * The table, and the piles that the style sheets put around it, measured from its corner.
 * @typedef {{width: number, height: number, stock: Box, foundations: Box[]}} Bounds
 */

/**
 * @typedef {object} Sizes
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {Deck} deck
 * @property {number} band The height of the top of a card, with its rank and suit at full size.
 * @property {number} gap
 * @property {Box[]} columns
 */

/** @typedef {Bounds & Sizes} Geometry */

export const COLUMN_INDEXES = [...Array(COLUMNS).keys()];

const CARD_SHAPE = 1.4;
/** From this width a card has room for all its pips. */
const LARGE_CARD = 76;
const WIDEST_CARD = 200;
/** A fresh deal needs a table this many card widths high, unless its cards are small anyway. */
const HEIGHT_IN_WIDTHS = 4.6;
/** The height above the columns, which holds their numbers. */
const HEADROOM = { least: 15, small: 20, large: 52 };
const FOOTROOM = 2;
/** Eighteen strips that are easy to hit come before any air above the cards. */
const LONG_COLUMN = 18 * 28;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Bounds} bounds @param {boolean} largePrint @returns {Geometry} */
export function measure(bounds, largePrint) {
  const { width, height } = bounds;
  const leastGap = Math.round(clamp((width - 220) / 55, 2, 18));
  const byHeight = Math.max(height / HEIGHT_IN_WIDTHS, LARGE_CARD - 1);
  const gaps = COLUMNS + 1;
  const cardWidth = Math.floor(
    Math.min((width - gaps * leastGap) / COLUMNS, byHeight, WIDEST_CARD),
  );
  const gap = Math.floor(clamp((width - COLUMNS * cardWidth) / gaps, leastGap, cardWidth / 5));
  const left = Math.round((width - COLUMNS * cardWidth - (COLUMNS - 1) * gap) / 2);
  const air = cardWidth >= LARGE_CARD ? Math.min(HEADROOM.large, height / 17) : HEADROOM.small;
  const y = Math.floor(clamp(height - FOOTROOM - LONG_COLUMN, HEADROOM.least, air));
  const column = { y, width: cardWidth, height: height - y - FOOTROOM };
  return {
    ...bounds,
    cardWidth,
    cardHeight: Math.round(cardWidth * CARD_SHAPE),
    deck: deckFor(cardWidth, largePrint),
    band: bandOf(cardWidth, largePrint),
    gap,
    columns: COLUMN_INDEXES.map((n) => ({ ...column, x: left + n * (cardWidth + gap) })),
  };
}

/** @param {number} cardWidth @param {boolean} largePrint @returns {Deck} */
export function deckFor(cardWidth, largePrint) {
  if (largePrint) return "large-print";
  return cardWidth >= LARGE_CARD ? "full" : "small";
}

/** A small card gives more of itself to its rank and suit. @param {number} width @param {boolean} largePrint */
function bandOf(width, largePrint) {
  const band = largePrint
    ? Math.min(width * 0.88, 26 + width * 0.32)
    : Math.min(width * 0.62, Math.max(20 + width * 0.18, Math.min(width * 0.42, 42)));
  return Math.round(band);
}
