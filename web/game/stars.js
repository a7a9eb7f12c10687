/** The stars that a win earns: one for the win, two without help, three at the first try with no undo. */

/** @import { Result } from "./records.js" */

export const MOST_STARS = 3;

/** Whether Hint, a warning or the coach helped in that try. @param {Result} result */
export function hadHelp({ hints, coached, assisted }) {
  return hints === undefined ? assisted : hints > 0 || Boolean(coached);
}

/** Whether it was the first try, with no help and no undo. @param {Result} result */
export function isUnaided(result) {
  return Boolean(result.firstTry) && !result.undid && !hadHelp(result);
}

/** A daily win of the first release keeps the stars that it earned against par. @param {Result} win */
export function needsPar({ hints, link }) {
  return hints === undefined && Boolean(link.daily);
}

/** Returns 0 for a win whose par is needed and not known. @param {Result} win @param {number | null} [par] */
export function starsOf(win, par = null) {
  if (win.hints === undefined) return par === null ? 0 : starsAgainstPar(win, par);
  if (hadHelp(win)) return 1;
  return isUnaided(win) ? MOST_STARS : 2;
}

/** @param {Result} win @param {number} par The length of the shortest win known. */
function starsAgainstPar({ moves, assisted }, par) {
  if (assisted || moves > par + 25) return 1;
  return moves > par + 5 ? 2 : MOST_STARS;
}

/** "★★☆" @param {number} stars */
export function writeStars(stars) {
  return "★".repeat(stars).padEnd(MOST_STARS, "☆");
}
