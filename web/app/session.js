/** The game on the table: every change to it is saved, then announced. It draws nothing. */

import { addHelp, noteMove, settle } from "../game/choices.js";
import { Clock } from "../game/clock.js";
import { practiceOf } from "../game/game.js";
import {
  giveUp,
  learnFromOtherTries,
  resultOf,
  saveProgress,
  statusOf,
  withdrawLoss,
} from "../storage/lifecycle.js";
import { findResult, isAssisted, markAssisted } from "../storage/results.js";
import { pruneSavedGames } from "../storage/saved-games.js";
import { findSave, loadGame, saveInPlace } from "../storage/saves.js";
import { PAGE } from "../ui/site.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Conduct } from "../game/choices.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Names } from "../game/names.js" */
/** @import { Result } from "../game/records.js" */
/** @import { Move, Position } from "../game/rules.js" */
/** @import { Save } from "../storage/saves.js" */

/** @typedef {{cause: "new" | "resume" | "move" | "undo" | "redo" | "jump", move?: Move}} Change */
/**
 * @typedef {object} OpenOptions Without either, no record changes.
 * @property {boolean} [givingUp] The game that leaves the table counts as a loss.
 * @property {boolean} [resuming] The player asked for this very game, which withdraws its loss.
 */
/** Each of these stops the clock. @typedef {"hidden" | "paused" | "dialog" | "watching"} Hold */

/**
 * Fires "assisted" when the deal is marked so, and "won-elsewhere" when the game turns out to have
 * been won in a way that this table cannot show.
 */
