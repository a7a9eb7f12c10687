/** Everything a player has stored, as one file. What is damaged is left out, and counted. */

import { GameError } from "../game/errors.js";
import { sentence } from "../locales/sentences.js";
import { fieldsOf, isObject, NewerError, unlessRefused, VERSION } from "./fields.js";
import { KINDS } from "./kinds.js";
import { laterCopies } from "./merge.js";
import { PACK_KEY } from "./pack.js";
import { compactStorage } from "./quota.js";
import {
  countUnreadableResults,
  packWith,
  removeResult,
  resultKey,
  writeResult,
} from "./results.js";
import { gameToContinue } from "./saved-games.js";
import { countUnreadableSaves, removeSave, saveKey, writeSave } from "./saves.js";
import { isValidSetting, LANGUAGE_KEY, loadSettings, SETTINGS, SETTINGS_KEY } from "./settings.js";
import * as store from "./store.js";

/** @import { Result } from "../game/records.js" */
/** @import { Kind } from "./kinds.js" */

/** @typedef {{[Name in keyof typeof KINDS]: ReturnType<(typeof KINDS)[Name]["read"]>[]}} Lists */
/** @typedef {[key: string, value: unknown]} Entry */
/** How many could not be read. @typedef {{games: number, results: number, others: number}} LeftOut */

const FORMAT = "scorpion-solitaire";

/** Twice what a browser lets the page store, so every real export fits. */
const MAX_BACKUP_BYTES = 10_000_000;

const ALL_KINDS = /** @type {[keyof Lists, Kind<unknown>][]} */ (Object.entries(KINDS));

/** @param {LeftOut} leftOut @param {keyof Lists} name @param {number} count */
function leaveOut(leftOut, name, count) {
  if (name === "games") leftOut.games += count;
  else if (name === "results" || name === "packed") leftOut.results += count;
  else leftOut.others += count;
}

/** @param {unknown} value */
function languageIn(value) {
  return typeof value === "string" && /^[a-z]{2,3}(-\w{2,8})?$/.test(value) ? value : undefined;
}

/** Each item has passed the check that an import makes. */
export function writeBackup() {
  const leftOut = { games: 0, results: countUnreadableResults(), others: 0 };
  const lists = ALL_KINDS.map(([name, { list, read }]) => {
    const all = list();
    const sound = all.filter((value) => unlessRefused(() => read(value)));
    leaveOut(leftOut, name, all.length - sound.length);
    return [name, sound];
  });
  leftOut.games += countUnreadableSaves();
  const settings = { version: VERSION, ...loadSettings() };
  const language = languageIn(store.read(LANGUAGE_KEY));
  const file = {
    format: FORMAT,
    version: VERSION,
    settings,
    language,
    ...Object.fromEntries(lists),
  };
  return { text: JSON.stringify(file), leftOut };
}

/** Check the whole file, every move of every game included. @param {string} text */
export function readBackup(text) {
  const file = parse(text);
  const named = Object.entries(isObject(file.settings) ? file.settings : {});
  const known = named.filter(([name]) => Object.hasOwn(SETTINGS, name));
  const settings = known.filter((entry) => isValidSetting(...entry));
  const leftOut = { games: 0, results: 0, others: known.length - settings.length };
  const lists = ALL_KINDS.map(([name, { read }]) => {
    // An older file lacks the later kinds.
    const all = [file[name] ?? []].flat();
    const sound = all.flatMap((value) => unlessRefused(() => [read(value)]) ?? []);
    leaveOut(leftOut, name, all.length - sound.length);
    return [name, sound];
  });
  return {
    settings: Object.fromEntries(settings),
    language: languageIn(file.language),
    lists: /** @type {Lists} */ (Object.fromEntries(lists)),
    leftOut,
  };
}

/** @param {string} text */
function parse(text) {
  let file;
  try {
    file = JSON.parse(text);
    if (isObject(file) && file.format === FORMAT && fieldsOf(file)) return file;
  } catch (error) {
    if (error instanceof NewerError) {
      throw new GameError(sentence("error.file_newer"));
    }
    if (text.includes(FORMAT)) throw new GameError(sentence("error.file_damaged"));
  }
  throw new GameError(sentence("error.file_foreign"));
}

/** @param {File} file */
export async function importBackup(file) {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new GameError(sentence("error.file_large", { size: MAX_BACKUP_BYTES / 1e6 }));
  }
  return restore(await file.text());
}

/** Store all that can be read, or nothing. Returns how many games and results were new, and the new game to go on with. @param {string} text */
export function restore(text) {
  const { settings, language, lists, leftOut } = readBackup(text);
  const copies = laterCopies(lists.games, [...lists.packed, ...lists.results]);
  const saves = copies.flatMap(({ save }) => save ?? []);
  const results = copies.flatMap(({ result }) => result ?? []);
  /** @type {Entry[]} */
  const entries = [[SETTINGS_KEY, { version: VERSION, ...loadSettings(), ...settings }]];
  if (language) entries.push([LANGUAGE_KEY, language]);
  for (const save of saves) entries.push([saveKey(save.id), writeSave(save)]);
  for (const [name, { entry }] of ALL_KINDS) {
    if (entry) for (const item of lists[name]) entries.push(entry(item));
  }
  if (!writeLoose(entries, results) && !writePacked(entries, results)) {
    throw new GameError(sentence("error.storage_full"));
  }
  for (const { id, result } of copies) {
    if (!result) removeResult(id);
    if (result?.won) removeSave(id);
  }
  const underWay = gameToContinue(({ id }) => saves.some((save) => save.id === id));
  return { games: saves.length, results: results.length, leftOut, underWay };
}

/** @param {Entry[]} entries @param {Result[]} results */
function writeLoose(entries, results) {
  /** @type {Entry[]} */
  const loose = results.map((result) => [resultKey(result.id), writeResult(result)]);
  return store.writeAll([...entries, ...loose]);
}

/** @param {Entry[]} entries @param {Result[]} results */
function writePacked(entries, results) {
  compactStorage();
  const pack = packWith(results);
  return pack !== null && store.writeAll([...entries, [PACK_KEY, pack]]);
}
