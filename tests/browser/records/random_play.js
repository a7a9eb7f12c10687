/** Plays on several devices and tabs with no table, and logs it for the model in test_model.py. */

import { Session } from "./app/session.js";
import { Game, practiceOf } from "./game/game.js";
import { recordsOf } from "./game/records.js";
import { restore, writeBackup } from "./storage/backup.js";
import { compactStorage } from "./storage/quota.js";
import { listResults } from "./storage/results.js";
import { isUnfinished } from "./storage/saved-games.js";
import { findSave, listSaves, loadGame } from "./storage/saves.js";
import { storeEvents } from "./storage/store.js";

const POSITION = "scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S / 3S / 2S / AS / / / /";
const WIN = ["3S-1", "2S-1", "AS-1"];
const YEAR = 365 * 86_400_000;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  get length() {
    return Object.keys(this).length;
  }
}

function useStorage(value) {
  Object.defineProperty(window, "localStorage", { value, configurable: true });
  storeEvents.dispatchEvent(new Event("elsewhere"));
}

function gameOf(number) {
  const link = { rules: "scorpion", deal: String(1 + (number % 5)) };
  return new Game({ link, position: POSITION, difficulty: null });
}

function newDevice() {
  const storage = new Storage();
  useStorage(storage);
  const tabs = [new Session(gameOf(0)), new Session(gameOf(1))];
  for (const tab of tabs) tab.open(tab.game);
  return { storage, tabs };
}

function open(tab, save, resuming) {
  if (save) tab.open(save.id === tab.game.id ? tab.game : loadGame(save), { resuming });
  return save;
}

const canPlay = ({ game }) => !game.isWon && !game.paused;
const pick = (list, number) => list[number % list.length];

/** Each returns something falsy but undefined if it cannot be done now. */
const ACTIONS = {
  move: (tab) => canPlay(tab) && tab.play(WIN[tab.game.played], []),
  undo: (tab) => canPlay(tab) && tab.game.canUndo && tab.undo(),
  pause: (tab) => !tab.game.isWon && tab.hold("paused", !tab.game.paused),
  hide: (tab) => tab.saveTime(),
  new: (tab, number) => tab.open(gameOf(number), { givingUp: true }),
  restart: (tab) => tab.open(new Game(tab.game.deal), { givingUp: true }),
  link: (tab, number) => tab.open(gameOf(number)),
  resume: (tab, number) => open(tab, pick(listSaves().filter(isUnfinished), number) ?? null, true),
  join: (tab, _, { other }) => open(tab, findSave(other.game.id), false),
  reload: (tab) => tab.open(tab.game),
  practise: (tab, number) => tab.game.isWon && tab.open(practiceOf(tab.game, number % 3)),
  squeeze: () => compactStorage(),
  export: (_, __, { files }) => files.push(writeBackup().text),
  import(tab, number, { files }) {
    if (files.length === 0) return false;
    restore(pick(files, number));
    tab.followImport();
  },
  date(_, number, { time }) {
    time.error = ((number % 5) - 2) * 20 * YEAR;
  },
};

function describe({ game, win }) {
  const { id, moves, played, paused, isWon } = game;
  return { id, moves, played, paused, isWon, clock: game.clock.milliseconds, shown: win?.moves };
}

export function play(script) {
  const time = { now: Date.UTC(2027, 0), error: 0 };
  Date.now = () => time.now + time.error;
  // No time passes on the table: the hardest case for telling two copies apart.
  performance.now = () => 0;
  const devices = [newDevice(), newDevice()];
  const files = [];
  const first = devices.flatMap(({ tabs }) => tabs.map(({ game }) => game.id));
  const steps = script.flatMap(([device, side, action, number]) => {
    const { storage, tabs } = devices[device];
    const [tab, other] = [tabs[side], tabs[1 - side]];
    useStorage(storage);
    time.now += 1000;
    const before = tab.game.id;
    const outcome = ACTIONS[action](tab, number, { other, files, time });
    if (outcome === false || outcome === null) return [];
    other.catchUp();
    const results = listResults();
    return {
      ...{ device, action, number, before, table: describe(tab), other: describe(other) },
      results: results.map(({ id, won }) => [id, won]),
      records: recordsOf(results, "scorpion"),
      unfinished: listSaves().flatMap((save) => (isUnfinished(save) ? save.id : [])),
    };
  });
  return { first, steps };
}
