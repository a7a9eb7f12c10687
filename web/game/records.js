/** Records and streaks. They are worked out from the results each time, never stored. */

import { addDays } from "./dates.js";
import { DIFFICULTIES, scoreOf } from "./game.js";

/** @import { Link } from "./links.js" */

/**
 * A game that was won or given up.
 * @typedef {object} Result
 * @property {string} id The game's.
 * @property {Link} link
 * @property {boolean} won
 * @property {boolean} assisted
 * @property {number} moves
 * @property {number} milliseconds
 * @property {number} endedAt Milliseconds since 1970.
 * @property {number} order Its place in time, which is `endedAt` unless the date was set back.
 * @property {string} [level]
 * @property {number} [hints] Hints and warnings. This and the next three are missing from an old result.
 * @property {boolean} [coached] Whether the coach helped in this try. `assisted` is about the deal.
 * @property {boolean} [undid]
 * @property {boolean} [firstTry]
 * @property {number} [choices] This and the next two are there once every move is graded.
 * @property {number} [right] How many of the choices were no mistake.
 * @property {string[]} [mistakes] The rule that each mistake broke.
 */

/** @typedef {{score: number, milliseconds: number, moves: number}} Bests */

/**
 * A typed layout may be one move from the end, so it cannot compete with a whole deal.
 * @param {Result} result
 */
export function canSetRecords({ won, assisted, link }) {
  return won && !assisted && !link.position;
}

/** @param {Result[]} results @returns {Bests | null} */
export function bestsOf(results) {
  const wins = results.filter(canSetRecords);
  if (wins.length === 0) return null;
  const moves = wins.reduce((least, win) => Math.min(least, win.moves), Infinity);
  const milliseconds = wins.reduce((least, win) => Math.min(least, win.milliseconds), Infinity);
  return { score: scoreOf(moves, 4), milliseconds, moves };
}

/** @param {Result[]} results Oldest first. @param {string} rules */
export function recordsOf(results, rules) {
  const games = results.filter(({ link }) => link.rules === rules);
  let streak = 0;
  let longestStreak = 0;
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const won = games.filter((game) => game.won).length;
  return { played: games.length, won, streak, longestStreak, bests: bestsOf(games) };
}

/** The levels that were played. Games without one come last, if any game has one. @param {Result[]} results */
export function winsByLevel(results) {
  if (!results.some(({ level }) => level)) return [];
  return [...DIFFICULTIES, undefined].flatMap((level) => {
    const games = results.filter((result) => result.level === level);
    const won = games.filter((game) => game.won).length;
    return games.length > 0 ? [{ level, won, played: games.length }] : [];
  });
}

/**
 * The dates whose daily deal has been won, each with its first win.
 * @param {Result[]} results
 * @param {string} game
 */
export function dailyWins(results, game) {
  /** @type {Map<string, Result>} */
  const wins = new Map();
  for (const result of results) {
    const { rules, daily } = result.link;
    if (result.won && rules === game && daily && !wins.has(daily)) wins.set(daily, result);
  }
  return wins;
}

/**
 * Days won in a row. Today does not break the streak while it can still be won.
 * @param {Map<string, Result>} wins
 * @param {string} today
 */
export function dailyStreak(wins, today) {
  let streak = wins.has(today) ? 1 : 0;
  for (let date = addDays(today, -1); wins.has(date); date = addDays(date, -1)) streak++;
  return streak;
}
