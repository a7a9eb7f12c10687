/** The review: how many choices were right, then each choice in turn, and the move that lost. */

import { gradeChoices } from "../../app/grading.js";
import { review as askForReview } from "../../engine/api.js";
import { positionOf } from "../../game/choices.js";
import { DEAL, partsOf, play } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { saveMistake } from "../../storage/puzzles.js";
import { markAssisted } from "../../storage/results.js";
import { amendConduct, loadGame, saveOf } from "../../storage/saves.js";
import { announce } from "../../ui/messages.js";
import { aboutMove, cardsOfMove, knownLine } from "../shared/known-line.js";
import { paragraph } from "../shared/remarks.js";
import { isOnLine, stepOf } from "./choice-step.js";
import { Preview } from "./preview.js";
import { retry } from "./retry.js";
import { lossOf, openingOf, verdictOf } from "./review-steps.js";
import { showLoss } from "./show-me.js";
import { excuseFor } from "./solver.js";
import { Stepper } from "./stepper.js";
import { explainUnknown } from "./unknown-cards.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Review } from "../../engine/api.js" */
/** @import { Choice } from "../../game/choices.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Save } from "../../storage/saves.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Step } from "./review-steps.js" */

/** @typedef {Parts<"session" | "controller" | "games" | "screens">} ReviewParts */

/** The opening comes before the first of the steps. */
const OPENING = -1;

/** @param {ReviewParts} parts @param {Save} [save] A past game, in place of the one on the table. */
export function open(parts, save) {
  const { session } = parts;
  const game = save && save.id !== session.game.id ? loadGame(save) : session.game;
  if (!game) return;
  const line = knownLine(game);
  if (line) new ReviewPanel(parts, game, line).begin();
  else explainUnknown(parts, game);
}

class ReviewPanel {
  #parts;
  #game;
  #line;
  #preview;
  #stepper;
  #note = paragraph("", "note");
  /** What the solver found. A won game needs none. @type {Review | null} */
  #review = null;
  /** The steps after the opening. "loss" is the move that lost, which may have been no choice. @type {(Choice | "loss")[]} */
  #steps = [];
  /** @type {Choice | "loss" | null} */
  #current = null;
  /** Each step aborts the one before, so that a late answer never lands on a later one. */
  #asking = new AbortController();

  /** @param {ReviewParts} parts @param {Game} game @param {Line} line */
  constructor(parts, game, line) {
    const { session, controller, screens } = parts;
    this.#parts = parts;
    this.#game = game;
    this.#line = line;
    const onLeave = () => game === session.game && game.isWon && screens.show("win");
    this.#preview = new Preview(controller, sentence("review.name"), onLeave);
    this.#preview.panel.setClass("review");
    this.#preview.panel.body.append(this.#note);
    this.#preview.show(game.position);
    this.#stepper = new Stepper(this.#preview.panel, (by) => this.#step(by));
  }

  async begin() {
    const [preview, game] = [this.#preview, this.#game];
    const { signal } = preview;
    preview.tell(sentence("review.going_through"));
    try {
      await gradeChoices(game, { signal });
      this.#steps = game.conduct.choices.filter(positionOf);
      if (this.#steps.length > 0 || game.isWon) this.#show(null);
      if (!game.isWon) await this.#findTheLoss(signal);
      announce(sentence("review.complete"));
    } catch (error) {
      this.#excuse(error, signal, () => this.begin());
    }
  }

  /** @param {unknown} error @param {AbortSignal} signal @param {() => void} run */
  #excuse(error, signal, run) {
    const excuse = excuseFor(error, signal);
    if (excuse) this.#preview.tell(excuse, [{ label: sentence("review.ask_again"), run }]);
  }

  /** @param {AbortSignal} signal */
  async #findTheLoss(signal) {
    const [line, steps] = [this.#line, this.#steps];
    const review = await askForReview(line.positions[0], line.moves, {
      parts: ["finding"],
      signal,
    });
    const { losing_move: index, finding } = review;
    this.#review = review;
    this.#markAssisted();
    const loss = lossOf(review, line);
    if (loss && finding) saveMistake({ ...loss, kind: finding.kind });
    if (index !== null || finding?.kind === "never_winnable") {
      const at = steps.findIndex(
        (step) => step !== "loss" && step.index >= (index ?? 0) && isOnLine(step, line),
      );
      const next = steps[at];
      // A right choice that lost keeps its own step, so that the ticks add up to the tally.
      const isLoss = next !== "loss" && next?.index === index && next.grade === "mistake";
      if (isLoss && this.#current === next) this.#current = "loss";
      steps.splice(at < 0 ? steps.length : at, Number(isLoss), "loss");
    }
    // A player who has stepped on is reading, so only the marks change.
    if (this.#current) this.#drawMarks();
    else this.#show(null);
  }

  /** The hidden cards of a game that can be taken up again have been used. */
  #markAssisted() {
    const { session } = this.#parts;
    const { id, deal, conduct } = this.#game;
    if (deal.position === session.game.deal.position) session.markAssisted();
    markAssisted(deal.position);
    conduct.coached = true;
    amendConduct(id, (stored) => Object.assign(stored, { coached: true }));
  }

  get #at() {
    return this.#current ? this.#steps.indexOf(this.#current) : OPENING;
  }

  get #hasChoices() {
    return this.#game.conduct.choices.length > 0;
  }

