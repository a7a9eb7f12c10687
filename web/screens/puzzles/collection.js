/** The puzzles that come with the game, the player's own, and which to set next. */

import { listMistakes, listSolved, puzzleId } from "../../storage/puzzles.js";

/** @import { Move } from "../../game/rules.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} position
 * @property {Move[] | null} answers All that win, the surest first. Null where the engine must judge.
 * @property {Move} tempting It loses.
 * @property {string} theme
 * @property {string | null} level
 */

/** Within a theme, the easy ones come first. Fails as a failed import does. @returns {Promise<Puzzle[]>} */
export async function fetchPuzzles() {
  const response = await fetch(new URL("puzzles.json", import.meta.url));
  if (!response.ok) throw new TypeError(`puzzles.json: ${response.status}`);
  return response.json();
}

/** @returns {Puzzle[]} */
export function ownPuzzles() {
  return listMistakes().map(({ position, move }) => ({
    position,
    answers: null,
    tempting: move,
    theme: "mistakes",
    level: null,
  }));
}

/** @param {Puzzle[]} puzzles @param {string} game @param {string} theme */
export function seriesOf(puzzles, game, theme) {
  return puzzles.filter((each) => each.theme === theme && each.position.startsWith(`${game} `));
}

/** @param {Puzzle[]} puzzles */
export function unsolved(puzzles) {
  const solved = new Set(listSolved());
  return puzzles.filter(({ position }) => !solved.has(puzzleId(position)));
}

/** Those still to solve, or all of them again. @param {Puzzle[]} puzzles */
export function toPlay(puzzles) {
  const left = unsolved(puzzles);
  return left.length > 0 ? left : puzzles;
}
