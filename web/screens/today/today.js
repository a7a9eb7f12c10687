/** The Daily sheet: today's deal, the week and the streak, and today's puzzles. */

import { onNewDay } from "../../app/new-day.js";
import { writeTime } from "../../game/clock.js";
import { loadDailies } from "../../game/dailies.js";
import { dateLabel, today } from "../../game/dates.js";
import { dailyStreak, dailyWins } from "../../game/records.js";
import { GAMES, gameTitle } from "../../game/rule-sets.js";
import { starsOf } from "../../game/stars.js";
import { sentence } from "../../locales/sentences.js";
import { statusOf } from "../../storage/lifecycle.js";
import { findPar } from "../../storage/pars.js";
import { listResults } from "../../storage/results.js";
import { listSaves } from "../../storage/saves.js";
import { button, exitButton, openDialog } from "../../ui/dialog.js";
import { figures, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { calendar, levelLabel, week } from "../dialogs/calendar.js";
import { shareButton } from "../dialogs/share.js";
import { todaysPuzzles } from "./round.js";
import "./today.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Result } from "../../game/records.js" */
/** @import { Days } from "../dialogs/calendar.js" */

/** @typedef {Parts<"session" | "settings" | "games" | "screens">} TodayParts */

/** Each game has its own deal, calendar and streak. @param {TodayParts} parts @param {{game?: string}} [request] */
export function open(parts, request = {}) {
  const { link } = parts.session.game.deal;
  const game = request.game ?? (link.daily ? link.rules : parts.settings.current.game);
  const days = daysOf(parts, game);
  const streak = dailyStreak(dailyWins(days.wins, game), today());
  const shown = new AbortController();

  const options = GAMES.map((each) => new Option(gameTitle(each.game), each.game));
  const chooser = html("select", { "aria-label": sentence("common.game") }, ...options);
  chooser.value = game;
  chooser.addEventListener("change", () =>
    open(parts, { game: chooser.value }).querySelector("select")?.focus(),
  );
  const deal = html(
    "section",
    {},
    html("div", { class: "line" }, chooser, todaysLevel(game)),
    ...todaysDeal(days, streak),
    week(days, shown.signal),
    html(
      "div",
      { class: "line" },
      html(
        "p",
        {},
        streak > 0 ? sentence("today.streak", { count: streak }) : sentence("today.no_streak"),
      ),
      button(sentence("today.calendar"), () => openCalendar(parts, game), { icon: "calendar" }),
    ),
  );
  const dialog = openDialog({
    title: sentence("today.title", { date: dateLabel(today(), { day: "numeric", month: "long" }) }),
    className: "today",
    body: [deal, todaysPuzzles(parts, game)],
    onClose: () => shown.abort(),
  });
  onNewDay(() => open(parts, { game }), shown.signal);
  return dialog;
}

/** @param {TodayParts} parts @param {string} game @returns {Days} */
function daysOf({ games }, game) {
  return {
    rules: game,
    wins: listResults().filter(({ won, link }) => won && link.daily && link.rules === game),
    started: listSaves()
      .filter((save) => statusOf(save) === "open" && save.deal.link.rules === game)
      .map((save) => save.deal.link.daily),
    play: (daily) => games.openLink({ rules: game, daily }),
  };
}

/** An early daily may have no level. Without the table, playing the deal reports the trouble. @param {string} game */
function todaysLevel(game) {
  const place = html("p", { class: "todays-level" });
  loadDailies(game).then(
    (dailyOf) => {
      const { level } = dailyOf(today());
      if (level) place.append(levelLabel(level));
    },
    () => {},
  );
  return place;
}

/** @param {Days} days @param {number} streak */
function todaysDeal({ wins, started, play }, streak) {
  const win = bestOf(wins.filter(({ link }) => link.daily === today()));
  const playToday = () => play(today());
  if (!win) {
    const label = started.includes(today()) ? sentence("daily.continue") : sentence("daily.play");
    return [html("div", { class: "row" }, exitButton(label, playToday, { primary: true }))];
  }
  const status = statusLine();
  const how = { count: win.moves, time: writeTime(win.milliseconds) };
  const buttons = [
    shareButton(win, streak, status),
    exitButton(sentence("daily.again"), playToday),
  ];
  return [
    html("p", { class: "won-today" }, sentence("today.won", how)),
    html("div", { class: "row" }, ...buttons),
    status,
  ];
}

/** The win that earns the most stars. @param {Result[]} wins */
function bestOf(wins) {
  const stars = (/** @type {Result} */ win) => starsOf(win, findPar(win.link));
  return wins.sort((a, b) => stars(b) - stars(a) || a.moves - b.moves).at(0);
}

/** @param {TodayParts} parts @param {string} game */
function openCalendar(parts, game) {
  const days = daysOf(parts, game);
  const won = dailyWins(days.wins, game);
  const shown = new AbortController();
  openDialog({
    title: sentence("daily.title", { game: gameTitle(game) }),
    className: "daily",
    body: [
      calendar(days, shown.signal),
      html("p", { class: "note" }, sentence("daily.about", { game: gameTitle(game) })),
      figures({
        [sentence("daily.streak")]: sentence("daily.days", { count: dailyStreak(won, today()) }),
        [sentence("daily.days_won")]: won.size,
      }),
    ],
    footer: [button(sentence("today.back"), () => open(parts, { game }))],
    onClose: () => shown.abort(),
  });
  onNewDay(() => openCalendar(parts, game), shown.signal);
}
