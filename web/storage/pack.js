/** Many results under one key, as rows without the names of their fields. It is used when storage is full. */

import { fieldsOf, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** A result as it is stored, not yet checked. @typedef {Record<string, unknown>} Stored */

export const PACK_KEY = "packed";

const FIELDS = ["id", "link", "won", "assisted", "moves", "milliseconds", "endedAt", "order"];
const FLAGS = ["won", "assisted"];

/** @param {Stored} result */
export function writeRow(result) {
  const values = FIELDS.map((name) => (FLAGS.includes(name) ? Number(result[name]) : result[name]));
  return values.filter((value) => value !== undefined);
}

/** @param {unknown} row @returns {Stored} */
export function readRow(row) {
  const values = Array.isArray(row) ? row : [];
  const fields = FIELDS.map((name, at) => [name, FLAGS.includes(name) ? !!values[at] : values[at]]);
  return { version: VERSION, ...Object.fromEntries(fields) };
}

/** @param {Stored[]} results */
export function writePack(results) {
  return { version: VERSION, rows: results.map(writeRow) };
}

/** Every move asks for its game's result, so the pack is read again only when it has changed. */
let last = { text: /** @type {string | null} */ (null), pack: unpack(null) };

/** The packed results by id, or null if the pack is damaged or from a newer release. */
export function readPack() {
  const text = store.readText(PACK_KEY);
  if (text !== last.text) last = { text, pack: unpack(text) };
  return last.pack;
}

/** @param {string | null} text */
function unpack(text) {
  const rows = text ? unlessRefused(() => fieldsOf(store.read(PACK_KEY)).list("rows")) : [];
  return rows && new Map(rows.map(readRow).map((result) => [String(result.id), result]));
}
