/** Sentences by key, in the page's language. docs/languages.md describes the file. */

import { mention, mentionIn } from "./cards.js";
import { entry, madeOnce } from "./language.js";

/** @import { Statement } from "../engine/api.js" */

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const HOLDS_A_CARD = /^(card\d?|home)$/;

const plurals = madeOnce((locale) => new Intl.PluralRules(locale));
const numbers = madeOnce((locale) => new Intl.NumberFormat(locale, { useGrouping: "min2" }));
const percents = madeOnce((locale) => new Intl.NumberFormat(locale, { style: "percent" }));
const lists = madeOnce((locale) => new Intl.ListFormat(locale, { type: "unit", style: "short" }));
const conjunctions = madeOnce((locale) => new Intl.ListFormat(locale));
const choices = madeOnce((locale) => new Intl.ListFormat(locale, { type: "disjunction" }));

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] `count` picks the plural form. `card`, `card1`
 *   and so on, and `home`, are cards: "7H". A sentence with one goes through `withCards` or `inWords`.
 */
export function sentence(key, values = {}) {
  /** @type {string | Record<string, string>} */
  const forms = entry(key);
  const template =
    typeof forms === "string"
      ? forms
      : (forms[plurals().select(Number(values.count))] ?? forms.other);
  return template.replace(PLACEHOLDER, (_, name, form) => {
    const value = values[name];
    if (value === undefined) throw new Error(`${key} was given no ${name}.`);
    if (typeof value === "number") return numbers().format(value);
    if (!HOLDS_A_CARD.test(name)) return value;
    return form ? mentionIn(value, form) : mention(value);
  });
}

/** @param {...Statement} statements */
export function inWords(...statements) {
  return statements.map((statement) => sentence(statement.code, valuesOf(statement))).join(" ");
}

/** @param {Statement} statement @returns {Record<string, string | number>} */
export function valuesOf({ cards, numbers }) {
  return {
    ...Object.fromEntries(cards.map((card, index) => [`card${index + 1}`, card])),
    ...Object.fromEntries(numbers.map((number, index) => [`number${index + 1}`, number])),
    count: numbers[0],
  };
}

/** "a, b, c" @param {string[]} items */
export function listOf(items) {
  return lists().format(items);
}

/** "a, b and c" @param {string[]} items */
export function allOf(items) {
  return conjunctions().format(items);
}

/** "a, b or c" @param {string[]} items */
export function oneOf(items) {
  return choices().format(items);
}

/** "42%" @param {number} share From 0 to 1. */
export function percent(share) {
  return percents().format(share);
}
