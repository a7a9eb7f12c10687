/** Which puzzles are solved, and the player's own mistakes, kept to come back as puzzles. */

import { UNKNOWN } from "../game/cards.js";
import { hashOf } from "../game/hash.js";
import { readPosition, writePosition } from "../game/notation.js";
import { isLegal } from "../game/rules.js";
import { damaged, fieldsOf, unlessRefused, VERSION } from "./fields.js";
import { findAttempt, noteAttempt, rests } from "./puzzle-attempts.js";
import * as store from "./store.js";

/** @import { Move, Position } from "../game/rules.js" */

/** `move` lost the game from `position`. `at` is when it was kept. @typedef {{position: string, move: Move, at: number}} Mistake */

const SOLVED = "solved.";
const MISTAKE = "mistake.";
const MOST_MISTAKES = 50;

/** It follows from the position, so that progress holds when puzzles are added. @param {string} position */
export function puzzleId(position) {
  return hashOf(position);
}

/** @param {string} id */
export function isSolved(id) {
  return store.readText(SOLVED + id) !== null;
}

export function listSolved() {
  return store.namesUnder(SOLVED).sort();
}

/** @param {unknown} id */
export function readSolved(id) {
  if (typeof id !== "string" || !/^[0-9a-f]{8}$/.test(id)) throw damaged("solved");
  return id;
}

/** @param {string} id @returns {[string, unknown]} */
export function solvedEntry(id) {
  return [SOLVED + id, { version: VERSION }];
}

/** Whether it was failed so lately that solving it now does not count. @param {string} position */
export function isResting(position) {
  const id = puzzleId(position);
  return !isSolved(id) && rests(findAttempt(id));
}

/** @param {string} position */
export function markSolved(position) {
  const id = puzzleId(position);
  if (isSolved(id)) return;
  noteAttempt(id, { failed: false });
  store.write(...solvedEntry(id));
}

/** After a wrong move, or a look at the answer. A solved puzzle stays solved. @param {string} position */
export function markFailed(position) {
  const id = puzzleId(position);
  if (!isSolved(id) && !isResting(position)) noteAttempt(id, { failed: true });
}

/** @param {string} id */
export function hasMistake(id) {
  return store.readText(MISTAKE + id) !== null;
}

/** The mistakes as they are stored, unchecked. */
export function storedMistakes() {
  return store.namesUnder(MISTAKE).map((id) => store.read(MISTAKE + id));
}

/** The latest first. */
export function listMistakes() {
  return storedMistakes()
    .flatMap((value) => unlessRefused(() => [readMistake(value)]) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** @param {unknown} value @returns {Mistake} */
export function readMistake(value) {
  const fields = fieldsOf(value);
  const position = readPosition(fields.text("position"));
  const [text, move] = [writePosition(position), fields.text("move")];
  if (text.includes(UNKNOWN)) throw damaged("position");
  if (!isLegal(position, move)) throw damaged("move");
  return { position: text, move, at: fields.count("at") };
}

/** @param {Mistake} mistake @returns {[string, unknown]} */
export function mistakeEntry(mistake) {
  return [MISTAKE + puzzleId(mistake.position), { version: VERSION, ...mistake }];
}

/**
 * Bad luck is not kept: nothing on the table would lead to its answer.
 * @param {{position: Position, move: Move, kind: string}} loss `position` is the one before `move`.
 */
export function saveMistake({ position, move, kind }) {
  const text = writePosition(position);
  if (kind !== "mistake" || text.includes(UNKNOWN)) return;
  const others = listMistakes().filter((each) => each.position !== text);
  for (const old of others.slice(MOST_MISTAKES - 1)) store.remove(mistakeEntry(old)[0]);
  store.write(...mistakeEntry({ position: text, move, at: Date.now() }));
}
