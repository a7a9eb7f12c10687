/** The puzzles' themes and levels. scripts/mining/themes.py assigns them. */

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
