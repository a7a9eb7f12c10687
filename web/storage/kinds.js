/**
 * The kinds of thing that an export carries, each as a list under its name here.
 * To export one more kind, add it to `KINDS`.
 */

import { readPosition, writePosition } from "../game/notation.js";
import { importedEntry, readReceived, storedChallenges } from "./challenges.js";
import { damaged, VERSION } from "./fields.js";
import { freshStartEntry, readFreshStart, storedFreshStarts } from "./fresh-starts.js";
import { readRow, writeRow } from "./pack.js";
import { listPars, parKey, readPar, writePar } from "./pars.js";
import { attemptEntry, readAttempt, storedAttempts } from "./puzzle-attempts.js";
import {
  listSolved,
  mistakeEntry,
  readMistake,
  readSolved,
  solvedEntry,
  storedMistakes,
} from "./puzzles.js";
import { assistedKey, listAssisted, listResults, readResult, writeResult } from "./results.js";
import { readRound, roundEntry, storedRounds } from "./rounds.js";
import { isUnfinished } from "./saved-games.js";
import { listSaves, readSave, replay, writeSave } from "./saves.js";

/**
 * @template Item
 * @typedef {object} Kind
 * @property {() => unknown[]} list What is stored here, as it goes into the file.
 * @property {(value: unknown) => Item} read Checks one item, and throws a GameError if it is damaged.
 * @property {(item: Item) => [key: string, value: unknown]} [entry] What an import stores for it.
 *   Games and results have none, since merge.js weighs them together.
 */

/** Older results go as rows, so that even an export of full storage is small enough to import. */
const RESULTS_IN_FULL = 10_000;

/** @template Item @param {Kind<Item>} kind */
const kind = (kind) => kind;

export const KINDS = {
  games: kind({
    list: () => listSaves().filter(isUnfinished).map(writeSave),
    read(value) {
      const save = readSave(value);
      replay(save);
      return save;
    },
  }),
  results: kind({
    list: () => listResults().slice(-RESULTS_IN_FULL).map(writeResult),
    read: readResult,
  }),
  packed: kind({
    list: () => listResults().slice(0, -RESULTS_IN_FULL).map(writeResult).map(writeRow),
    read: (row) => readResult(readRow(row)),
  }),
  pars: kind({
    list: listPars,
    read: readPar,
    entry: (par) => [parKey(par.link), writePar(par)],
  }),
  assisted: kind({
    list: listAssisted,
    read(start) {
      if (typeof start !== "string") throw damaged("assisted");
      return writePosition(readPosition(start));
    },
    entry: (start) => [assistedKey(start), { version: VERSION }],
  }),
  challenges: kind({ list: storedChallenges, read: readReceived, entry: importedEntry }),
  solved: kind({ list: listSolved, read: readSolved, entry: solvedEntry }),
  mistakes: kind({ list: storedMistakes, read: readMistake, entry: mistakeEntry }),
  attempts: kind({ list: storedAttempts, read: readAttempt, entry: attemptEntry }),
  rounds: kind({ list: storedRounds, read: readRound, entry: roundEntry }),
  afresh: kind({ list: storedFreshStarts, read: readFreshStart, entry: freshStartEntry }),
};
