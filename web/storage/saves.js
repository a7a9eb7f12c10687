/** Saved games. A save is the deal and the moves, replayed in full before it is trusted. */

import { noteMove } from "../game/choices.js";
import { GameError } from "../game/errors.js";
import { DIFFICULTIES, Game } from "../game/game.js";
import { writeLink } from "../game/links.js";
import { readConduct, writeConduct } from "./conduct.js";
import { damaged, fieldsOf, NewerError, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** @import { Conduct } from "../game/choices.js" */
/** @import { Deal } from "../game/game.js" */

/** @typedef {ReturnType<typeof readSave>} Save */

/** The page at the site's bare address. */
const HOME_PAGE = "scorpion";

/** The highest `order` stored, or null when another tab may have raised it. @type {number | null} */
let latest = null;
store.storeEvents.addEventListener("elsewhere", () => {
  latest = null;
});

/** @param {string} id */
export const saveKey = (id) => `game.${id}`;

/** Check everything but the moves, which take a replay. @param {unknown} value */
export function readSave(value) {
  const fields = fieldsOf(value);
  const steps = fields.text("line").split(" ").filter(Boolean);
  const difficulty = DIFFICULTIES.find((level) => level === fields.text("difficulty")) ?? null;
  const link = fields.link();
  // The first release had no such field, but only its winnable deals had a level or a date.
  const winnable = fields.has("winnable") ? fields.flag("winnable") : !!(difficulty || link.daily);
  /** @type {Deal} */
  const deal = { link, position: fields.text("position"), difficulty, winnable };
  if (fields.has("names")) deal.names = fields.text("names").split(" ");
  return {
    id: fields.id(),
    deal,
    steps,
    undone: fields.count("undone", steps.length),
    moves: fields.count("moves"),
    milliseconds: fields.count("milliseconds"),
    won: fields.flag("won"),
    paused: fields.isSet("paused"),
    practice: fields.isSet("practice"),
    conduct: readConduct(value),
    savedAt: fields.count("savedAt"),
    order: fields.count(fields.has("order") ? "order" : "savedAt"),
    page: fields.has("page") ? fields.text("page") : HOME_PAGE,
  };
}

/** @param {Save} save */
export function replay(save) {
  const conduct = structuredClone(save.conduct);
  const game = new Game(save.deal, { ...save, steps: [...save.steps], conduct });
  if (save.moves < save.steps.length + save.undone) throw damaged("moves");
  if (game.isWon !== save.won) throw damaged("won");
  const { rules, position = save.deal.position } = save.deal.link;
  if (game.position.rules.name !== rules || position !== save.deal.position) throw damaged("link");
  // A save from before choices were graded has only its moves to tell of them.
  if (!conduct) {
    const { line, positions } = game;
    for (const [index, move] of line.entries())
      noteMove(game.conduct, index, positions[index], move);
  }
  return game;
}

/** An optional field is left out when it has nothing to say. @param {Save} save */
export function writeSave(save) {
  const { id, deal, steps, undone, moves, milliseconds, won, savedAt, order } = save;
  return {
    version: VERSION,
    id,
    link: writeLink(deal.link),
    position: deal.position,
    difficulty: deal.difficulty ?? "any",
    winnable: deal.winnable,
    names: deal.names?.join(" "),
    line: steps.join(" "),
    undone,
    moves,
    milliseconds,
    won,
    paused: save.paused || undefined,
    practice: save.practice || undefined,
    ...(save.conduct && writeConduct(save.conduct)),
    savedAt,
    order: order === savedAt ? undefined : order,
    page: save.page === HOME_PAGE ? undefined : save.page,
  };
}

/** The game as it stands, as if the player had just moved in it. @param {Game} game @returns {Save} */
export function saveOf(game, page = HOME_PAGE) {
  const { id, deal, steps, moves, paused, practice, conduct, isWon: won } = game;
  const savedAt = Date.now();
  // Saves keep their order when the date is set back.
  const order = Math.max(savedAt, (latest ?? listSaves()[0]?.order ?? 0) + 1);
  const { milliseconds } = game.clock;
  const undone = steps.length - game.played;
  const state = { steps, undone, moves, milliseconds, won, paused, practice, conduct };
  return { id, deal, ...state, savedAt, order, page };
}

/** Store a game as the one in which the player last moved. @param {Game} game @param {string} page */
export function saveAsLatest(game, page) {
  const save = saveOf(game, page);
  latest = save.order;
  store.write(saveKey(save.id), writeSave(save));
}

/** Store a game that was only looked at. It keeps its place among the others. @param {Game} game @param {string} page */
export function saveInPlace(game, page) {
  const old = findSave(game.id);
  if (!old) return saveAsLatest(game, page);
  const save = { ...saveOf(game, old.page), savedAt: old.savedAt, order: old.order };
  store.write(saveKey(save.id), writeSave(save));
}

/** Change only the choices or the help of a stored game, and return them. @param {string} id @param {(conduct: Conduct) => void} change */
export function amendConduct(id, change) {
  const save = findSave(id);
  if (!save?.conduct) return null;
  change(save.conduct);
  store.write(saveKey(id), writeSave(save));
  return save.conduct;
}

/** The text of a save that could not be read. @param {string} id */
export const damagedKey = (id) => `damaged.${id}`;

/** @param {string} id */
export function findSave(id) {
  return unlessRefused(() => readSave(store.read(saveKey(id))));
}

/** The readable saves, starting with the one in which the player last moved. */
export function listSaves() {
  const saves = store
    .namesUnder(saveKey(""))
    .flatMap((id) => guarded(id, () => readSave(store.read(saveKey(id)))) ?? [])
    .sort((a, b) => b.order - a.order);
  latest = saves[0]?.order ?? 0;
  return saves;
}

/** Counts the saves that were set aside as damaged, and those of a newer release. */
export function countUnreadableSaves() {
  const newer = store.namesUnder(saveKey("")).filter((id) => !findSave(id));
  return newer.length + store.namesUnder(damagedKey("")).length;
}

/** Returns null if the save's moves do not replay. @param {Save} save */
export function loadGame(save) {
  return guarded(save.id, () => replay(save));
}

/** @param {string} id */
export function removeSave(id) {
  store.remove(saveKey(id));
}

/**
 * Report a save that cannot be read, as a "damaged" or "newer" store event. A damaged one moves
 * to another key: the player is told once, and its text is still there to mend.
 * @template T @param {string} id @param {() => T} reader
 */
function guarded(id, reader) {
  try {
    return reader();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const text = store.readText(saveKey(id));
    // Another tab may have removed it since it was listed.
    if (text === null) return null;
    const isNewer = error instanceof NewerError;
    if (!isNewer) {
      removeSave(id);
      store.write(damagedKey(id), text);
    }
    store.storeEvents.dispatchEvent(new Event(isNewer ? "newer" : "damaged"));
    return null;
  }
}
