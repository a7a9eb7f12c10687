/** The win: its figures, the records that it beat, and where to go next. */

import { writeTime } from "../../game/clock.js";
import { today } from "../../game/dates.js";
import { scoreOf } from "../../game/game.js";
import { bestsOf, canSetRecords, dailyStreak, dailyWins, recordsOf } from "../../game/records.js";
import { sentence } from "../../locales/sentences.js";
import { listCounted, listResults } from "../../storage/results.js";
import { otherGame } from "../../storage/saved-games.js";
import { exitButton, openDialog } from "../../ui/dialog.js";
import { figures, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { comparisonWithFriend } from "./comparison.js";
import { shareButton } from "./share.js";
import { starsPanel } from "./stars.js";
import { whatIsNext } from "./what-is-next.js";
import { choicesLine } from "./win-choices.js";
import "./win.css";

/** @import { Games } from "../../app/games.js" */
/** @import { Parts } from "../../app/parts.js" */
/** @import { Result } from "../../game/records.js" */

/** @param {Parts<"session" | "controller" | "games" | "screens" | "settings">} parts */
export function open(parts) {
  const { session, controller, games, screens } = parts;
  const results = listResults();
  const { win } = session;
  if (!win) return;
  const { link, moves, milliseconds } = win;
  const counted = listCounted();
  const earlier = counted.filter(({ order }) => order < win.order);
  const { played, won, streak } = recordsOf(counted, link.rules);
  const days = dailyStreak(dailyWins(results, link.rules), today());
  const hasDailyStreak = link.daily && days > 0;
  const tally = hasDailyStreak
    ? sentence("win.daily_streak", { count: days })
    : sentence(streak > 1 ? "win.tally_streak" : "win.tally", { won, played, streak });
  const comparison = comparisonWithFriend({ session, screens });
  const ownFigures = figures({
    [sentence("frame.score")]: scoreOf(moves, 4),
    [sentence("frame.moves")]: moves,
    [sentence("frame.time")]: writeTime(milliseconds),
  });
  const hasStars = win.hints !== undefined && !win.practice;
  const review = () => screens.show("review");
  const praise = [choicesLine(session.game, review), ...(hasStars ? [starsPanel(win)] : [])];
  const status = statusLine();
  const next = exitButton(sentence("frame.new_game"), () => games.newGame(), { primary: true });

  const fitting = new ResizeObserver(() => controller.table.celebrateBeside(dialog));
  const dialog = openDialog({
    title: sentence("win.title"),
    className: "win",
    body: [
      html("div", {}, ...(comparison ? [comparison] : praise)),
      html(
        "div",
        {},
        ...(comparison ? praise : [ownFigures]),
        win.practice ? html("p", {}, sentence("win.practice")) : recordNews(win, earlier),
        html("p", {}, tally),
        ...(link.daily ? otherGameButton(games) : []),
        status,
      ),
    ],
    footer: [
      ...whatIsNext(parts, win),
      exitButton(sentence("win.review"), review),
      ...(win.practice ? [] : [shareButton(win, days, status)]),
      next,
    ],
    onClose() {
      fitting.disconnect();
      controller.table.celebrateBeside(null);
    },
  });
  fitting.observe(dialog);
  fitting.observe(document.body);
  // The focus skips the figures, so a screen reader is given them as the description.
  dialog.setAttribute("aria-describedby", "dialog-body");
  next.focus();
}

/** @param {Result} win @param {Result[]} earlier */
function recordNews(win, earlier) {
  if (!canSetRecords(win)) {
    const text = win.assisted ? sentence("win.assisted") : sentence("win.own_layout");
    return html("p", {}, text);
  }
  const bests = bestsOf(earlier.filter(({ link }) => link.rules === win.link.rules));
  const news = [];
  if (!bests) news.push(sentence("win.first_records"));
  if (bests && win.moves < bests.moves) {
    news.push(
      sentence("win.best_score", { score: bests.score }),
      sentence("win.fewest_moves", { moves: bests.moves }),
    );
  }
  // A time that reads the same as the record is no news.
  if (bests && Math.floor(win.milliseconds / 1000) < Math.floor(bests.milliseconds / 1000)) {
    news.push(sentence("win.fastest", { time: writeTime(bests.milliseconds) }));
  }
  if (bests && news.length === 0) {
    const time = writeTime(bests.milliseconds);
    return html("p", {}, sentence("win.no_record", { score: bests.score, time }));
  }
  return html("ul", { class: "records-beaten" }, ...news.map((line) => html("li", {}, line)));
}

/** A button that leads back to the ordinary game that the daily put aside. @param {Games} games */
function otherGameButton(games) {
  const save = otherGame();
  return save ? [exitButton(sentence("win.other_game"), () => games.resume(save))] : [];
}
