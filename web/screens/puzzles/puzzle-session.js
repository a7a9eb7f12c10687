/** Solving puzzles one after another. They are previews, so no game or record is touched. */

import { readPosition } from "../../game/notation.js";
import { play } from "../../game/rules.js";
import { inWords, sentence } from "../../locales/sentences.js";
import { isResting, markFailed, markSolved } from "../../storage/puzzles.js";
import { html } from "../../ui/elements.js";
import { aboutLoss } from "../coach/cause-words.js";
import { Preview } from "../coach/preview.js";
import { playStory, showLoss } from "../coach/show-me.js";
import { excuseFor } from "../coach/solver.js";
import { aboutMove } from "../shared/known-line.js";
import { answerTo, betterMoveOf, causeOf, onlyWaits, verdictOn } from "./judging.js";
import { aboutTheTrap } from "./theme-words.js";

/** @import { TableController } from "../../app/table-controller.js" */
/** @import { Verdict } from "../../engine/api.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */
/** @import { Puzzle } from "./collection.js" */
/** @import { NextPuzzle } from "./picking.js" */

/** `game` is the one that the player asked for, and `end` follows the last puzzle. @typedef {{game: string, next: NextPuzzle, end: Action}} Series */

export class PuzzleSession {
  #preview;
  #series;
  #tag = html("span", { class: "tag" });
  /** The last of them is on the table. @type {Puzzle[]} */
  #seen = [];
  /** A puzzle counts as solved only at the first try, and unaided. */
  #isFirstTry = true;
  /** Each step aborts the one before, so that a late answer from the engine never lands on a later one. */
  #step = new AbortController();

  /** @param {TableController} controller @param {Series} series */
  constructor(controller, series) {
    this.#series = series;
    this.#preview = new Preview(controller, sentence("puzzle.name"));
    this.#preview.panel.heading.after(this.#tag);
    this.#preview.signal.addEventListener("abort", () => this.#step.abort());
  }

