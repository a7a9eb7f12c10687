/**
 * A slow phone needs several frames' time to redraw the table. So a tapped card answers first, in an
 * animation made ready while the finger was down, and the tap is played once that frame is painted.
 */

import { DEAL, partsOf } from "../game/rules.js";
import { cardAndPassengers, columnsJustAfter } from "./changes.js";
import { arrange } from "./layout.js";
import { EASING, GLIDE_MS, STOCK_STAGGER_MS, shake } from "./motion.js";
import { motionAllowed } from "./preferences.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/rules.js" */
/** @import { Point } from "./layout.js" */
/** @import { Scene } from "./scene.js" */

/** What a tap will do. @typedef {{move: Move} | {pickUp: Card} | {refuse: Card}} Outcome */

/** An animation's first frame shows no movement, so it is skipped. */
const FRAME_MS = 16;
/** After any of these the tap would be out of order, or lost with the page. */
const CANNOT_WAIT = ["pointerdown", "keydown", "visibilitychange", "pagehide"];
/** In card widths, as in style/marks.css. */
const HELD_OFFSET = { x: 0.08, y: 0.04 };
/** The least delay keeps it from jumping while it is paused. */
const JUMP = { easing: "step-start", delay: 1 };

export class HeadStart {
  /** @type {Animation[]} */
  #animations = [];
  /** @type {{play: () => void, since: number} | null} */
  #waiting = null;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    for (const type of CANNOT_WAIT) addEventListener(type, () => this.#catchUp(), true);
  }

  /** Nothing shows yet. @param {Outcome | null} outcome With null, stand down. */
  getReady(outcome) {
    if (this.#waiting) return;
    this.callOff();
    this.#animations = outcome ? this.#animate(outcome) : [];
    for (const animation of this.#animations) animation.pause();
  }

  /** Start what is ready and play the tap a frame later, or with nothing ready, at once. @param {() => void} play */
  lead(play) {
    this.#catchUp();
    if (this.#animations.length === 0) return play();
    const waiting = { play, since: Number(document.timeline.currentTime) - FRAME_MS };
    this.#waiting = waiting;
    for (const animation of this.#animations) animation.startTime = waiting.since;
    // A timer set in a frame's callback fires once that frame has been painted.
    requestAnimationFrame(() => setTimeout(() => this.#waiting === waiting && this.#catchUp()));
  }

  /** @param {HTMLElement} button @param {() => void} act @param {() => Move | null} foresee */
  onTap(button, act, foresee) {
    button.addEventListener("pointerdown", ({ pointerType }) => {
      const move = pointerType === "touch" && foresee();
      this.getReady(move ? { move } : null);
    });
    button.addEventListener("click", () => this.lead(act));
  }

  /** Forget the tap, since the table that it was meant for is gone. */
  callOff() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#waiting = null;
  }

  /** Play the waiting tap now. Its own animations take over in mid-flight. */
  #catchUp() {
    if (!this.#waiting) return;
    const { play, since } = this.#waiting;
    this.callOff();
    play();
    for (const animation of this.scene.board.root.getAnimations({ subtree: true })) {
      if (animation.pending) animation.startTime = since;
    }
  }

  /** @param {Outcome} outcome */
  #animate(outcome) {
    if ("move" in outcome) return outcome.move === DEAL ? this.#deal() : this.#move(outcome.move);
    if ("pickUp" in outcome) return this.#pickUp(outcome.pickUp);
    const piece = this.scene.board.pieces.get(outcome.refuse);
    return piece && motionAllowed() ? [shake(piece)] : [];
  }

  /** @param {Move} move */
  #move(move) {
    const { board, view } = this.scene;
    const { spots } = arrange(board.geometry, columnsJustAfter(view, move));
    return this.#send(partsOf(move).card, (card) => spots.get(card), glideOrJump());
  }

  /** @param {Card} first */
  #pickUp(first) {
    const { cardWidth } = this.scene.board.geometry;
    /** @param {Card} card */
    const drawnOut = (card) => {
      const { x, y } = this.scene.spotOf(card);
      return { x: x + HELD_OFFSET.x * cardWidth, y: y + HELD_OFFSET.y * cardWidth };
    };
    return this.#send(first, drawnOut, JUMP);
  }

  /** The cards leave face down, since the table has not been told what they are. */
  #deal() {
    const { board } = this.scene;
    const { stock, cardWidth, strip } = board.geometry;
    board.raise("stock");
    return [...board.piles.stock.children].reverse().map((back, column) => {
      const { x, y } = this.scene.spotOf(this.scene.endOf(column));
      const way = `translate(${x - stock.x}px, ${y + strip - stock.y}px)`;
      const timing = glideOrJump(column * STOCK_STAGGER_MS);
      return animateTo(back, `${way} scale(${cardWidth / stock.width})`, timing);
    });
  }

  /** @param {Card} first Its passengers go too. @param {(card: Card) => Point | undefined} endOf @param {EffectTiming} timing */
  #send(first, endOf, timing) {
    const { board, view } = this.scene;
    const { column } = this.scene.spotOf(first);
    board.raise(column);
    return cardAndPassengers(view, first).flatMap((card) => {
      const [piece, end] = [board.pieces.get(card), endOf(card)];
      return piece && end ? animateTo(piece, board.transformTo(column, end), timing) : [];
    });
  }
}

function glideOrJump(delay = 0) {
  return motionAllowed() ? { easing: EASING, delay } : JUMP;
}

/** @param {Element} element @param {string} transform @param {EffectTiming} timing */
function animateTo(element, transform, timing) {
  return element.animate({ transform }, { ...timing, duration: GLIDE_MS, fill: "forwards" });
}
