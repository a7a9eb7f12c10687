/** One try at one deal: its history, move counter, score and clock. */

import { sentence } from "../locales/sentences.js";
import { UNKNOWN } from "./cards.js";
import { newConduct } from "./choices.js";
import { Clock } from "./clock.js";
import { GameError, quoted } from "./errors.js";
import { linkToPosition } from "./links.js";
import {
  areUnseen,
  isUnknownAt,
  turnedOver,
  unknownPlaces,
  unnamedColumn,
  withNames,
} from "./names.js";
import { readPosition } from "./notation.js";
import { countRuns, isLegal, isWon, legalMoves, play } from "./rules.js";

/** @import { Card } from "./cards.js" */
/** @import { Conduct } from "./choices.js" */
/** @import { Link } from "./links.js" */
/** @import { Names } from "./names.js" */
/** @import { Move, Position } from "./rules.js" */

export const DIFFICULTIES = ["easy", "medium", "hard"];

/**
 * @typedef {object} Deal
 * @property {Link} link
 * @property {string} position The start, in notation.
 * @property {string | null} difficulty Its level, if it is known.
 * @property {boolean} [winnable] Whether a win was found and replayed. False claims nothing.
 * @property {Names} [names] What the player has said that its unknown cards are.
 */

/**
 * A move, then each unknown card that it turned over as the player named it: "7H-3" or "7H-3=9S".
 * @typedef {string} Step
 */

/** @param {number} moves @param {number} runs */
export function scoreOf(moves, runs) {
  return 500 - moves + 100 * runs;
}

/**
 * @typedef {object} State
 * @property {string} [id]
 * @property {Step[]} [steps]
 * @property {number} [undone]
 * @property {number} [moves]
 * @property {number} [milliseconds]
 * @property {boolean} [paused]
 * @property {boolean} [practice]
 * @property {Conduct | null} [conduct]
 */

/** @param {Position} position @param {Step} step */
function take(position, step) {
  if (isWon(position)) throw new GameError(sentence("error.after_win", { move: quoted(step) }));
  const [move, ...named] = step.split("=");
  const next = play(position, move, named);
  if (!areUnseen(position, named) || unnamedColumn(next) >= 0) {
    throw new GameError(sentence("error.unnamed", { move: quoted(step) }));
  }
  return next;
}

function newId() {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("");
}

export class Game {
  /** The line played, then the steps that Redo would play. @type {Step[]} */
  steps;
  /** How many of the steps stand. */
  played;
  /** The start, then the position after each step. @type {Position[]} */
  #positions;
  /** After several moves are undone at once, one Redo brings them all back. */
  #redoCount = 1;
  /** The start as it was entered, before any card was named. */
  layout;
  /** Where its unknown cards lie. */
  places;

  /** Throws a GameError unless every step replays. @param {Deal} deal @param {State} [state] */
  constructor(deal, { id = newId(), steps = [], undone = 0, moves, ...state } = {}) {
    this.id = id;
    this.deal = deal;
    this.steps = steps;
    this.played = steps.length - undone;
    /** The move counter: undo and redo count too, and it never goes down. */
    this.moves = moves ?? steps.length;
    this.clock = new Clock(state.milliseconds);
    this.paused = state.paused ?? false;
    /** Whether this game goes over one that is already won. Practice has no result. */
    this.practice = state.practice ?? false;
    this.conduct = state.conduct ?? newConduct();
    this.layout = readPosition(deal.position);
    this.places = unknownPlaces(this.layout);
    this.#positions = [this.layout];
    for (const step of steps) {
      this.#positions.push(take(this.#positions[this.#positions.length - 1], step));
    }
    this.#learnNames(0);
  }

  /** Whether it was entered with unknown cards, named since or not. */
  get hasUnknownCards() {
    return this.places.length > 0;
  }

  /** @returns {Names} */
  get names() {
    return this.deal.names ?? this.places.map(() => UNKNOWN);
  }

