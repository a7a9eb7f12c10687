/** The review's second step: the whole game on a timeline, under its chart. */

import { inWords, percent, sentence } from "../../locales/sentences.js";
import { button } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { announce } from "../../ui/messages.js";
import { withCards } from "../../ui/small-cards.js";
import { aboutMove } from "../shared/known-line.js";
import { paragraph } from "../shared/remarks.js";
import { chancesOf, drawChart, drawLegend } from "./chart.js";
import { openPanel } from "./panel.js";
import { showShortestWin } from "./playback.js";
import { retry } from "./retry.js";
import { aboutPar } from "./summary.js";
import { Timeline } from "./timeline.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Review } from "../../engine/api.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { ReviewJob } from "./review-job.js" */

/** @param {Parts<"session" | "controller" | "games">} parts @param {ReviewJob} job @param {() => void} onLeave */
export function openMoveByMove(parts, job, onLeave) {
  const details = new MoveByMove(parts, job, onLeave);
  job.follow(() => details.draw(), details.panel.signal);
}

class MoveByMove {
  #parts;
  #job;
  #onLeave;
  #timeline;
  #chart;
  /** @type {Review | null} */
  #drawn = null;
  #progress = html("div", { class: "progress", role: "status" });
  #actions = html("div", { class: "actions" });
  #story = html("p", { class: "story" });
  #par = html("div", { class: "par" });
  #tryAgain = button("", () => this.#retry(), { primary: true });

  /** @param {Parts<"session" | "controller" | "games">} parts @param {ReviewJob} job @param {() => void} onLeave */
  constructor(parts, job, onLeave) {
    const { line, review } = job;
    this.#parts = parts;
    this.#job = job;
    this.#onLeave = onLeave;
    this.panel = openPanel(parts.controller, sentence("review.all_moves"), onLeave);
    this.panel.setClass("review");
    this.panel.setClass("move-by-move");
    const about = html("details", {}, html("summary", {}, sentence("review.about_chart")));
    about.append(drawLegend(), paragraph(sentence("review.about_chances"), "note"));
    this.panel.body.append(this.#actions, this.#story, this.#par, this.#progress, about);

    this.#timeline = new Timeline(parts.controller.table, this.panel, line);
    this.#chart = drawChart(null, line.moves.length);
    this.#timeline.track.prepend(this.#chart);
    this.#timeline.comment = (index) => this.#comment(index);
    this.#timeline.addEventListener("step", () => this.#follow());
    this.#timeline.begin(review?.losing_move ?? (parts.session.game.isWon ? 0 : line.moves.length));
    this.panel.heading.focus();
  }

  /** Each part is drawn once, so that a later one takes no button from under a finger. */
  draw() {
    const { review, line } = this.#job;
    const old = this.#drawn;
    this.#showProgress();
    if (!review || review === old) return;
    this.#drawn = review;
    if (!this.#parts.session.game.isWon) this.#parts.session.markAssisted();
    const chart = drawChart(review, line.moves.length);
    this.#chart.replaceWith(chart);
    this.#chart = chart;
    this.#timeline.list.annotate((index) => noteOnMove(review, index));
    this.#timeline.describe();
    if (!old && review.verdicts.includes("winnable")) this.#actions.append(this.#tryAgain);
    if (review.finding && !old?.finding) this.#showFinding(review.finding, review.losing_move);
    if (review.par && !old?.par) this.#showPar(review.par);
    this.#follow();
  }

  #showProgress() {
    const { isComplete, trouble } = this.#job;
    const askAgain = () => {
      this.panel.heading.focus();
      this.#job.ask();
    };
    const working = [
      html("progress", { "aria-label": sentence("review.name") }),
      paragraph(sentence("review.working")),
    ];
    const failed = [paragraph(trouble, "trouble"), button(sentence("review.ask_again"), askAgain)];
    this.#progress.replaceChildren(...(isComplete ? [] : trouble ? failed : working));
    if (trouble) this.#progress.scrollIntoView({ block: "nearest" });
  }

  /** @param {NonNullable<Review["finding"]>} finding @param {number | null} losing */
  #showFinding({ why, better_move: better }, losing) {
    const about = losing === null ? [] : [sentence("review.move_lost", { number: losing + 1 })];
    this.#story.replaceChildren(withCards([...about, inWords(why)].join(" ")));
    if (!better || losing === null) return;
    this.#actions.append(
      button(sentence("review.better_move"), () => this.#showBetter(better, losing)),
    );
  }

  /** @param {Move} move @param {number} index */
  #showBetter(move, index) {
    const wins = move === this.#drawn?.finding?.winning_move;
    const text = [
      aboutMove("review.better", this.#job.line.positions[index], move),
      wins ? sentence("review.better_wins") : sentence("review.better_loses"),
    ].join(" ");
    this.#timeline.goTo(index);
    this.#parts.controller.table.pointOut(move);
    this.panel.colourHint("good");
    this.#story.replaceChildren(withCards(text));
    this.#story.scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /** @param {NonNullable<Review["par"]>} par */
  #showPar(par) {
    const reopen = () => openMoveByMove(this.#parts, this.#job, this.#onLeave);
    const watch = button(sentence("review.watch"), () =>
      showShortestWin(this.#parts, this.#job, reopen),
    );
    const cost = this.#parts.session.game.isWon ? [sentence("review.cost_of_watching")] : [];
    this.#par.replaceChildren(paragraph([aboutPar(par), ...cost].join(" ")), watch);
  }

  /** Keep Try again and the colour of the hint in step with the timeline. */
  #follow() {
    const { index } = this.#timeline;
    const from = this.#retryIndex();
    this.#tryAgain.textContent =
      from === index
        ? sentence("review.retry_here")
        : sentence("review.retry_from", { number: from + 1 });
    this.panel.colourHint(index === this.#drawn?.losing_move ? "bad" : "");
  }

  /** The position on show, unless it is past saving or already won. */
  #retryIndex() {
    const { index, line } = this.#timeline;
    const lastWinnable = this.#drawn?.verdicts.lastIndexOf("winnable") ?? 0;
    const last = line.moves.length - Number(this.#parts.session.game.isWon);
    return Math.min(index, lastWinnable, last);
  }

  #retry() {
    if (this.#drawn) retry(this.#parts, this.#job.line, this.#retryIndex(), this.#drawn);
  }

  /** @param {number} index */
  #comment(index) {
    const review = this.#drawn;
    const isOver = this.#parts.session.game.isWon && index === this.#job.line.moves.length;
    if (!review || isOver) return "";
    if (index === review.losing_move) return sentence("review.this_move_lost");
    const chance = chanceAt(review, index);
    return chance
      ? sentence("review.winnable_with", { chance })
      : sentence(`review.${review.verdicts[index]}`);
  }
}

/** The chance that a move leaves. @param {Review} review @param {number} index */
function noteOnMove(review, index) {
  if (index === review.losing_move) return { note: sentence("review.losing_move"), tone: "bad" };
  return { note: chanceAt(review, index + 1), tone: review.verdicts[index] };
}

/** A chance is shown only while the game can be won. It is never 0%, since a sample can miss a rare win or a rare loss. @param {Review} review @param {number} index */
function chanceAt(review, index) {
  const chance = chancesOf(review)?.[index];
  if (chance === undefined || review.verdicts[index] !== "winnable") return "";
  if (chance < 0.01) return `<${percent(0.01)}`;
  return chance > 0.99 && chance < 1 ? `>${percent(0.99)}` : percent(chance);
}
