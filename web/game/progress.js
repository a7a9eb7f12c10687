/** How well the player chooses, and whether that is changing. docs/records.md gives the method. */

import { DIFFICULTIES } from "./game.js";
import { THEMES } from "./puzzle-themes.js";
import { hadHelp } from "./stars.js";

/** @import { Result } from "./records.js" */

/** `kind` is alike for games that can be compared. @typedef {{kind: string, choices: number, right: number}} Graded */
/**
 * @typedef {object} Progress
 * @property {number[]} shares Of choices that were right, in equal groups of games, oldest first.
 * @property {number} games In each group.
 * @property {boolean} isAdjusted Whether the earlier shares allow for another mix of levels or help.
 * @property {"rising" | "falling" | "none"} trend
 */

export const FEWEST_GAMES = 20;
const MOST_GAMES = 600;
const FEWEST_IN_A_GROUP = 10;
const MOST_GROUPS = 6;
/**
 * A trend must reach this many standard errors. The usual 2 is for one look, and would mislead most
 * steady players, since they look again after every game.
 */
const CLEAR_TREND = 3.5;
const GAMES_FOR_MISTAKES = 50;
const WINS_THAT_MAKE_IT_EASY = 5;

/** @template T @param {T[]} items @param {(item: T) => number} amount */
const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);

/** @param {Graded[]} games */
const shareOf = (games) => sum(games, ({ right }) => right) / sum(games, ({ choices }) => choices);

/**
 * The latest games that tell how the player chooses. In a second try they know the hidden cards.
 * @param {Result[]} results Of one rule set, oldest first. @returns {Graded[]}
 */
export function gradedGames(results) {
  return results
    .filter(({ choices, firstTry }) => choices && firstTry)
    .slice(-MOST_GAMES)
    .map((result) => {
      const { level, choices = 0, right = 0 } = result;
      return { kind: `${level} ${hadHelp(result)}`, choices, right };
    });
}

/** Returns null while the games are too few. @param {Graded[]} games @returns {Progress | null} */
export function progressOf(games) {
  if (games.length < FEWEST_GAMES) return null;
  const kinds = [...new Set(games.map(({ kind }) => kind))];
  const usual = new Map(kinds.map((kind) => [kind, shareOf(games.filter((g) => g.kind === kind))]));
  // A game's surplus is how many more choices were right than is usual in games of its kind.
  const scored = games.map((game, index) => {
    const surplus = game.right - game.choices * (usual.get(game.kind) ?? 0);
    return { ...game, index, surplus };
  });

  const count = Math.min(MOST_GROUPS, Math.floor(games.length / FEWEST_IN_A_GROUP));
  const size = Math.floor(games.length / count);
  const shown = scored.slice(-count * size);
  const groups = Array.from({ length: count }, (_, at) => shown.slice(at * size, (at + 1) * size));
  // Each group is shown as if its games had been of the same kinds as the latest, which stays as it is.
  const leads = groups.map((group) => sum(group, (g) => g.surplus) / sum(group, (g) => g.choices));
  const [latest, latestLead] = [shareOf(groups[count - 1]), leads[count - 1]];
  const shares = leads.map((lead) => Math.min(1, Math.max(0, latest + (lead - latestLead))));

  const z = trendStatistic(kinds.map((kind) => scored.filter((game) => game.kind === kind)));
  // The sentence must never contradict the picture beside it.
  const isClear = Math.abs(z) >= CLEAR_TREND && z * (latest - shares[0]) > 0;
  const trend = isClear ? (z > 0 ? "rising" : "falling") : "none";
  return { shares, games: size, isAdjusted: kinds.length > 1, trend };
}

/**
 * A stratified test for a linear trend, in standard errors. Its variance is that under shuffling
 * the games of each kind, so a game counts once however many choices it had.
 * @param {{index: number, surplus: number}[][]} strata The games of each kind.
 */
function trendStatistic(strata) {
  let [score, variance] = [0, 0];
  for (const games of strata.filter(({ length }) => length > 1)) {
    const middle = sum(games, ({ index }) => index) / games.length;
    const spread = sum(games, ({ surplus }) => surplus ** 2) / (games.length - 1);
    score += sum(games, ({ index, surplus }) => (index - middle) * surplus);
    variance += spread * sum(games, ({ index }) => (index - middle) ** 2);
  }
  // Games that are all alike leave only rounding errors.
  return variance > 1e-6 ? score / Math.sqrt(variance) : 0;
}

/** How often each rule was broken in the latest graded games, the commonest first. @param {Result[]} results */
export function mistakesByRule(results) {
  const latest = results.filter(({ choices }) => choices).slice(-GAMES_FOR_MISTAKES);
  const broken = latest.flatMap(({ mistakes = [] }) => mistakes);
  const rules = THEMES.map((rule) => ({ rule, count: broken.filter((b) => b === rule).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return { games: latest.length, rules };
}

/**
 * The level to suggest after the latest of these results, or null. It is suggested at every fifth
 * win in a row at the first try without help, unless the player meets harder deals anyway.
 * @param {Result[]} results Of one rule set, oldest first.
 */
export function harderLevel(results) {
  const chosen = results.filter(({ link }) => !link.daily);
  const level = chosen.at(-1)?.level;
  if (!level) return null;
  /** @param {Result} result */
  const wasEasy = (result) =>
    result.level === level && result.won && result.firstTry && !hadHelp(result);
  let wins = 0;
  while (wins < chosen.length && wasEasy(chosen[chosen.length - 1 - wins])) wins++;
  if (wins === 0 || wins % WINS_THAT_MAKE_IT_EASY > 0) return null;
  return DIFFICULTIES.at(DIFFICULTIES.indexOf(level) + 1) ?? null;
}
