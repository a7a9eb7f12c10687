/** Many results under one key, as rows without the names of their fields. It is used when storage is full. */

import { fieldsOf, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** A result as it is stored, not yet checked. @typedef {Record<string, unknown>} Stored */

export const PACK_KEY = "packed";

const FIELDS = [
  ...["id", "link", "won", "assisted", "moves", "milliseconds", "endedAt", "order"],
  ...["level", "hints", "coached", "undid", "firstTry", "choices", "right", "mistakes"],
];
const FLAGS = ["won", "assisted", "coached", "undid", "firstTry"];

/** A missing field is null, or left off at the end of the row. @param {Stored} result */
export function writeRow(result) {
  const values = FIELDS.map((name) => result[name] ?? null);
  while (values.at(-1) === null) values.pop();
  return values.map((value) => (typeof value === "boolean" ? Number(value) : value));
}

/** @param {unknown} row @returns {Stored} */
export function readRow(row) {
  /** @type {Stored} */
  const result = { version: VERSION };
  for (const [at, value] of (Array.isArray(row) ? row.slice(0, FIELDS.length) : []).entries()) {
    if (value !== null) result[FIELDS[at]] = FLAGS.includes(FIELDS[at]) ? Boolean(value) : value;
  }
  return result;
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