  /** @param {number} by */
  #step(by) {
    const to = this.#at + by;
    if (this.#hasChoices && to >= OPENING && to < this.#steps.length)
      this.#show(this.#steps[to] ?? null);
  }

  #drawMarks() {
    const loss = this.#review?.finding?.kind === "mistake" ? "mistake" : "bad_luck";
    const grades = this.#steps.map((step) => (step === "loss" ? loss : step.grade));
    if (this.#hasChoices) this.#stepper.draw(grades, this.#at);
  }

  /** @param {Choice | "loss" | null} which Null is the opening. */
  async #show(which) {
    const [game, line, review] = [this.#game, this.#line, this.#review];
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#current = which;
    this.#drawMarks();
    this.#note.textContent = review && !which ? sentence("review.no_record") : "";
    if (review && (which === "loss" || !this.#hasChoices))
      return this.#draw(verdictOf(review, line), this.#actionsOnLoss(review));
    if (!which || which === "loss")
      return this.#draw(openingOf(game, line, review), this.#onwards());
    try {
      /** @type {Review["verdicts"]} */
      const verdicts = game.isWon ? line.positions.map(() => "winnable") : (review?.verdicts ?? []);
      const step = await stepOf(which, line, verdicts, review && lossOf(review, line), signal);
      const canRetry = verdicts[which.index] === "winnable" && isOnLine(which, line);
      const again = canRetry && step.tone === "bad" ? [this.#tryAgain(which.index)] : [];
      const better = step.better ? [this.#betterMove(step, step.better, again)] : [];
      this.#draw(step, [this.#wayOut(), ...better, ...again]);
    } catch (error) {
      this.#excuse(error, signal, () => this.#show(which));
    }
  }

  /** @param {Step} step @param {Action[]} actions */
  #draw({ title, tone, text, position, move, cards = [], betterCards, isAfterMove }, actions) {
    const preview = this.#preview;
    if (preview.signal.aborted) return;
    if (title !== preview.panel.heading.textContent) announce(title);
    preview.title(title, tone);
    if (move && isAfterMove) {
      preview.show(play(position, move));
      preview.lightUp([...cardsOfMove(position, move), ...cards]);
    } else {
      preview.show(position);
      // The card that moves is lit too, so that it can be read in a long column.
      preview.lightUp(move && move !== DEAL ? [partsOf(move).card, ...cards] : cards, betterCards);
      preview.pointOut(move ?? null, tone || "bad");
    }
    // While steps remain, the way out should not look like the thing to press.
    const isEarly = actions.length === 1 && this.#hasChoices && this.#at < this.#steps.length - 1;
    const wanted = actions.find(({ primary }) => primary) ?? (isEarly ? null : actions.at(-1));
    preview.tell(
      text,
      actions.map((action) => ({ ...action, primary: action === wanted })),
    );
  }

  /** @returns {Action} */
  #wayOut() {
    const { session, controller, games } = this.#parts;
    const run = () => controller.stopWatching();
    if (this.#game !== session.game) return { label: sentence("common.done"), run };
    const isOpen = this.#review && this.#review.verdicts.at(-1) !== "unwinnable";
    if (isOpen) return { label: sentence("review.play_on"), run };
    return { label: sentence("frame.new_game"), run: () => games.newGame() };
  }

  /** Until the solver has answered, nobody knows whether the game goes on. @returns {Action[]} */
  #onwards() {
    if (!this.#game.isWon && !this.#review) return [];
    const toLoss = { label: sentence("review.see_why"), run: () => this.#show("loss") };
    return this.#steps.includes("loss") ? [this.#wayOut(), toLoss] : [this.#wayOut()];
  }

  /** @param {Review} review @returns {Action[]} */
  #actionsOnLoss(review) {
    const index = review.verdicts.lastIndexOf("winnable");
    if (index < 0 || review.verdicts.at(-1) !== "unwinnable") return [this.#wayOut()];
    const [wayOut, again] = [this.#wayOut(), this.#tryAgain(index)];
    const loss = lossOf(review, this.#line);
    if (!loss) return [wayOut, again];
    const run = () => {
      this.#note.textContent = "";
      showLoss(this.#preview, loss, (next) => [wayOut, next, again]);
    };
    // After bad luck, the words send the player to Show me.
    const primary = loss.badLuck !== undefined;
    return [wayOut, { label: sentence("common.show_me"), run, primary }, again];
  }

  /** @param {Step} step @param {Move} move @param {Action[]} again @returns {Action} */
  #betterMove({ title, position }, move, again) {
    const run = () => {
      const text = aboutMove("review.better", position, move);
      this.#draw({ title, tone: "bad", text, position }, [this.#wayOut(), ...again]);
      this.#preview.pointOut(move, "good");
    };
    return { label: sentence("review.better_move"), run };
  }

  /** @param {number} index A winnable position of the line. @returns {Action} */
  #tryAgain(index) {
    const { session, games } = this.#parts;
    const game = this.#game;
    const run = () => {
      if (game.isWon) games.practise(game, index);
      else if (game !== session.game) games.resume(saveOf(game));
      if (!game.isWon) session.undo(session.game.played - index);
      retry(this.#parts, this.#line, index, this.#review);
    };
    return { label: sentence("coach.try_again"), run, primary: true };
  }
}
