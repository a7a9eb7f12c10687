/** The two sides of a card. Their size and colours come from style/cards.css. */

import { RANK_PATHS, SUIT_PATHS } from "../art/glyphs.js";
import { rankOf, suitOf } from "../game/cards.js";
import { rankLabel } from "../locales/cards.js";
import { html, svg } from "./elements.js";

/** @import { Card, Suit } from "../game/cards.js" */

/** Small cards have one pip, full ones all of them, and large print no court pictures either. @typedef {"small" | "full" | "large-print"} Deck */

const JACK = 11;
/** The ranks that are wider than the rest, in the units of their paths. @type {Record<string, number>} */
const RANK_WIDTHS = { T: 23.4, Q: 19.4 };
const RANK_WIDTH = 16.6;
const PIP_SIZE = 21;

/** For Two to Ten, the heights of the pips, from 0 to 1: those at both sides, then the middle. */
const PIP_ROWS = [
  [[], [0, 1]],
  [[], [0, 0.5, 1]],
  [[0, 1], []],
  [[0, 1], [0.5]],
  [[0, 0.5, 1], []],
  [[0, 0.5, 1], [0.25]],
  [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  [[0, 1 / 3, 2 / 3, 1], [0.5]],
  [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
];

/**
 * Rank and suit share the top strip, which is all that shows of a covered card.
 * @param {Card} card @param {Deck} [deck]
 */
export function face(card, deck = "small") {
  const suit = suitOf(card);
  const letter = rankLabel(card).replace("10", "T");
  // A tall 10 is narrowed to leave room for its suit.
  const viewBox = `0 0 ${RANK_WIDTHS[letter] ?? RANK_WIDTH} 22`;
  const shape = { class: "rank", viewBox, preserveAspectRatio: "none" };
  const rank = svg("svg", shape, glyph(letter));
  const attributes = { class: `face suit-${suit}`, "aria-hidden": "true" };
  return html("span", attributes, rank, pip(suit, "suit"), picture(card, deck));
}

export function back() {
  return html("span", { class: "back", "aria-hidden": "true" });
}

/** @param {Suit} suit @param {string} className */
export function pip(suit, className) {
  const attributes = { class: className, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, path(SUIT_PATHS[suit]));
}

/** @param {Card} card @param {Deck} deck */
function picture(card, deck) {
  const rank = rankOf(card);
  if (rank >= JACK && deck !== "large-print") {
    const court = html("span", { class: "picture court" });
    court.style.backgroundImage = `url("${new URL(`../art/courts/${card}.svg`, import.meta.url)}")`;
    return court;
  }
  return deck === "full" && rank > 1 ? pips(card) : pip(suitOf(card), "picture big-pip");
}

/** @param {Card} card */
function pips(card) {
  const [sides, middle] = PIP_ROWS[rankOf(card) - 2];
  /** @param {number} x @param {number} height */
  const at = (x, height) => {
    const scale = PIP_SIZE / 100;
    const upright = height > 0.5 ? -scale : scale;
    const transform = `translate(${x} ${12 + height * 76})scale(${scale} ${upright})translate(-50 -50)`;
    return svg("path", { d: SUIT_PATHS[suitOf(card)], transform });
  };
  const placed = [...sides.flatMap((y) => [at(22, y), at(78, y)]), ...middle.map((y) => at(50, y))];
  return svg("svg", { class: "picture pips", viewBox: "0 0 100 100" }, ...placed);
}

/** A language may have a letter that was never drawn. @param {string} letter */
function glyph(letter) {
  if (letter in RANK_PATHS) return path(RANK_PATHS[letter]);
  const text = svg("text", {
    y: "20",
    textLength: `${RANK_WIDTH}`,
    lengthAdjust: "spacingAndGlyphs",
  });
  text.append(letter);
  return text;
}

/** @param {string} d */
function path(d) {
  return svg("path", { d });
}