  /**
   * Name or correct unknown cards. The line is kept as far as it can be played with them.
   * @param {Names} names
   */
  rename(names) {
    const known = names.filter((card) => card !== UNKNOWN);
    if (names.length !== this.places.length || !areUnseen(this.layout, known)) {
      throw new GameError(sentence("error.names_misfit"));
    }
    const moves = this.steps.map((_, index) => this.moveAt(index));
    let position = withNames(this.layout, names);
    if (this.hasUnknownCards) this.deal = { ...this.deal, names };
    this.steps = [];
    this.#positions = [position];
    for (const move of moves) {
      const next = !isWon(position) && isLegal(position, move) && play(position, move);
      if (!next || unnamedColumn(next) >= 0) break;
      const turned = turnedOver(this.places, position, next).map((index) => names[index]);
      this.steps.push([move, ...turned].join("="));
      this.#positions.push(next);
      position = next;
    }
    this.played = Math.min(this.played, this.steps.length);
    this.#redoCount = 1;
  }

  /**
   * Correct a layout: each of the two cards takes the other's place, if that one was entered. A move
   * goes on meaning the card in its place, and the line is kept as far as it can be played.
   * @param {Card} one @param {Card} other
   */
  swapCards(one, other) {
    const either = new RegExp(`${one}|${other}`, "g");
    const swap = (/** @type {string} */ text) =>
      text.replace(either, (card) => (card === one ? other : one));
    const link = linkToPosition(swap(this.deal.position));
    const [position = "", names] = [link.position, this.names.map(swap)];
    this.deal = { link, position, difficulty: null };
    this.layout = readPosition(position);
    this.steps = this.steps.map(swap);
    // The choices were made among cards that had been entered wrongly.
    this.conduct.choices = [];
    this.rename(names);
  }

  /** How many of the moves played `rename` would take back. @param {Names} names */
  movesLostTo(names) {
    const trial = new Game(this.deal, { steps: this.steps.slice(0, this.played) });
    trial.rename(names);
    return this.played - trial.played;
  }

  /** A name in a step holds for the whole deal. @param {number} first The first step to look at. */
  #learnNames(first) {
    if (!this.hasUnknownCards) return;
    const names = [...this.names];
    for (let index = first; index < this.steps.length; index++) {
      const [before, after] = this.#positions.slice(index, index + 2);
      const [, ...named] = this.steps[index].split("=");
      const asked = turnedOver(this.places, before, after).filter((place) =>
        isUnknownAt(before, this.places[place]),
      );
      for (const [order, place] of asked.entries()) names[place] = named[order];
    }
    this.rename(names);
  }

  get position() {
    return this.#positions[this.played];
  }

  /** The start and every position since, up to the one on the table. */
  get positions() {
    return this.#positions.slice(0, this.played + 1);
  }

  /** The moves that lead from the start to the table. @returns {Move[]} */
  get line() {
    return this.steps.slice(0, this.played).map((_, index) => this.moveAt(index));
  }

  /** @param {number} index @returns {Move} */
  moveAt(index) {
    return this.steps[index].split("=")[0];
  }

  get isWon() {
    return isWon(this.position);
  }

  /** A won game has no legal move, though runs that stay could still change columns. */
  get legalMoves() {
    return this.isWon ? [] : legalMoves(this.position);
  }

  get isTouched() {
    return this.moves > 0;
  }

  get score() {
    return scoreOf(this.moves, countRuns(this.position));
  }

  get canUndo() {
    return this.played > 0 && !this.isWon;
  }

  get canRedo() {
    return this.played < this.steps.length;
  }

  /** @param {Move} move @param {Card[]} [named] */
  play(move, named = []) {
    const step = [move, ...named].join("=");
    const next = take(this.position, step);
    this.steps.splice(this.played, Infinity, step);
    this.#positions.splice(this.played + 1, Infinity, next);
    this.#go(1);
    this.#learnNames(this.played - 1);
  }

  /** Returns how many moves were taken back. */
  undo(count = 1) {
    const undone = this.canUndo ? Math.min(count, this.played) : 0;
    if (undone > 0) {
      this.#go(-undone);
      this.#redoCount = undone;
    }
    return undone;
  }

  /** Returns how many moves were played again. */
  redo() {
    const redone = this.canRedo ? this.#redoCount : 0;
    this.#go(redone);
    return redone;
  }

  /** @param {number} steps */
  #go(steps) {
    this.played += steps;
    this.moves += Math.abs(steps);
    this.#redoCount = 1;
  }
}

/** A game to go over again, with its first moves already made. @param {Game} game @param {number} played */
export function practiceOf({ deal, steps }, played) {
  return new Game(deal, { steps: steps.slice(0, played), practice: true });
}