  get #puzzle() {
    return this.#seen[this.#seen.length - 1];
  }

  get #position() {
    return readPosition(this.#puzzle.position);
  }

  /** @param {Puzzle} puzzle */
  begin(puzzle) {
    this.#seen.push(puzzle);
    this.#isFirstTry = !isResting(puzzle.position);
    this.#tag.textContent = puzzle.level ? sentence(`level.${puzzle.level}`) : "";
    this.#preview.panel.setClass("deals", false);
    this.#ask();
  }

  /** @param {string} [text] In place of the question. */
  #ask(text) {
    this.#step.abort();
    const position = this.#position;
    const { theme } = this.#puzzle;
    const ask = sentence(`theme.${theme}_ask`);
    const question = position.rules.anyCardFills ? [sentence("puzzle.is_wasp"), ask] : [ask];
    if (!position.rules.anyCardFills && this.#series.game === "wasp") {
      question.unshift(sentence("puzzle.is_scorpion"));
    }
    this.#preview.title(sentence(`theme.${theme}`));
    this.#preview.pose(position, (move) => this.#run((signal) => this.#judge(move, signal)));
    this.#preview.tell(text ?? question.join(" "), [
      {
        label: sentence("puzzle.give_away"),
        run: () => this.#run((signal) => this.#giveAway(signal)),
      },
      this.#onwards(sentence("puzzle.skip")),
    ]);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} step */
  async #run(step) {
    this.#step.abort();
    this.#step = new AbortController();
    const { signal } = this.#step;
    try {
      await step(signal);
    } catch (error) {
      const excuse = excuseFor(error, signal);
      if (excuse)
        this.#preview.tell(excuse, [this.#tryAgain(), this.#onwards(sentence("puzzle.skip"))]);
    }
  }

  /** @param {Move} move @param {AbortSignal} signal */
  async #judge(move, signal) {
    const [puzzle, position] = [this.#puzzle, this.#position];
    this.#preview.show(play(position, move), { cause: "move", move });
    const verdict = await verdictOn(puzzle, position, move, signal);
    if (move === (await betterMoveOf(puzzle, position, signal))) return this.#praise(verdict);
    if (verdict === "unknown") return this.#ask(sentence("puzzle.undecided"));
    if (verdict === "unwinnable") return this.#explain(move, signal);
    const waits = onlyWaits(position, move) && move !== (await answerTo(puzzle, position, signal));
    return waits ? this.#ask(sentence("puzzle.waits")) : this.#praise(verdict);
  }

  /** @param {Verdict} verdict */
  #praise(verdict) {
    if (this.#isFirstTry) markSolved(this.#puzzle.position);
    const text = [
      sentence(verdict === "winnable" ? "puzzle.keeps" : "puzzle.better"),
      this.#isFirstTry ? aboutTheTrap(this.#puzzle, this.#position) : sentence("puzzle.comes_back"),
    ];
    this.#preview.title(sentence("puzzle.right"), "good");
    this.#preview.tell(text.join(" "), this.#afterwards().slice(this.#isFirstTry ? 0 : 1));
  }

  /** @param {Move} move @param {AbortSignal} signal */
  async #explain(move, signal) {
    const [preview, position, again] = [this.#preview, this.#position, this.#tryAgain()];
    this.#isFirstTry = false;
    markFailed(this.#puzzle.position);
    preview.title(sentence("puzzle.wrong"), "bad");
    const played = aboutMove("loss.played", position, move);
    preview.tell(played, [again]);
    const cause = await causeOf(position, move, signal);
    const winning = await answerTo(this.#puzzle, position, signal);
    signal.throwIfAborted();
    // Another way may win only as the hidden cards happen to lie.
    const winningPrefix = cause?.way[0] === winning ? cause.way : winning ? [winning] : [];
    const loss = { position, move, cause, winningPrefix };
    const showMe = () => showLoss(preview, loss, (next) => [again, next]);
    // A cause that lies some moves ahead is not true of the table, so it waits for Show me.
    const isOnShow = cause?.lead.length === 0;
    if (isOnShow) preview.lightUp(cause.cards);
    preview.tell(isOnShow ? inWords(...cause.why) : `${played} ${sentence("retry.wrong")}`, [
      again,
      { label: sentence("common.show_me"), run: showMe },
    ]);
  }

  /** @param {AbortSignal} signal */
  async #showTrap(signal) {
    const [preview, position, { tempting }] = [this.#preview, this.#position, this.#puzzle];
    const cause = await causeOf(position, tempting, signal);
    signal.throwIfAborted();
    preview.title(sentence("puzzle.trap"));
    const loss = { position, move: tempting, cause, winningPrefix: [] };
    await playStory(preview, aboutLoss(loss), this.#afterwards());
  }

  /** @param {AbortSignal} signal */
  async #giveAway(signal) {
    const [puzzle, position] = [this.#puzzle, this.#position];
    const better = await betterMoveOf(puzzle, position, signal);
    const answer = better ?? (await answerTo(puzzle, position, signal));
    if (!answer) return this.#ask(sentence("puzzle.no_answer"));
    this.#isFirstTry = false;
    markFailed(this.#puzzle.position);
    this.#ask(`${aboutMove("puzzle.answer", position, answer)} ${aboutTheTrap(puzzle, position)}`);
    this.#preview.pointOut(answer, "good");
  }

  #afterwards() {
    return [
      {
        label: sentence("common.show_me"),
        run: () => this.#run((signal) => this.#showTrap(signal)),
      },
      { ...this.#onwards(sentence("puzzle.next")), primary: true },
    ];
  }

  #tryAgain() {
    return { label: sentence("coach.try_again"), run: () => this.#ask(), primary: true };
  }

  /** @param {string} label */
  #onwards(label) {
    const next = this.#series.next(this.#seen);
    return next ? { label, run: () => this.begin(next) } : this.#series.end;
  }
}
