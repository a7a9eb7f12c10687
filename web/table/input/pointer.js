/** Taps and drags, by mouse, touch or pen alike. */

import { cardAndPassengers, columnOf } from "../../game/changes.js";
import { FOUNDATION } from "../../game/refusals.js";
import { moveOf } from "../../game/rules.js";
import { distance, distanceToBox } from "../../ui/boxes.js";
import { dismissToast } from "../../ui/messages.js";
import { isRepeat, TAP_SLIDE_PX } from "../../ui/repeats.js";
import { motionAllowed } from "../draw/appearance.js";
import { COLUMN_INDEXES } from "../draw/geometry.js";

/** @import { Spot } from "../draw/layout.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Point } from "../../ui/boxes.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {boolean} byFinger
 * @property {boolean} repeats Whether it is the second half of a double tap.
 * @property {Point} start
 * @property {Spot | undefined} spot
 * @property {Card | null} wasHeld The card that was selected before the press.
 * @property {number} strayed The furthest it has been from the start.
 * @property {boolean} carrying
 */

/** Cards follow the pointer almost at once, so that they never jump to catch up. */
const CARRY_FROM_PX = { mouse: 3, finger: 8 };
/** The card finder waits this long for a finger, so that it does not flash with every tap. */
const FINDER_AFTER_MS = 250;
/** The share of a card's width that must lie over a legal target for it to land there. */
const ENOUGH_OVERLAP = 0.2;
/** A strip lower than this is easily missed... */
const THIN_STRIP_PX = 36;
/** ...so it reaches this far beyond its edges, though never to the middle of its neighbour. */
const REACH = { pixels: 10, share: 0.4 };

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  /** The table's corner in the window. Read before a drag, since reading it can force a layout. */
  #corner = { x: 0, y: 0 };

  /** @param {Selection} selection */
  constructor(selection) {
    this.selection = selection;
    this.scene = selection.scene;
    const { root, piles, openers } = this.scene.board;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (pointerId === this.#press?.id) this.cancel();
    });
    root.addEventListener("touchend", preventGhostClick, { passive: false });
    root.addEventListener("pointerleave", () => selection.find(null));
    root.addEventListener("click", (event) => this.#clickWithoutPointer(event));
    root.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    addEventListener("pointerdown", (event) => event.isPrimary || this.#secondFinger(), true);
    addEventListener("pointercancel", () => this.cancel());
    addEventListener("blur", () => this.cancel());
    visualViewport?.addEventListener("resize", () =>
      root.classList.toggle("zoomed", Number(visualViewport?.scale) > 1),
    );
    for (const foundation of piles.foundations) {
      foundation.addEventListener("click", () => selection.refuse(FOUNDATION));
    }
    for (const [column, opener] of openers.entries()) {
      opener.addEventListener("click", () => {
        dismissToast();
        this.scene.open(this.scene.opened === null ? column : null);
      });
    }
  }

  /** Forget the press, and send any cards it carries back. */
  cancel() {
    const press = this.#press;
    this.#endPress();
    if (!press?.carrying) return;
    this.scene.board.root.classList.remove("dragging");
    this.selection.hold(null);
    this.scene.slideIntoPlace();
  }

  #endPress() {
    this.#press = null;
    this.scene.marks.set("pressed", []);
  }

  /** Two fingers mean to zoom, unless the first is well into a drag. */
  #secondFinger() {
    if (this.#press && this.#press.strayed <= TAP_SLIDE_PX) this.cancel();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary || isOnButton(event) || this.#press) return;
    // The table prevents a press's usual effects, one of which gives a frame the keys.
    window.focus();
    const { root } = this.scene.board;
    this.#corner = root.getBoundingClientRect();
    const start = this.#pointOf(event);
    /** @type {Press} */
    const press = {
      id: event.pointerId,
      byFinger: event.pointerType === "touch",
      repeats: isRepeat(),
      start,
      spot: this.#intendedSpot(start),
      wasHeld: this.selection.held,
      strayed: 0,
      carrying: false,
    };
    this.#press = press;
    if (event.isTrusted) root.setPointerCapture(event.pointerId);
    const card = cardAt(press.spot);
    if (card && this.selection.isEnabled && this.selection.canMove(card) && motionAllowed()) {
      this.scene.marks.set("pressed", cardAndPassengers(this.scene.view, card));
    }
    const find = () => this.#press === press && this.selection.find(card);
    if (press.byFinger) setTimeout(find, FINDER_AFTER_MS);
    else find();
  }

  /** The piece at a point, or else the only card that can move just beside it. @param {Point} point */
  #intendedSpot(point) {
    const { selection, scene } = this;
    const spot = scene.spotAt(point);
    if (selection.held || scene.opened !== null || (spot && selection.canMove(spot.key)))
      return spot;
    const reach = Math.min(
      REACH.pixels,
      spot?.kind === "card" ? spot.height * REACH.share : Infinity,
    );
    const near = selection.movable
      .map((card) => scene.spotOf(card))
      .filter((each) => distanceToBox(point, each) <= reach);
    return near.length === 1 && near[0].height < THIN_STRIP_PX ? near[0] : spot;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press) return this.#hover(event);
    if (event.pointerId !== press.id) return;
    const point = this.#pointOf(event);
    press.strayed = Math.max(press.strayed, distance(point, press.start));
    const usual = CARRY_FROM_PX[press.byFinger ? "finger" : "mouse"];
    // Carrying folds an opened column, which a sliding tap must not do.
    const threshold = this.scene.opened === null ? usual : TAP_SLIDE_PX;
    const card = cardAt(press.spot);
    if (!card || !this.selection.isEnabled || press.strayed <= threshold) return;
    if (!press.carrying) this.#startCarrying(press, card);
    const corner = carriedTo(press, point);
    this.scene.carry(corner);
    const column = this.#landing(card, corner);
    const lands = this.selection.targetsOf(card).includes(column);
    this.scene.marks.set("aimed", lands ? [this.scene.endOf(column)] : []);
  }

  /** @param {PointerEvent} event */
  #hover({ target, pointerType }) {
    const piece = target instanceof Element ? target.closest("[data-card]") : null;
    if (pointerType !== "touch") this.selection.find(piece?.getAttribute("data-card") ?? null);
  }

  /** @param {Press} press @param {Card} card */
  #startCarrying(press, card) {
    press.carrying = true;
    this.scene.pickUp(cardAndPassengers(this.scene.view, card));
    this.scene.board.root.classList.add("dragging");
    this.selection.hold(card);
  }

  /** However long it rested, a press that stayed near its start is a tap. @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    this.#move(event);
    this.#endPress();
    const { view, board } = this.scene;
    board.root.classList.remove("dragging");
    if (press.carrying && press.strayed > TAP_SLIDE_PX) this.#drop(press, this.#pointOf(event));
    else {
      if (press.carrying) this.selection.hold(press.wasHeld);
      if (!press.repeats) this.#tap(press.spot, this.scene.columnAt(press.start));
    }
    if (press.carrying && this.scene.view === view) this.scene.slideIntoPlace();
  }

  /** @param {Press} press @param {Point} point */
  #drop(press, point) {
    const card = cardAt(press.spot) ?? "";
    const column = this.#landing(card, carriedTo(press, point));
    if (column < 0 || column === columnOf(this.scene.view, card)) this.selection.hold(null);
    else this.selection.play(moveOf(card, column));
  }

  /** The column that a card is dropped on, legal targets before nearer ones; or -1. @param {Card} card @param {Point} corner */
  #landing(card, { x, y }) {
    const { columns, cardWidth, cardHeight, height } = this.scene.board.geometry;
    if (y < -cardHeight || y > height) return -1;
    /** @param {number} column */
    const overlap = (column) => 1 - Math.abs(columns[column].x - x) / cardWidth;
    const under = COLUMN_INDEXES.filter((column) => overlap(column) >= ENOUGH_OVERLAP);
    under.sort((a, b) => overlap(b) - overlap(a));
    const targets = this.selection.targetsOf(card);
    return under.find((column) => targets.includes(column)) ?? under.at(0) ?? -1;
  }

  /** @param {Spot | undefined} spot @param {number} column Or -1, beside the columns. */
  #tap(spot, column) {
    const { selection, scene } = this;
    if (spot) return selection.tap(spot);
    if (scene.opened !== null) return scene.open(null);
    if (selection.held && column >= 0) return selection.choose(column, null);
    selection.letGo();
    dismissToast();
  }

  /** Screen readers and voice control click with no pointer. @param {MouseEvent} event */
  #clickWithoutPointer({ detail, target }) {
    if (detail !== 0 || !(target instanceof Node)) return;
    const [key] = [...this.scene.board.pieces].find(([, piece]) => piece.contains(target)) ?? [];
    if (key) this.selection.tap(this.scene.spotOf(key));
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    return { x: clientX - this.#corner.x, y: clientY - this.#corner.y };
  }
}

/** @param {Spot | undefined} spot */
function cardAt(spot) {
  return spot?.kind === "card" ? spot.key : null;
}

/** The corner of the pressed card, which keeps its place under the pointer. @param {Press} press @param {Point} point */
function carriedTo({ start, spot }, { x, y }) {
  return { x: (spot?.x ?? 0) + x - start.x, y: (spot?.y ?? 0) + y - start.y };
}

/** @param {Event} event */
function isOnButton({ target }) {
  return target instanceof Element && target.closest("button") !== null;
}

/** The click that follows a touch would land on any message that the tap has put there. @param {TouchEvent} event */
function preventGhostClick(event) {
  if (event.cancelable && !isOnButton(event)) event.preventDefault();
}
