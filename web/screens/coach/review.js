/** The review at a glance: the move that lost, why, and Try again. The rest is one step further. */

import { sentence } from "../../locales/sentences.js";
import { saveMistake } from "../../storage/puzzles.js";
import { announce } from "../../ui/messages.js";
import { endOf, knownLine } from "../shared/known-line.js";
import { openMoveByMove } from "./move-by-move.js";
import { Preview } from "./preview.js";
import { retry } from "./retry.js";
import { reviewJobFor } from "./review-job.js";
import { showLoss } from "./show-me.js";
import { lossOf, summaryOf, summaryOfWin } from "./summary.js";
import { explainUnknown } from "./unknown-cards.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Review } from "../../engine/api.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Loss } from "./show-me.js" */

/** @typedef {Parts<"session" | "settings" | "controller" | "games" | "screens">} ReviewParts */

/** @param {ReviewParts} parts @param {{warned?: boolean}} [options] Whether the player knows what it costs. */
export function openReview(parts, { warned = false } = {}) {
  const { session } = parts;
  const line = knownLine(session.game);
  if (!line) return explainUnknown(parts);
  const summary = new ReviewSummary(parts, line);
  if (warned || session.isAssisted || session.game.isWon) summary.begin();
  else summary.warn();
}

class ReviewSummary {
  #parts;
  #line;
  #preview;
  #job;
  #title = "";
  /** Whether the table shows what the review found, so that later parts leave it alone. */
  #illustrated = false;
  /** Once Show me has begun, later parts of the review must not replace its message. */
  #showing = false;

  /** @param {ReviewParts} parts @param {Line} line */
  constructor(parts, line) {
    const { session, controller, screens } = parts;
    this.#parts = parts;
    this.#line = line;
    this.#job = reviewJobFor(parts, line);
    this.#preview = new Preview(
      controller,
      sentence("review.name"),
      () => session.game.isWon && screens.show("win"),
    );
    this.#preview.panel.setClass("review");
    this.#preview.show(session.game.isWon ? line.positions[0] : endOf(line));
  }

  warn() {
    this.#preview.title(sentence("review.where"));
    this.#preview.tell(sentence("review.will_look"), [
      { label: sentence("review.find_out"), run: () => this.begin(), primary: true },
      { label: sentence("review.not_now"), run: () => this.#parts.controller.stopWatching() },
    ]);
  }

  begin() {
    this.#job.follow(() => this.#draw(), this.#preview.signal);
  }

  #draw() {
    const { review, trouble, isComplete } = this.#job;
    const { game } = this.#parts.session;
    const summary = game.isWon
      ? summaryOfWin(review, this.#line, game.moves)
      : review && summaryOf(review, this.#line);
    this.#preview.panel.body.setAttribute("aria-busy", String(!summary && !trouble));
    if (trouble && (!summary || game.isWon)) {
      const again = {
        label: sentence("review.ask_again"),
        run: () => this.#job.ask(),
        primary: true,
      };
      return this.#preview.tell(trouble, [again, this.#details()]);
    }
    if (!summary) return this.#preview.tell(sentence("review.going_through"));
    if (summary.title !== this.#title) announce(summary.title);
    this.#title = summary.title;
    this.#preview.title(summary.title, summary.tone);
    // A winner has seen every card, so only the shortest win would be news.
    if (review && !game.isWon) this.#parts.session.markAssisted();
    if (review) this.#saveAsPuzzle(review);
    if (review && !this.#illustrated) this.#illustrate(review);
    if (!this.#showing) this.#preview.tell(summary.text, review ? this.#actions(review) : []);
    if (isComplete) announce(sentence("review.complete"));
  }

  /** @param {Review} review */
  #saveAsPuzzle(review) {
    const loss = lossOf(review, this.#line);
    if (!loss || !review.finding) return;
    saveMistake({ position: loss.position, move: loss.move, kind: review.finding.kind });
  }

  /** @param {Review} review */
  async #illustrate(review) {
    const preview = this.#preview;
    const loss = lossOf(review, this.#line);
    const { cause, hardest, ready } = review;
    const { positions, moves } = this.#line;
    this.#illustrated = !this.#parts.session.game.isWon || ready.includes("hardest");
    if (loss) {
      if (await preview.play(loss.position, [loss.move], "bad"))
        preview.lightUp(cause?.cards ?? []);
    } else if (cause) {
      preview.show(positions[0]);
      preview.lightUp(cause.cards);
    } else if (hardest) {
      preview.show(positions[hardest.move]);
      preview.pointOut(moves[hardest.move], "good");
    }
  }

  /** @param {Review} review @returns {Action[]} */
  #actions(review) {
    const { session, controller, games } = this.#parts;
    const loss = lossOf(review, this.#line);
    const details = this.#line.moves.length > 0 ? [this.#details()] : [];
    const newGame = {
      label: sentence("frame.new_game"),
      run: () => games.newGame(),
      primary: true,
    };
    const playOn = {
      label: sentence("review.play_on"),
      run: () => controller.stopWatching(),
      primary: true,
    };
    if (session.game.isWon) return [newGame, ...details];
    if (review.verdicts.at(-1) !== "unwinnable") return [playOn, ...details];
    if (!review.verdicts.includes("winnable")) return [newGame, ...details];
    const showMe = loss
      ? [{ label: sentence("common.show_me"), run: () => this.#showMe(loss, review) }]
      : [];
    return [this.#tryAgain(review), ...details, ...showMe];
  }

  /** @param {Review} review @returns {Action} */
  #tryAgain(review) {
    const index = review.verdicts.lastIndexOf("winnable");
    const run = () => retry(this.#parts, this.#line, index, this.#job.review ?? review);
    return { label: sentence("coach.try_again"), run, primary: true };
  }

  /** @returns {Action} */
  #details() {
    const run = () => openMoveByMove(this.#parts, this.#job, () => this.#reopen());
    return { label: sentence("review.all_moves"), run };
  }

  /** @param {Loss} loss @param {Review} review */
  #showMe(loss, review) {
    this.#showing = true;
    showLoss(this.#preview, loss, [this.#tryAgain(review), this.#details()]);
  }

  #reopen() {
    openReview(this.#parts, { warned: true });
  }
}
