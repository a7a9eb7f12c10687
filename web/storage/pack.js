/** Many results under one key, as rows without the names of their fields. It is used when storage is full. */

import { fieldsOf, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** A result as it is stored, not yet checked. @typedef {Record<string, unknown>} Stored */

export const PACK_KEY = "packed";

const FIELDS = ["id", "link", "won", "assisted", "moves", "milliseconds", "endedAt", "order"];
const FLAGS = ["won", "assisted"];

/** A row holds these by their place in the list, so each list may only grow at its end. */
const LEVELS = [undefined, "easy", "medium", "hard"];
const RULES = ["", "riders", "home", "hidden", "deal", "king", "space", "chains"];
const CONDUCT = /^(\d)([01])([01])([01])(\d+)(?: (\d+) (\d*))?$/;

/** How the game was played, as one short text, so that 50,000 rows fit. @param {any} result */
function writeConduct({ level, coached, undid, firstTry, hints, choices, mistakes }) {
  const flags = [coached, undid, firstTry].map(Number).join("");
  const rules = mistakes?.map((/** @type {string} */ rule) => Math.max(RULES.indexOf(rule), 0));
  const grades = rules ? ` ${choices} ${rules.join("")}` : "";
  return `${LEVELS.indexOf(level)}${flags}${hints}${grades}`;
}

/** @param {unknown} text */
function readConduct(text) {
  const [, level, coached, undid, firstTry, hints, choices, rules] = CONDUCT.exec(`${text}`) ?? [];
  if (!level) return {};
  const flags = { coached: coached === "1", undid: undid === "1", firstTry: firstTry === "1" };
  const conduct = { level: LEVELS[Number(level)], hints: Number(hints), ...flags };
  if (!choices) return conduct;
  const mistakes = Array.from(rules, (digit) => RULES[Number(digit)] ?? "");
  return { ...conduct, choices: Number(choices), right: Number(choices) - rules.length, mistakes };
}

/** @param {Stored} result */
export function writeRow(result) {
  const values = FIELDS.map((name) => (FLAGS.includes(name) ? Number(result[name]) : result[name]));
  const row = values.filter((value) => value !== undefined);
  return result.hints === undefined ? row : [...row, writeConduct(result)];
}

/** @param {unknown} row @returns {Stored} */
export function readRow(row) {
  const values = Array.isArray(row) ? [...row] : [];
  const conduct = typeof values.at(-1) === "string" ? readConduct(values.pop()) : {};
  const fields = FIELDS.map((name, at) => [name, FLAGS.includes(name) ? !!values[at] : values[at]]);
  return { version: VERSION, ...Object.fromEntries(fields), ...conduct };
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
