/** The puzzles that come with the game, and the player's own. */

import { THEMES } from "../../game/puzzle-themes.js";
import { listMistakes, puzzleId } from "../../storage/puzzles.js";

/** @import { Move } from "../../game/rules.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} position
 * @property {Move[] | null} answers All that win, the surest first. Null where the engine must judge.
 * @property {Move} tempting It loses.
 * @property {string} theme
 * @property {string | null} level
 */

/** A game offers a theme only if it has this many puzzles of it. */
const ENOUGH = 30;

/** @type {Puzzle[] | null} */
let fetched = null;

/** Within a theme and level, short columns come first. It fails as a failed import does. */
export async function fetchPuzzles() {
  if (fetched) return fetched;
  const response = await fetch(new URL("puzzles.json", import.meta.url));
  if (!response.ok) throw new TypeError(`puzzles.json: ${response.status}`);
  /** @type {Omit<Puzzle, "id">[]} */
  const puzzles = await response.json();
  fetched = puzzles.map((puzzle) => ({ ...puzzle, id: puzzleId(puzzle.position) }));
  return fetched;
}

/** The latest first. `at` is when each was kept. @returns {(Puzzle & {at: number})[]} */
export function ownPuzzles() {
  return listMistakes().map(({ position, move, at }) => ({
    id: puzzleId(position),
    position,
    answers: null,
    tempting: move,
    theme: "mistakes",
    level: null,
    at,
  }));
}

/** @param {Puzzle[]} puzzles @param {string} game */
export function ofGame(puzzles, game) {
  return puzzles.filter(({ position }) => position.startsWith(`${game} `));
}

/** @param {Puzzle[]} puzzles @param {string} theme */
export function ofTheme(puzzles, theme) {
  return puzzles.filter((each) => each.theme === theme);
}

/** @param {Puzzle[]} puzzles @param {string} game */
export function offeredThemes(puzzles, game) {
  const own = ofGame(puzzles, game);
  return THEMES.filter((theme) => ofTheme(own, theme).length >= ENOUGH);
}
