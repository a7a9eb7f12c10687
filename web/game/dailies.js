/** The daily deals: the twin of _game/daily.py, which writes the table that this reads. */

import { sentence } from "../locales/sentences.js";
import { releaseFile } from "../release.js";
import { addDays, FIRST_DAILY } from "./dates.js";
import { GameError } from "./errors.js";

/**
 * @typedef {object} Table
 * @property {number} digit Stands for the game in an early daily's number.
 * @property {string} earlyChoices A character for each day: the last digits of that number.
 * @property {string} earlyLevels The level's initial for each day before the fair dailies begin.
 * @property {string[]} week The levels of the fair dailies, from Monday.
 * @property {number[]} numbers The fair dailies, which go round.
 */

/** The level is null unless the deal is known to be fair. @typedef {{number: string, level: string | null}} Daily */

const DAY_MS = 86_400_000;
const PATIENCE_MS = 5000;

/** A file did not arrive, so another try may go better. */
export class NetworkError extends GameError {}

/** @param {string} game @returns {Promise<(date: string) => Daily>} */
export async function loadDailies(game) {
  const { digit, earlyChoices, earlyLevels, week, numbers } = await fetchTable(game);
  return (date) => {
    const days = (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY_MS;
    const fairDays = days - earlyLevels.length;
    if (fairDays >= 0) {
      return { number: String(numbers[fairDays % numbers.length]), level: week[fairDays % 7] };
    }
    const index = ((days % earlyChoices.length) + earlyChoices.length) % earlyChoices.length;
    const choice = earlyChoices.charCodeAt(index) - "0".charCodeAt(0);
    const day = addDays(FIRST_DAILY, index).replaceAll("-", "");
    return {
      number: `${day}${digit}${String(choice).padStart(3, "0")}`,
      level: week.find((level) => level[0] === earlyLevels[days]) ?? null,
    };
  };
}

/** @param {string} game @returns {Promise<Table>} */
async function fetchTable(game) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const table = await fetch(releaseFile(`game/dailies/${game}.json`), { signal: patience.signal })
    .then((response) => response.json())
    .catch(() => null);
  if (table?.numbers) return table;
  throw new NetworkError(sentence("error.no_dailies"));
}