export class Session extends EventTarget {
  /** The pause is not among these, since it is saved with the game. @type {Set<Hold>} */
  #holds = new Set();
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
  }

  /** Returns the function that stops listening. @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The figures of the win on the table, if it is one. @returns {(Result & {practice: boolean}) | null} */
  get win() {
    const { game } = this;
    if (!game.isWon) return null;
    return { order: 0, ...(findResult(game.id) ?? resultOf(game)), practice: game.practice };
  }

  /** Whether New game or Restart would now add a loss. */
  get isAtStake() {
    return statusOf(this.game) === "open";
  }

  /** A win keeps the mark that it had, whatever is looked at afterwards. */
  get isAssisted() {
    return this.win?.assisted ?? isAssisted(this.game.deal.position);
  }

  /**
   * The coach has used the hidden cards. The deal's mark is permanent: a win on it will count, but
   * set no record. The stars of a later try do not suffer.
   * @param {Position[]} [shown] The positions in which the coach has shown a move.
   */
  markAssisted(shown = []) {
    markAssisted(this.game.deal.position);
    this.#noteHelp(shown, (conduct) => {
      conduct.coached = true;
    });
    this.dispatchEvent(new Event("assisted"));
  }

  /**
   * A hint or a warning costs stars, and nothing in the records.
   * @param {Position[]} shown The positions in which a move was pointed out. @param {number} [count]
   */
  markHinted(shown, count = 1) {
    this.#noteHelp(shown, (conduct) => {
      conduct.hints += count;
    });
  }

  /** @param {Position[]} shown @param {(conduct: Conduct) => void} note */
  #noteHelp(shown, note) {
    this.catchUp();
    const { conduct, isWon } = this.game;
    if (isWon) return;
    note(conduct);
    for (const position of shown) settle(conduct, position);
    saveInPlace(this.game, PAGE);
  }

  /** Whether the clock runs. It stands in a game that another tab has given up. */
  get isRunning() {
    const { paused, isTouched, isWon } = this.game;
    const isStopped = this.#holds.size > 0 || paused || !isTouched || isWon;
    return !isStopped && statusOf(this.game) !== "lost";
  }

  /** @param {Hold} hold */
  isHeld(hold) {
    return hold === "paused" ? this.game.paused : this.#holds.has(hold);
  }

  /** @param {Hold} hold @param {boolean} held */
  hold(hold, held) {
    if (held === this.isHeld(hold)) return;
    this.catchUp();
    if (hold === "paused") this.game.paused = held;
    else if (held) this.#holds.add(hold);
    else this.#holds.delete(hold);
    this.#runClock();
    if (hold === "paused") saveInPlace(this.game, PAGE);
    else if (held) this.saveTime();
  }

  saveTime() {
    this.catchUp();
    if (["open", "practice"].includes(statusOf(this.game)) && !this.game.isWon) {
      saveInPlace(this.game, PAGE);
    }
  }

  /**
   * Put another game on the table, and this one aside.
   * @param {Game} game @param {OpenOptions} [options]
   */
  open(game, { givingUp = false, resuming = false } = {}) {
    const old = this.game;
    if (old !== game) {
      old.clock.run(false);
      const save = findSave(old.id);
      // Another tab may have played on a moment ago, and its moves must not be written over.
      if (save) this.#follow(save);
      if (this.isAtStake) saveInPlace(this.game, PAGE);
      if (givingUp && !this.game.isWon) giveUp(this.game);
      game.paused = false;
    }
    this.game = game;
    learnFromOtherTries(game);
    /** @type {Change} */
    const change = { cause: game.isTouched ? "resume" : "new" };
    // A win whose result could not be stored at the time is counted now.
    if (resuming || (game.isWon && this.isAtStake)) this.#commit(change);
    else this.#show(change);
    pruneSavedGames(game.id);
  }

  /** @param {Move} move @param {Card[]} named */
  play(move, named) {
    const { conduct, played, position } = this.game;
    this.game.play(move, named);
    noteMove(conduct, played, position, move);
    this.#commit({ cause: "move", move });
  }

  /** Each move undone costs one, and one Redo brings them all back. */
  undo(count = 1) {
    const undone = this.game.undo(count);
    if (undone > 1) this.#commit({ cause: "jump" });
    if (undone === 1) this.#commit({ cause: "undo", move: this.game.moveAt(this.game.played) });
  }

  redo() {
    const redone = this.game.redo();
    if (redone > 1) this.#commit({ cause: "jump" });
    if (redone === 1) this.#commit({ cause: "redo", move: this.game.moveAt(this.game.played - 1) });
  }

  /** Play the moves that win, all at once. @param {Move[]} moves */
  finish(moves) {
    for (const move of moves) this.game.play(move);
    this.game.paused = false;
    this.#commit({ cause: "jump" });
  }

  /** Name or correct unknown cards. @param {Names} names */
  rename(names) {
    this.game.rename(names);
    this.game.clock.tick();
    // Naming a card is no move, though a correction can take moves back or complete a win.
    if (this.game.isWon) this.#commit({ cause: "jump" });
    else this.#show({ cause: "jump" });
  }

  /** Correct a card of a layout. It stays the same game in the records. @param {Card} one @param {Card} other */
  swapCards(one, other) {
    const { isAssisted } = this;
    this.game.swapCards(one, other);
    if (isAssisted) markAssisted(this.game.deal.position);
    this.rename(this.game.names);
  }

  /** Follow what another tab, or an import, has done to this game. */
  catchUp() {
    const before = this.game;
    const { paused } = before;
    if (before.isWon) return;
    const save = findSave(before.id);
    if (save) this.#follow(save);
    const isOver = !this.game.isWon && statusOf(this.game) === "won";
    if (isOver) this.game = practiceOf(this.game, this.game.played);
    this.#runClock();
    if (this.game !== before || this.game.paused !== paused) this.#announce({ cause: "jump" });
    if (isOver) this.dispatchEvent(new Event("won-elsewhere"));
  }

  /** Returns how many given-up games made way. */
  followImport() {
    this.catchUp();
    return pruneSavedGames(this.game.id);
  }

  /** @param {Save} save */
  #follow(save) {
    if (save.moves >= this.game.moves && differs(save, this.game)) {
      this.game = loadGame(save) ?? this.game;
    }
    if (save.conduct) addHelp(this.game.conduct, save.conduct);
    this.game.paused = save.paused;
    if (save.milliseconds > this.game.clock.milliseconds) {
      this.game.clock = new Clock(save.milliseconds);
    }
  }

  #runClock() {
    this.game.clock.run(this.isRunning);
  }

  /**
   * The player has moved or pressed Resume. Saving comes first, so that a win counts even if the
   * tab closes at once.
   * @param {Change} change
   */
  #commit(change) {
    withdrawLoss(this.game);
    this.#runClock();
    saveProgress(this.game, PAGE);
    this.#announce(change);
  }

  /** A change that leaves the records, and the order of the saved games, as they are. @param {Change} change */
  #show(change) {
    this.#runClock();
    saveInPlace(this.game, PAGE);
    this.#announce(change);
  }

  /** @param {Change} change */
  #announce(change) {
    for (const listener of [...this.#listeners]) listener(change);
  }
}

/** @param {Save} save @param {Game} game */
function differs(save, game) {
  return (
    save.moves !== game.moves ||
    save.deal.position !== game.deal.position ||
    save.steps.length - save.undone !== game.played ||
    String(save.steps) !== String(game.steps) ||
    String(save.deal.names) !== String(game.deal.names)
  );
}
