/** One game's daily deals, a week or a month at a time: each day's level, and the stars of those that were won. */

import { parOf } from "../../app/daily-par.js";
import { loadDailies } from "../../game/dailies.js";
import { addDays, dateLabel, FIRST_DAILY, today } from "../../game/dates.js";
import { DIFFICULTIES } from "../../game/game.js";
import { needsPar, starsOf } from "../../game/stars.js";
import { listOf, sentence } from "../../locales/sentences.js";
import { findPar } from "../../storage/pars.js";
import { exitButton } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { drawStars, nameOfStars } from "./stars.js";
import "./calendar.css";

/** @import { Result } from "../../game/records.js" */

/**
 * @typedef {object} Days
 * @property {string} rules
 * @property {Result[]} wins Every win of one of its dailies.
 * @property {(string | undefined)[]} started
 * @property {(day: string) => void} play
 */

const A_MONDAY = "2024-01-01";
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6].map((days) =>
  dateLabel(addDays(A_MONDAY, days), { weekday: "short" }),
);

/** @param {string} day */
const firstOfMonth = (day) => `${day.slice(0, 8)}01`;

/** How many days have passed since Monday. @param {string} day */
const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** This week, from Monday. @param {Days} days @param {AbortSignal} signal Aborted when it is no longer on show. */
export function week(days, signal) {
  const monday = addDays(today(), -weekdayOf(today()));
  const grid = html("div", { class: "days", role: "group", "aria-label": sentence("today.week") });
  const dates = WEEKDAYS.map((_, index) => addDays(monday, index));
  fillWithDays(grid, dates, days, signal);
  return grid;
}

/** @param {HTMLElement} grid @param {string[]} dates @param {Days} days @param {AbortSignal} signal */
function fillWithDays(grid, dates, days, signal) {
  const cells = dates.map((each) => new Day(each, days));
  const blanks = Array(weekdayOf(dates[0])).fill("");
  grid.replaceChildren(
    ...[...WEEKDAYS, ...blanks].map((text) => html("span", { "aria-hidden": "true" }, text)),
    ...cells.map(({ element }) => element),
  );
  markLevels(
    cells.filter(({ element }) => !element.disabled),
    days.rules,
  );
  findMissingPars(cells, signal);
}

/** @param {Days} days @param {AbortSignal} signal Aborted when it is no longer on show. */
export function calendar(days, signal) {
  const date = today();
  let first = firstOfMonth(date);
  let asking = new AbortController();
  const heading = html("h3", { "aria-live": "polite" });
  const grid = html("div", { class: "days" });
  const earlier = html("button", { class: "icon-button", "aria-label": sentence("daily.earlier") });
  const later = html("button", { class: "icon-button", "aria-label": sentence("daily.later") });
  earlier.append(icon("previous"));
  later.append(icon("next"));

  /** @param {string} day Any day of the month. */
  function showMonth(day) {
    if (day < FIRST_DAILY || firstOfMonth(day) > date) return;
    first = firstOfMonth(day);
    const dates = datesOfMonth(first);
    const finished = dates.every((each) => days.wins.some(({ link }) => link.daily === each));
    heading.replaceChildren(dateLabel(first, { month: "long", year: "numeric" }));
    if (finished)
      heading.append(
        html("span", { class: "month-won" }, icon("trophy"), sentence("daily.month_won")),
      );
    earlier.setAttribute("aria-disabled", String(first <= FIRST_DAILY));
    later.setAttribute("aria-disabled", String(first === firstOfMonth(date)));
    grid.classList.toggle("finished", finished);
    asking.abort();
    asking = new AbortController();
    fillWithDays(grid, dates, days, asking.signal);
  }
  signal.addEventListener("abort", () => asking.abort());
  earlier.addEventListener("click", () => showMonth(addDays(first, -1)));
  later.addEventListener("click", () => showMonth(addDays(first, 31)));
  showMonth(date);
  const turner = html("div", {}, earlier, heading, later);
  return html("div", { class: "calendar" }, turner, legend(), grid);
}

/** @param {string} first */
function datesOfMonth(first) {
  const dates = Array.from({ length: 31 }, (_, index) => addDays(first, index));
  return dates.filter((each) => firstOfMonth(each) === first);
}

/** A level's name with its mark. @param {string} level */
export function levelLabel(level) {
  const mark = html("i", { class: `level ${level}` });
  return html("span", { class: "level-label" }, mark, sentence(`level.${level}`));
}

function legend() {
  return html("div", { class: "levels", "aria-hidden": "true" }, ...DIFFICULTIES.map(levelLabel));
}

/** @param {Day[]} cells @param {string} rules */
async function markLevels(cells, rules) {
  // Without its table the calendar only says less. Playing a day reports the trouble.
  const dailyOf = await loadDailies(rules).catch(() => null);
  for (const cell of cells) {
    cell.level = dailyOf?.(cell.link.daily).level ?? null;
    cell.draw();
  }
}

/** An old win's par is stored with it, unless the game was closed first or had no engine. @param {Day[]} cells @param {AbortSignal} signal */
async function findMissingPars(cells, signal) {
  for (const cell of cells.filter(({ wins }) => wins.some(needsPar))) {
    await parOf(cell.link, signal);
    if (signal.aborted) return;
    cell.draw();
  }
}

class Day {
  #marks = html("span", { class: "day-marks", "aria-hidden": "true" });
  #started;
  /** @type {string | null} */
  level = null;

  /** @param {string} day @param {Days} days */
  constructor(day, { rules, wins, started, play }) {
    this.link = { rules, daily: day };
    this.wins = wins.filter(({ link }) => link.daily === day);
    this.#started = this.wins.length === 0 && started.includes(day);
    this.element = exitButton(String(Number(day.slice(8))), () => play(day));
    this.element.className = this.wins.length > 0 ? "day won" : "day";
    this.element.disabled = day > today() || day < FIRST_DAILY;
    if (day === today()) this.element.setAttribute("aria-current", "date");
    this.element.append(this.#marks);
    this.draw();
  }

  draw() {
    const { level } = this;
    const won = this.wins.length > 0;
    const par = won ? findPar(this.link) : null;
    const stars = Math.max(0, ...this.wins.map((win) => starsOf(win, par)));
    const facts = [
      dateLabel(this.link.daily, { dateStyle: "long" }),
      won && sentence("daily.day_won"),
      this.#started && sentence("daily.day_started"),
      stars > 0 && nameOfStars(stars),
      level && sentence(`level.${level}`),
    ];
    this.element.setAttribute(
      "aria-label",
      listOf(facts.filter((fact) => typeof fact === "string")),
    );
    this.#marks.replaceChildren(
      level ? html("i", { class: `level ${level}` }) : "",
      won ? (stars > 0 ? drawStars(stars) : icon("check")) : "",
      this.#started ? icon("pause") : "",
    );
  }
}
