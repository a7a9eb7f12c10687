/** What is on show: a view laid out on the board, with its motion and its marks. */

import { homeOf, nextLowerOf } from "../../game/cards.js";
import { cardAndPassengers, columnsJustAfter } from "../../game/changes.js";
import { DEAL, partsOf } from "../../game/rules.js";
import { html } from "../../ui/elements.js";
import { motionAllowed, pace } from "./appearance.js";
import { Board } from "./board.js";
import { Celebration } from "./celebration.js";
import { COLUMN_INDEXES } from "./geometry.js";
import { ghostOf, timeInGlide } from "./ghost.js";
import { arrange, spaceKey } from "./layout.js";
import { Marks, STOCK } from "./marks.js";
import { LIFT_MS, Motion } from "./motion.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Move, View } from "../../game/rules.js" */
/** @import { Changes } from "../../game/changes.js" */
/** @import { Point } from "../../ui/boxes.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Piles } from "./piles.js" */

/**
 * @typedef {object} Lighting
 * @property {(Node | null)[]} [labels] For each lit piece, what to lay on it.
 * @property {string[]} [better] Those of the lit pieces that belong to a better move, not to a fault.
 */

export class Scene {
  /** @type {View} */
  view = {
    rules: "",
    columns: COLUMN_INDEXES.map(() => ({ hidden: 0, cards: [] })),
    stock: 0,
    lifted: [],
  };
  /** The column that is spread out over the table. @type {number | null} */
  opened = null;
  /** @type {Move | null} */
  hint = null;
  /** The cards that a drag has taken from their spots. @type {Map<Card, Point>} */
  #carried = new Map();
  /** @type {HTMLElement | null} */
  #ghost = null;
  #liftEnds = 0;
  /** @type {string[]} */
  #lit = [];
  /** @type {HTMLElement[]} */
  #labels = [];

  /** @param {HTMLElement} root @param {Piles} piles @param {Geometry} geometry */
  constructor(root, piles, geometry) {
    this.board = new Board(root, piles, geometry);
    this.motion = new Motion(this.board);
    this.marks = new Marks(this.board);
    this.celebration = new Celebration(this.board);
    this.layout = arrange(this.board.geometry, this.view.columns);
  }

  /** @param {View} view @param {Changes} changes */
  show(view, changes) {
    const before = this.view;
    const seen = this.#putDown();
    this.view = view;
    this.opened = null;
    this.hint = null;
    this.#markLit([], {});
    this.celebration.end();
    if (!changes.played) this.motion.endLifts();
    this.#draw();
    // The first cards of a visit are not animated, since the page is still busy loading.
    if (!motionAllowed() || !before.rules || changes.cause === "resume") return;
    if (changes.cause === "new") return this.motion.dealOut(this.layout);
    this.motion.glide(seen, this.layout);
    this.motion.enter(seen, this.layout, changes, before.lifted);
    for (const suit of changes.lifted) {
      const gathered = arrange(this.board.geometry, columnsJustAfter(before, changes.played));
      this.motion.lift(suit, seen, gathered);
      this.#liftEnds = performance.now() + LIFT_MS * pace();
    }
  }

