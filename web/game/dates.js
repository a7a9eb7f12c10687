/** Calendar dates as "2026-03-14". Sums are done in UTC, where every day has 24 hours. */

import { locale } from "../locales/language.js";
import { sentence } from "../locales/sentences.js";
import { GameError, quoted } from "./errors.js";

export const FIRST_DAILY = "2026-01-01";

/** The player's own date. */
export function today(now = new Date()) {
  return writeDate(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

/** @param {Date} date */
function writeDate(date) {
  return date.toISOString().slice(0, 10);
}

/** @param {string} text */
export function readDate(text) {
  const date = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? text : Number.NaN);
  if (Number.isNaN(date.getTime()) || writeDate(date) !== text) {
    throw new GameError(sentence("error.not_a_date", { text: quoted(text) }));
  }
  return text;
}

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return writeDate(new Date(Date.parse(date) + days * 86_400_000));
}

/** @param {string} first @param {string} last */
export function daysBetween(first, last) {
  return (Date.parse(last) - Date.parse(first)) / 86_400_000;
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} [format] */
export function dateLabel(date, format = { dateStyle: "medium" }) {
  // Intl knows no "1er mars".
  const first = sentence("language.first_of_month");
  return new Intl.DateTimeFormat(locale(), { ...format, timeZone: "UTC" })
    .formatToParts(new Date(date))
    .map(({ type, value }) => (type === "day" && value === "1" ? first : value))
    .join("");
}
