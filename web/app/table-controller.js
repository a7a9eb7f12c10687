/** Shows the session's game on the table, to be played, watched or paused. */

import { unnamedColumn, unseenCards } from "../game/names.js";
import { refusalOf } from "../game/refusals.js";
import { play, viewOf } from "../game/rules.js";
import { Table } from "../table/table.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/rules.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Change } from "./session.js" */

/** Null if the player takes the move back. @typedef {(question: {column: number, candidates: Card[]}) => Promise<Card | null>} AskCard */

/** Fires "change" when the mode or the game changes. */
export class TableController extends EventTarget {
  #session;
  #askCard;
  /** @type {(() => void) | null} */
  #onWatchEnd = null;
  /** @type {((move: Move) => void) | null} */
  #onPreviewMove = null;

  /** @param {Parts<"session" | "settings">} parts @param {AskCard} askCard */
  constructor({ session, settings }, askCard) {
    super();
    this.#session = session;
    this.#askCard = askCard;
    this.table = new Table(settings.current, (move) =>
      this.#onPreviewMove ? this.#onPreviewMove(move) : this.play(move),
    );
    settings.addEventListener("change", () => this.table.configure(settings.current));
    session.onChange((change) => this.#draw(change));
  }

  /** @returns {"play" | "watch" | "paused"} */
  get mode() {
    if (this.#session.isHeld("paused")) return "paused";
    return this.#session.isHeld("watching") ? "watch" : "play";
  }

  /**
   * Play a legal move. If it turns over unknown cards, the player names them first.
   * @param {Move} move
   */
  async play(move) {
    const { position } = this.#session.game;
    /** @type {Card[]} */
    const named = [];
    for (;;) {
      const column = unnamedColumn(play(position, move, named));
      if (column < 0) break;
      const candidates = unseenCards(position).filter((card) => !named.includes(card));
      this.table.setMode("watch");
      const card = await this.#askCard({ column, candidates });
      this.table.setMode(this.mode);
      if (position !== this.#session.game.position) return;
      if (!card) return this.#draw({ cause: "jump" });
      named.push(card);
    }
    this.#session.play(move, named);
  }

  togglePause() {
    this.stopWatching();
    this.#session.hold("paused", this.mode === "play" && !this.#session.game.isWon);
    this.#showMode();
  }

  /**
   * Start a preview: the table shows other positions, read-only and with the clock stopped.
   * @param {() => void} onEnd Called on `stopWatching`, the next `watch`, or a change of the game.
   */
  watch(onEnd) {
    this.#endWatch();
    this.#onWatchEnd = onEnd;
    this.#session.hold("paused", false);
    this.#session.hold("watching", true);
    this.#showMode();
  }

  /** During a preview, let the player move its cards, or with null, only look. @param {((move: Move) => void) | null} onMove */
  allowPreviewMoves(onMove) {
    this.#onPreviewMove = onMove;
    this.#showMode();
  }

  stopWatching() {
    if (this.#onWatchEnd) this.#draw({ cause: "jump" });
  }

  #endWatch() {
    const onEnd = this.#onWatchEnd;
    this.#onWatchEnd = null;
    this.#onPreviewMove = null;
    this.#session.hold("watching", false);
    onEnd?.();
  }

  /** @param {Change} change */
  #draw(change) {
    this.#endWatch();
    this.#showMode();
    const { position, legalMoves } = this.#session.game;
    /** @param {string} attempt */
    const whyNot = (attempt) => refusalOf(position, attempt);
    this.table.show({ view: viewOf(position), moves: legalMoves, whyNot, ...change });
  }

  #showMode() {
    this.table.setMode(this.#onPreviewMove ? "preview" : this.mode);
    this.dispatchEvent(new Event("change"));
  }
}