  /** Cards jump to their new places; glides and a drag go on. @param {Geometry} geometry */
  resize(geometry) {
    if (geometry.width !== this.board.geometry.width) this.motion.endLifts();
    this.board.resize(geometry);
    if (this.view.rules) this.#draw();
    for (const [card, point] of this.#carried) this.#moveTo(this.spotOf(card), point);
    this.celebration.resize();
  }

  /** Spread a column out, or with null, fold it back. @param {number | null} column */
  open(column) {
    if (column === this.opened) return;
    this.opened = column;
    if (column !== null) this.board.raise(column);
    this.slideIntoPlace();
  }

  /** Let every card slide to where it belongs. */
  slideIntoPlace() {
    const seen = this.#putDown();
    this.#draw();
    if (motionAllowed()) this.motion.glide(seen, this.layout);
  }

  /** Take cards off the table, to be moved with `carry`. @param {Card[]} cards */
  pickUp(cards) {
    this.#putDown();
    for (const glide of this.#ghost?.getAnimations({ subtree: true }) ?? []) glide.finish();
    if (this.opened !== null) {
      this.opened = null;
      this.#draw();
    }
    for (const card of cards) this.#carried.set(card, this.spotOf(card));
    const { column } = this.spotOf(cards[0]);
    this.marks.set("uncovered", [this.view.columns[column].cards.at(-cards.length - 1)]);
    this.board.raise(column);
  }

  /** Put the first carried card at a point, and its passengers below it. @param {Point} point */
  carry({ x, y }) {
    const spots = [...this.#carried.keys()].map((card) => this.spotOf(card));
    for (const spot of spots) {
      const point = { x, y: y + spot.y - spots[0].y };
      this.#carried.set(spot.key, point);
      this.#moveTo(spot, point);
    }
  }

  /** Light both ends of a move, and show its ghost. @param {Move | null} move */
  showHint(move) {
    if (!move && !this.hint) return;
    this.hint = move;
    this.#draw(motionAllowed() ? 0 : null);
  }

  /** @param {number | null} glideTime */
  #markHint(glideTime) {
    const move = this.hint;
    if (move) this.board.root.dataset.hint = move;
    else delete this.board.root.dataset.hint;
    const parts = move && move !== DEAL ? partsOf(move) : null;
    const moving = parts ? cardAndPassengers(this.view, parts.card) : [];
    const target = parts && this.endOf(parts.to);
    if (move) this.marks.set("moved", []);
    this.marks.set("hinted", move === DEAL ? [STOCK] : [moving[0], target]);
    this.marks.set("hint-passenger", this.opened === null ? moving.slice(1) : []);
    this.marks.set("hint-target", [target]);
    this.#ghost?.remove();
    this.#ghost = move && this.opened === null ? ghostOf(this, move, glideTime) : null;
    if (this.#ghost) this.board.overlay.append(this.#ghost);
  }

  /** Lit pieces get room to be read, however long their columns are. @param {string[]} keys @param {Lighting} lighting */
  lightUp(keys, lighting) {
    if (keys.length + this.#lit.length === 0) return;
    // A second kind of mark would look as if the words spoke of those cards too.
    if (keys.length > 0) this.marks.set("moved", []);
    this.#markLit(keys, lighting);
    this.slideIntoPlace();
  }

  /** @param {string[]} keys @param {Lighting} lighting */
  #markLit(keys, { labels = [], better = [] }) {
    this.#lit = keys;
    this.marks.set("lit", keys);
    this.marks.set("better", better);
    for (const label of this.#labels.splice(0)) label.remove();
    for (const [index, content] of labels.entries()) {
      if (!content) continue;
      const label = html("span", { class: "piece-label" }, content);
      this.#labels.push(label);
      this.board.pieces.get(keys[index])?.append(label);
    }
  }

  /** Mark a card's home and the card that goes on it. @param {Card | null} card */
  showNeighbours(card) {
    this.marks.set("home", [card && homeOf(card)]);
    this.marks.set("next-lower", [card && nextLowerOf(card)]);
  }

  /** How many milliseconds remain until the last finished run has landed. */
  get untilLanded() {
    return Math.max(0, this.#liftEnds - performance.now());
  }

  /** The piece that a card would be put on: a column's last card, or its space. @param {number} column */
  endOf(column) {
    return this.view.columns[column].cards.at(-1) ?? spaceKey(column);
  }

  /** @param {string} key A piece that is on the table. */
  spotOf(key) {
    const spot = this.layout.spots.get(key);
    if (!spot) throw new Error(`${key} is not on the table.`);
    return spot;
  }

  /** This goes by where pieces come to rest, so that one in flight never takes another's tap. @param {Point} point */
  spotAt({ x, y }) {
    const { gap } = this.board.geometry;
    return [...this.layout.spots.values()].findLast(
      (spot) =>
        (this.opened ?? spot.column) === spot.column &&
        Math.abs(x - spot.x - spot.width / 2) <= (spot.width + gap) / 2 &&
        y >= spot.y &&
        y < spot.y + spot.height,
    );
  }

  /** The column at a point, down to the foot of the table; or -1. @param {Point} point */
  columnAt({ x, y }) {
    const { columns, gap } = this.board.geometry;
    return columns.findIndex(
      (box) => y >= box.y && Math.abs(x - box.x - box.width / 2) <= (box.width + gap) / 2,
    );
  }

  /** A ghost that is gliding goes on from where it is, towards its new place. @param {number | null} [glideTime] */
  #draw(glideTime = this.hint && this.#ghost ? timeInGlide(this.#ghost) : null) {
    const { hint, opened } = this;
    const landing = hint && hint !== DEAL ? partsOf(hint).to : null;
    this.layout = arrange(this.board.geometry, this.view.columns, {
      opened,
      lit: this.#lit,
      landing,
    });
    this.board.draw(this.view, this.layout, opened);
    this.#markHint(glideTime);
  }

  /** End every glide and drag, and say where each piece was seen last. */
  #putDown() {
    const seen = this.motion.freeze(this.layout);
    for (const [card, point] of this.#carried) {
      const spot = this.spotOf(card);
      seen.set(card, point);
      this.#moveTo(spot, spot);
    }
    this.#carried.clear();
    this.marks.set("uncovered", []);
    return seen;
  }

  /** @param {Spot} spot @param {Point} point */
  #moveTo({ key, column }, point) {
    this.board.pieces
      .get(key)
      ?.style.setProperty("transform", this.board.transformTo(column, point));
  }
}
