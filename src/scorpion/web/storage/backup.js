/**
 * Everything a player has stored, as one file. An import adds to what is there, or does nothing.
 */

import { GameError } from "../game/errors.js";
import { readPosition, writePosition } from "../game/notation.js";
import { damaged, fieldsOf, isObject, NewerError, VERSION } from "./fields.js";
import {
  assistedKey,
  isNews,
  listAssisted,
  listResults,
  readResult,
  resultKey,
  writeResult,
} from "./results.js";
import { findSave, listSaves, readSave, replay, saveKey, writeSave } from "./saves.js";
import { DEFAULTS, isValidSetting, loadSettings, SETTINGS_KEY } from "./settings.js";
import { isUnfinished } from "./shelf.js";
import * as store from "./store.js";

const FORMAT = "scorpion-solitaire";

/** Twice what a browser lets the page store, so every real export fits. */
const MAX_BACKUP_BYTES = 10_000_000;

export function writeBackup() {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: { version: VERSION, ...loadSettings() },
    games: listSaves().filter(isUnfinished).map(writeSave),
    results: listResults().map(writeResult),
    assisted: listAssisted(),
  });
}

/** Check the whole file, every move of every game included. @param {string} text */
export function readBackup(text) {
  const file = parse(text);
  try {
    const fields = fieldsOf(file);
    const games = fields.list("games").map(readSave);
    games.forEach(replay);
    return {
      settings: readSettings(file.settings),
      games,
      results: fields.list("results").map(readResult),
      assisted: fields.list("assisted").map(readMark),
    };
  } catch (error) {
    if (error instanceof NewerError) {
      throw new GameError("That file comes from a newer release. Update the game and try again.");
    }
    throw error instanceof GameError
      ? new GameError(`That file is damaged. ${error.message}`)
      : error;
  }
}

/** @param {string} text */
function parse(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw new GameError("That file is damaged or cut short.");
  }
  if (isObject(file) && file.format === FORMAT) return file;
  throw new GameError("That is not a file exported from this game.");
}

/** @param {unknown} value */
function readSettings(value) {
  fieldsOf(value);
  const known = Object.entries(Object(value)).filter(([name]) => Object.hasOwn(DEFAULTS, name));
  const wrong = known.find((entry) => !isValidSetting(...entry));
  if (wrong) throw damaged(wrong[0]);
  return Object.fromEntries(known);
}

/** @param {unknown} start */
function readMark(start) {
  if (typeof start !== "string") throw damaged("assisted");
  return writePosition(readPosition(start));
}

/** Returns how many games and results were new here. @param {File} file */
export async function importBackup(file) {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new GameError(`That file is over ${MAX_BACKUP_BYTES / 1e6} MB, more than any export.`);
  }
  const backup = readBackup(await file.text());
  const results = backup.results.filter(isNews);
  // The counter never goes down, so the copy of a game with more moves is the later one.
  const games = backup.games.filter(
    ({ id, moves }) => moves > (findSave(id)?.moves ?? -1) && isNews({ id, won: true }),
  );
  const entries = new Map();
  entries.set(SETTINGS_KEY, { version: VERSION, ...loadSettings(), ...backup.settings });
  for (const save of games) entries.set(saveKey(save.id), writeSave(save));
  for (const result of results) entries.set(resultKey(result.id), writeResult(result));
  for (const start of backup.assisted) entries.set(assistedKey(start), { version: VERSION });
  if (!store.writeAll([...entries])) {
    throw new GameError("This browser's storage is full or blocked.");
  }
  return { games: games.length, results: results.length };
}
