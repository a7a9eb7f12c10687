/** The daily deals: the twin of _game/daily.py, whose table the build writes out for each game. */

import { sentence } from "../locales/sentences.js";
import { releaseFile } from "../release.js";
import { addDays, FIRST_DAILY } from "./dates.js";
import { GameError } from "./errors.js";

/** The table's own order, which a new game must not disturb. */
const DAILY_GAMES = ["scorpion", "wasp", "scorpion2", "wasp2"];
/** From 2026 to 2065. Other dates go round the table again. */
const DAYS = 14610;
const DAY_MS = 86_400_000;
const PATIENCE_MS = 5000;

/** A file did not arrive, so another try may go better. */
export class NetworkError extends GameError {}

/** The deal number of a date. @param {string} date @param {string} game */
export async function dailyNumber(date, game) {
  const days = (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY_MS;
  const index = ((days % DAYS) + DAYS) % DAYS;
  const choice = (await fetchTable(game)).charCodeAt(index) - "0".charCodeAt(0);
  const day = addDays(FIRST_DAILY, index).replaceAll("-", "");
  return `${day}${DAILY_GAMES.indexOf(game)}${String(choice).padStart(3, "0")}`;
}

/** A character for each day. @param {string} game */
async function fetchTable(game) {
  const url = releaseFile(`game/dailies/${game}.txt`);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const table = await fetch(url, { signal: patience.signal })
    .then((response) => response.text())
    .catch(() => "");
  if (table.length === DAYS) return table;
  throw new NetworkError(sentence("error.no_dailies"));
}
