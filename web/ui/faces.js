/** The two sides of a card. Their size and colours come from style/cards.css. */

import { RANK_PATHS, SUIT_PATHS } from "../art/glyphs.js";
import { rankOf, suitOf } from "../game/cards.js";
import { rankLabel } from "../locales/cards.js";
import { html, svg } from "./elements.js";

/** @import { Card, Suit } from "../game/cards.js" */

/** Small cards have one pip or half a court, full ones a whole face, and large print one pip only. @typedef {"small" | "full" | "large-print"} Deck */

const JACK = 11;
/** The ranks that are wider than the rest, in the units of their paths. @type {Record<string, number>} */
const RANK_WIDTHS = { T: 23.4, Q: 19.4 };
const RANK_WIDTH = 16.6;
/** The pips lie in a field of 66 by 100, which is the shape of a court's picture. */
const PIP = { size: 20, left: 14, middle: 33, right: 52, top: 15, span: 70 };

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
  const attributes = { class: `face ${deck}-deck suit-${suit}`, "aria-hidden": "true" };
  const parts = [rank(card, "rank"), pip(suit, "suit"), picture(card, deck)];
  if (deck === "full") {
    parts.push(html("span", { class: "corner" }, rank(card, "corner-rank"), pip(suit, "")));
  }
  return html("span", attributes, ...parts);
}

/** A tall 10 is narrowed to leave room for its suit. @param {Card} card @param {string} className */
function rank(card, className) {
  const letter = rankLabel(card).replace("10", "T");
  const viewBox = `0 0 ${RANK_WIDTHS[letter] ?? RANK_WIDTH} 22`;
  return svg("svg", { class: className, viewBox, preserveAspectRatio: "none" }, glyph(letter));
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
  if (rankOf(card) >= JACK && deck !== "large-print") {
    return html("span", { class: `picture court court-${card}` });
  }
  return deck === "full" && rankOf(card) > 1 ? pips(card) : pip(suitOf(card), "picture big-pip");
}

/** @param {Card} card */
function pips(card) {
  const [sides, middle] = PIP_ROWS[rankOf(card) - 2];
  /** @param {number} x @param {number} height */
  const at = (x, height) => {
    const scale = PIP.size / 100;
    const upright = height > 0.5 ? -scale : scale;
    const transform = `translate(${x} ${PIP.top + height * PIP.span})scale(${scale} ${upright})translate(-50 -50)`;
    return svg("path", { d: SUIT_PATHS[suitOf(card)], transform });
  };
  const placed = [
    ...sides.flatMap((y) => [at(PIP.left, y), at(PIP.right, y)]),
    ...middle.map((y) => at(PIP.middle, y)),
  ];
  return svg("svg", { class: "picture pips", viewBox: "0 0 66 100" }, ...placed);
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
