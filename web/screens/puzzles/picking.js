/** Which puzzle to set next: one near the player's strength, on the rule that they break most, or one that they failed. */

import { mistakesByRule } from "../../game/progress.js";
import { LEVELS, puzzleGameOf } from "../../game/puzzle-themes.js";
import { daysSince, listAttempts, rests } from "../../storage/puzzle-attempts.js";
import { listSolved } from "../../storage/puzzles.js";
import { listCounted } from "../../storage/results.js";
import { PUZZLES_A_DAY, stateOf } from "../../storage/rounds.js";
import { offeredThemes, ofGame, ofTheme, ownPuzzles } from "./collection.js";

/** @import { Puzzle } from "./collection.js" */

/** It is given the puzzles set so far, and returns null at the end. @typedef {(seen: Puzzle[]) => Puzzle | null} NextPuzzle */

const LATEST_ATTEMPTS = 30;
/** How far one surprising answer moves the rating, in levels. */
const RATING_STEP = 0.6;
/** With this head start, seven in ten puzzles at the player's own level are solved. */
const HEAD_START = 0.4;
const SOLVED_TO_START_HIGHER = 5;
/** Each three puzzles go from a little below the player's strength to a little above. */
const STRETCH = [-0.3, 0, 0.3];
/** The pick is among the first few of a group, since a phone shows their short columns in larger print. */
const SHORTLIST = 10;
/** By then the player has to work the answer out, and cannot just recall the review. */
const DAYS_UNTIL_A_MISTAKE_IS_DUE = 2;

/** @param {Puzzle} puzzle */
const levelOf = ({ level }) => Math.max(0, LEVELS.indexOf(level ?? ""));

/** @template T @param {T[]} items @returns {T | undefined} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** An Elo rating on the scale of the levels: 0 is Easy and 2 is Hard. @param {Puzzle[]} puzzles */
export function strengthOf(puzzles) {
  const levels = new Map(puzzles.map((puzzle) => [puzzle.id, levelOf(puzzle)]));
  const solved = new Set(listSolved());
  const attempts = listAttempts()
    .filter(({ id }) => levels.has(id))
    .slice(-LATEST_ATTEMPTS);
  // The rating starts at the highest level that the player had mastered before these attempts.
  const earlier = [...solved].filter((id) => !attempts.some((attempt) => attempt.id === id));
  const isMastered = (/** @type {number} */ level) =>
    earlier.filter((id) => levels.get(id) === level).length >= SOLVED_TO_START_HIGHER;
  let rating = [2, 1].find(isMastered) ?? 0;
  for (const { id } of attempts) {
    const expected = 1 / (1 + 10 ** ((levels.get(id) ?? 0) - rating - HEAD_START));
    rating += RATING_STEP * (Number(solved.has(id)) - expected);
    rating = Math.min(LEVELS.length - 1 + HEAD_START, Math.max(-HEAD_START, rating));
  }
  return rating;
}

/** @param {number} rating */
export function levelAt(rating) {
  return LEVELS[Math.min(LEVELS.length - 1, Math.max(0, Math.round(rating)))];
}

/** Of the themes that this game offers, the one whose rule the player breaks most. @param {Puzzle[]} puzzles @param {string} game */
export function weakestTheme(puzzles, game) {
  const offered = offeredThemes(puzzles, game);
  const { rules } = mistakesByRule(
    listCounted().filter((r) => puzzleGameOf(r.link.rules) === game),
  );
  return rules.find(({ rule }) => offered.includes(rule))?.rule ?? null;
}

/** Those not seen yet, by what the player has made of them. @param {Puzzle[]} puzzles @param {Puzzle[]} seen */
function sortOut(puzzles, seen) {
  const solved = new Set(listSolved());
  const attempts = new Map(listAttempts().map((attempt) => [attempt.id, attempt]));
  const seenIds = new Set(seen.map(({ id }) => id));
  const all = puzzles.filter(({ id }) => !seenIds.has(id));
  const unsolved = all.filter(({ id }) => !solved.has(id));
  const triedAt = (/** @type {Puzzle} */ { id }) => attempts.get(id)?.at ?? 0;
  return {
    all,
    fresh: unsolved.filter(({ id }) => !attempts.has(id)),
    due: unsolved
      .filter(({ id }) => attempts.has(id) && !rests(attempts.get(id)))
      .sort((a, b) => triedAt(a) - triedAt(b)),
  };
}

/** Those of the level that is nearest to a rating. @param {Puzzle[]} puzzles @param {number} rating */
function nearest(puzzles, rating) {
  const distance = (/** @type {Puzzle} */ puzzle) => Math.abs(levelOf(puzzle) - rating);
  const least = Math.min(...puzzles.map(distance));
  return puzzles.filter((puzzle) => distance(puzzle) === least);
}

/**
 * Of each three puzzles, the first is on the player's weakest rule, and the second is a failed one
 * if any is due. The rest vary the theme.
 * @param {Puzzle[]} puzzles @param {string} game @returns {NextPuzzle}
 */
export function pickedForThePlayer(puzzles, game) {
  const [offered, weakest] = [offeredThemes(puzzles, game), weakestTheme(puzzles, game)];
  return (seen) => {
    const turn = seen.length % STRETCH.length;
    const { all, fresh, due } = sortOut(ofGame(puzzles, game), seen);
    if (due.length > 0 && (turn === 1 || fresh.length === 0)) return due[0];
    const left = fresh.length > 0 ? fresh : all;
    const rating = strengthOf(puzzles) + STRETCH[turn];
    const hasAny = (/** @type {string} */ theme) => left.some((each) => each.theme === theme);
    // The failed puzzle that comes next stands for its theme, so that no theme comes twice running.
    const comingBack = turn === 0 ? due.at(0)?.theme : undefined;
    const recent = [weakest, comingBack, ...seen.slice(-2).map(({ theme }) => theme)];
    const themes = offered.filter(hasAny);
    const leans = turn === 0 && weakest && weakest !== comingBack && hasAny(weakest);
    const theme = leans
      ? weakest
      : (anyOf(themes.filter((t) => !recent.includes(t))) ?? anyOf(themes));
    return anyOf(nearest(theme ? ofTheme(left, theme) : left, rating).slice(0, SHORTLIST)) ?? null;
  };
}

/**
 * The puzzles of one theme: those that are due, then new ones, and all again once none is left.
 * @param {Puzzle[]} series @param {() => number} rating @returns {NextPuzzle}
 */
export function pickedFrom(series, rating) {
  const atFirst = sortOut(series, []);
  const goesRound = atFirst.fresh.length + atFirst.due.length === 0;
  return (seen) => {
    const { all, fresh, due } = sortOut(series, seen);
    return due.at(0) ?? nearest(goesRound ? all : fresh, rating()).at(0) ?? null;
  };
}

/** Today's puzzles, and after them one of the player's mistakes if any is due. @param {Puzzle[]} puzzles @param {string} game */
export function pickRound(puzzles, game) {
  const next = pickedForThePlayer(puzzles, game);
  /** @type {Puzzle[]} */
  const round = [];
  for (let count = 0; count < PUZZLES_A_DAY; count++) {
    const puzzle = next(round);
    if (puzzle) round.push(puzzle);
  }
  const due = ownPuzzles().filter(
    (own) => daysSince(own.at) >= DAYS_UNTIL_A_MISTAKE_IS_DUE && stateOf(own) === "open",
  );
  // A mistake that is passed over must not stand there every day, so any of those due may come.
  const mistake = anyOf(due);
  return mistake ? [...round, mistake] : round;
}
