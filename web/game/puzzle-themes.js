/** The puzzles' themes and levels. scripts/mining/themes.py assigns them. */

import { readRules } from "./notation.js";

/** In the order of the guide's tips. */
export const THEMES = [
  "chains",
  "hidden",
  "king",
  "space",
  "riders",
  "home",
  "crossed",
  "aces",
  "deal",
];

export const LEVELS = ["easy", "medium", "hard"];

/** The game whose puzzles suit a rule set. Only the rule for a space matters. @param {string} rules */
export function puzzleGameOf(rules) {
  return readRules(rules).anyCardFills ? "wasp" : "scorpion";
}
