/** The puzzles that were picked for today in each game. They are stored so that they stay the same all day. */

import { readDate, today } from "../game/dates.js";
import { readRules } from "../game/notation.js";
import { LEVELS, THEMES } from "../game/puzzle-themes.js";
import { damaged, fieldsOf, isObject, unlessRefused, VERSION } from "./fields.js";
import { findAttempt, rests } from "./puzzle-attempts.js";
import { hasMistake, isSolved, readSolved } from "./puzzles.js";
import * as store from "./store.js";

/** One of the player's own mistakes has the theme "mistakes" and no level. @typedef {{id: string, theme: string, level: string | null}} Pick */
/** @typedef {{game: string, day: string, puzzles: Pick[]}} Round */

/** An old mistake comes on top of these. */
export const PUZZLES_A_DAY = 3;

const PREFIX = "round.";

/** @param {unknown} value @returns {Round} */
export function readRound(value) {
  const fields = fieldsOf(value);
  const picks = fields.list("puzzles");
  if (picks.length > PUZZLES_A_DAY + 1) throw damaged("puzzles");
  const puzzles = picks.map((pick) => {
    if (!isObject(pick)) throw damaged("puzzles");
    const theme = [...THEMES, "mistakes"].find((each) => each === pick.theme);
    if (!theme) throw damaged("theme");
    return { id: readSolved(pick.id), theme, level: LEVELS.find((l) => l === pick.level) ?? null };
  });
  return { game: readRules(fields.text("game")).game, day: readDate(fields.text("day")), puzzles };
}

/** Today's puzzles, or null if none have been picked yet. @param {string} game */
export function findRound(game) {
  const round = unlessRefused(() => readRound(store.read(PREFIX + game)));
  if (round?.day !== today()) return null;
  // Only the latest mistakes are kept, so today's may have made way for another.
  return round.puzzles.filter(({ id, theme }) => theme !== "mistakes" || hasMistake(id));
}

/** @param {string} game @param {Pick[]} picks */
export function saveRound(game, picks) {
  const puzzles = picks.map(({ id, theme, level }) => ({ id, theme, level }));
  store.write(PREFIX + game, { version: VERSION, game, day: today(), puzzles });
}

export function storedRounds() {
  return store.namesUnder(PREFIX).map((game) => store.read(PREFIX + game));
}

/** An import leaves today's puzzles alone once they are picked here. @param {Round} round @returns {[string, unknown]} */
export function roundEntry(round) {
  const key = PREFIX + round.game;
  return [key, findRound(round.game) ? store.read(key) : { version: VERSION, ...round }];
}

/** @param {{id: string}} puzzle @returns {"solved" | "resting" | "open"} */
export function stateOf({ id }) {
  if (isSolved(id)) return "solved";
  return rests(findAttempt(id)) ? "resting" : "open";
}
