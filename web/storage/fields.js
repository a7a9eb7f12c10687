/** Checked reading of stored JSON, which may be damaged, foreign or from a newer release. */

import { GameError } from "../game/errors.js";
import { readLink } from "../game/links.js";
import { sentence } from "../locales/sentences.js";

export const VERSION = 1;

/** A later time has a year of five digits, which is no date to game/dates.js. */
export const LATEST_TIME = Date.UTC(9999, 0);

/** The data was written by a later release. It is never treated as damaged, and never overwritten. */
export class NewerError extends GameError {}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {string} name */
export function damaged(name) {
  return new GameError(sentence("error.field", { name }));
}

/** Readers for the fields of a versioned object. Each throws a GameError. @param {unknown} value */
export function fieldsOf(value) {
  if (!isObject(value) || !Number.isInteger(value.version) || Number(value.version) < 1) {
    throw damaged("version");
  }
  if (Number(value.version) > VERSION) {
    throw new NewerError(sentence("error.newer"));
  }
  const fields = value;
  /** @param {string} name @param {(field: unknown) => boolean} isValid */
  function checked(name, isValid) {
    if (!isValid(fields[name])) throw damaged(name);
    return fields[name];
  }
  /** @param {string} name */
  const text = (name) => String(checked(name, (field) => typeof field === "string"));
  return {
    text,
    /** Whether an optional field is there. @param {string} name */
    has: (name) => fields[name] !== undefined,
    /** An optional flag. @param {string} name */
    isSet: (name) => fields[name] === true,
    /** @param {string} name */
    flag: (name) => Boolean(checked(name, (field) => typeof field === "boolean")),
    /** A whole number that also fits a Date. @param {string} name */
    count: (name, most = 4e15) =>
      Number(checked(name, (n) => Number.isInteger(n) && Number(n) >= 0 && Number(n) <= most)),
    /** @param {string} name */
    list: (name) => /** @type {unknown[]} */ (checked(name, Array.isArray)),
    id: () => String(checked("id", (id) => typeof id === "string" && /^[0-9a-z]{1,32}$/.test(id))),
    link() {
      const link = readLink(text("link"));
      if (!link) throw damaged("link");
      return link;
    },
  };
}

/** What `reader` returns, or null if it refuses the data. @template T @param {() => T} reader */
export function unlessRefused(reader) {
  try {
    return reader();
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}
