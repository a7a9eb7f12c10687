/** Results and assisted marks. A result has its game's id as its key, so it counts only once. */

import { DIFFICULTIES } from "../game/game.js";
import { writeLink } from "../game/links.js";
import { damaged, fieldsOf, unlessRefused, VERSION } from "./fields.js";
import { findFreshStart } from "./fresh-starts.js";
import { PACK_KEY, readPack, writePack } from "./pack.js";
import * as store from "./store.js";

/** @import { Result } from "../game/records.js" */

/** @param {string} id */
export const resultKey = (id) => `result.${id}`;

/**
 * The mark is on the layout, so it holds however the deal is opened again.
 * @param {string} position
 */
export const assistedKey = (position) => `assisted.${position}`;

/** @param {unknown} value @returns {Result} */
export function readResult(value) {
  const fields = fieldsOf(value);
  return {
    id: fields.id(),
    link: fields.link(),
    won: fields.flag("won"),
    assisted: fields.flag("assisted"),
    moves: fields.count("moves"),
    milliseconds: fields.count("milliseconds"),
    endedAt: fields.count("endedAt"),
    order: fields.count(fields.has("order") ? "order" : "endedAt"),
    ...(fields.has("level") && {
      level: DIFFICULTIES.find((each) => each === fields.text("level")),
    }),
    ...(fields.has("hints") && {
      hints: fields.count("hints"),
      coached: fields.isSet("coached"),
      undid: fields.isSet("undid"),
      firstTry: fields.isSet("firstTry"),
    }),
    ...(fields.has("choices") && readTally(fields)),
  };
}

/** @param {ReturnType<typeof fieldsOf>} fields */
function readTally(fields) {
  const choices = fields.count("choices");
  const mistakes = fields.list("mistakes").map(String);
  if (mistakes.length > choices) throw damaged("mistakes");
  return { choices, right: fields.count("right", choices), mistakes };
}

/** @param {Result} result */
export function writeResult(result) {
  const { link, endedAt, order } = result;
  const optional = { order: order === endedAt ? undefined : order };
  return { version: VERSION, ...result, link: writeLink(link), ...optional };
}

/** @param {unknown} value */
const readable = (value) => unlessRefused(() => readResult(value));

/** A result with a key of its own is newer than a packed one. @param {string} id */
export function findResult(id) {
  const value = store.read(resultKey(id)) ?? readPack()?.get(id);
  return value ? readable(value) : null;
}

/** Checking 50,000 results takes a moment, so each is checked again only when its text has changed. */
const checked = {
  pack: /** @type {ReturnType<typeof readPack>} */ (null),
  packed: /** @type {[string, Result | null][]} */ ([]),
  loose: /** @type {Map<string, {text: string | null, result: Result | null}>} */ (new Map()),
};

/** Every stored result, with null for one that cannot be read. */
function readAll() {
  const pack = readPack();
  if (pack !== checked.pack) {
    checked.pack = pack;
    checked.packed = Array.from(pack ?? [], ([id, value]) => [id, readable(value)]);
  }
  const before = checked.loose;
  checked.loose = new Map();
  for (const id of store.namesUnder(resultKey(""))) {
    const [text, old] = [store.readText(resultKey(id)), before.get(id)];
    checked.loose.set(id, old?.text === text ? old : { text, result: findResult(id) });
  }
  const packed = checked.packed.filter(([id]) => !checked.loose.has(id)).map((each) => each[1]);
  return packed.concat(Array.from(checked.loose.values(), ({ result }) => result));
}

/** Oldest first. */
export function listResults() {
  return readAll()
    .filter((result) => result !== null)
    .sort((a, b) => a.order - b.order);
}

/** The results since the player last started their records afresh, oldest first. */
export function listCounted() {
  const start = findFreshStart();
  return start ? listResults().filter(({ order }) => order > start.order) : listResults();
}

/** Unreadable results stay stored, since a later release may be able to read them. */
export function countUnreadableResults() {
  return readAll().filter((result) => !result).length + (readPack() ? 0 : 1);
}

/** A new result comes after all the others, even if the date was set back. @param {Omit<Result, "order">} result */
export function addResult(result) {
  const last = Math.max(listResults().at(-1)?.order ?? 0, findFreshStart()?.order ?? 0);
  const order = Math.max(result.endedAt, last + 1);
  store.write(resultKey(result.id), writeResult({ ...result, order }));
}

/** Grades can arrive after their game has ended. @param {string} id @param {Pick<Result, "choices" | "right" | "mistakes">} tally */
export function addTally(id, tally) {
  const result = findResult(id);
  // An old result does not say which of its moves were hinted.
  if (result?.hints === undefined) return;
  store.write(resultKey(id), writeResult({ ...result, ...tally }));
}

/** @param {string} id */
export function removeResult(id) {
  store.remove(resultKey(id));
  const pack = readPack();
  if (!pack?.has(id)) return;
  store.write(PACK_KEY, writePack([...pack.values()].filter((each) => each.id !== id)));
}

/** The pack with these results added, or null if it cannot be read. @param {Result[]} results */
export function packWith(results) {
  const pack = readPack();
  const added = results.map((result) => /** @type {const} */ ([result.id, writeResult(result)]));
  return pack && writePack([...new Map([...pack, ...added]).values()]);
}

/** Move every readable result into the pack, where it takes less than half the storage. */
export function packResults() {
  const loose = store.namesUnder(resultKey("")).flatMap((id) => findResult(id) ?? []);
  const pack = loose.length > 0 && packWith(loose);
  if (!pack) return;
  // Full storage cannot hold the results and their packed copies at once.
  for (const { id } of loose) store.remove(resultKey(id));
  store.write(PACK_KEY, pack);
}

/** @param {string} position The start of the deal. */
export function isAssisted(position) {
  return store.readText(assistedKey(position)) !== null;
}

/** @param {string} position The start of the deal. */
export function markAssisted(position) {
  store.write(assistedKey(position), { version: VERSION });
}

export function listAssisted() {
  return store.namesUnder(assistedKey(""));
}
