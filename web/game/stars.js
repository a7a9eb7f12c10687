/** The stars that a daily win earns, by its moves against par: the shortest win known. */

/** @import { Result } from "./records.js" */

export const MOST_STARS = 3;

/** The most moves, undos included, that earn two stars and three. @param {number} par */
export function limitsOf(par) {
  return { two: par + 25, three: par + 5 };
}

/** The coach can show the shortest win, so a win with its help has one star. @param {Result} win @param {number} par */
export function starsOf({ moves, assisted }, par) {
  const { two, three } = limitsOf(par);
  if (assisted || moves > two) return 1;
  return moves > three ? 2 : MOST_STARS;
}

/** "★★☆" @param {number} stars */
export function writeStars(stars) {
  return "★".repeat(stars).padEnd(MOST_STARS, "☆");
}
