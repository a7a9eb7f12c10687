/** The daily deal: a calendar of days to play, the streak, and today's result. */

import { onNewDay } from "../../app/new-day.js";
import { writeTime } from "../../game/clock.js";
import { today } from "../../game/dates.js";
import { dailyStreak, dailyWins } from "../../game/records.js";
import { GAMES, gameTitle } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { statusOf } from "../../storage/lifecycle.js";
import { listResults } from "../../storage/results.js";
import { listSaves } from "../../storage/saves.js";
import { exitButton, openDialog } from "../../ui/dialog.js";
import { figures, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { calendar } from "../dialogs/calendar.js";
import { radios } from "../dialogs/fields.js";
import { shareButton } from "../dialogs/share.js";
import "../dialogs/calendar.css";

/** @import { Games } from "../../app/games.js" */
/** @import { Parts } from "../../app/parts.js" */
/** @import { Result } from "../../game/records.js" */

/** @param {Parts<"session" | "settings" | "games">} parts */
export function open({ session, settings, games }) {
  const { link } = session.game.deal;
  show(link.daily ? link.rules : settings.current.game, games);
}

/** Each game has its own deal, calendar and streak. @param {string} game @param {Games} games */
function show(game, games) {
  const date = today();
  const results = listResults();
  const wins = dailyWins(results, game);
  const everyWin = results.filter(({ won, link }) => won && link.daily && link.rules === game);
  const started = listSaves()
    .filter((save) => statusOf(save) === "open" && save.deal.link.rules === game)
    .map((save) => save.deal.link.daily);
  const streak = dailyStreak(wins, date);
  const win = bestOf(everyWin.filter(({ link }) => link.daily === date));
  const status = statusLine();

  /** @param {string} daily */
  const play = (daily) => games.openLink({ rules: game, daily });
  const shown = new AbortController();
  const title = gameTitle(game);
  const titles = Object.fromEntries(GAMES.map((each) => [each.game, gameTitle(each.game)]));
  const choose = (/** @type {string} */ other) =>
    show(other, games).querySelector("input:checked")?.closest("input")?.focus();
  const summary = win
    ? sentence("daily.won_today", {
        game: title,
        count: win.moves,
        time: writeTime(win.milliseconds),
      })
    : sentence("daily.about", { game: title });
  const label = started.includes(date) ? sentence("daily.continue") : sentence("daily.play");
  const dialog = openDialog({
    title: sentence("daily.title", { game: title }),
    className: "daily",
    body: [
      radios(sentence("common.game"), titles, game, choose),
      calendar({ rules: game, wins: everyWin, started, play }, shown.signal),
      html("p", { class: "note" }, summary),
      figures({
        [sentence("daily.streak")]: sentence("daily.days", { count: streak }),
        [sentence("daily.days_won")]: wins.size,
      }),
      status,
    ],
    footer: [
      ...(win ? [shareButton(win, streak, status)] : []),
      exitButton(win ? sentence("daily.again") : label, () => play(today()), { primary: true }),
    ],
    onClose: () => shown.abort(),
  });
  onNewDay(() => show(game, games), shown.signal);
  return dialog;
}

/** The win that earns the most stars. @param {Result[]} wins */
function bestOf(wins) {
  return wins.sort((a, b) => Number(a.assisted) - Number(b.assisted) || a.moves - b.moves).at(0);
}
