/**
 * Glides, flips and lifts. The board is always drawn in its final state first and these only play
 * over it, so no animation can hold up or lose a move.
 */

import { RANKS, SUITS, suitOf } from "../../game/cards.js";
import { html } from "../../ui/elements.js";
import { back, face } from "../../ui/faces.js";

/** @import { Suit } from "../../game/cards.js" */
/** @import { Board } from "./board.js" */
/** @import { Changes } from "../../game/changes.js" */
/** @import { Box, Point } from "../../ui/boxes.js" */
/** @import { Layout, Spot } from "./layout.js" */

const EASING = "cubic-bezier(0.2, 0.7, 0.25, 1)";
const GLIDE_MS = 240;
const STOCK_STAGGER_MS = 50;
const FLIP_MS = 260;
const FLIGHT_MS = 380;
const LIFT_STAGGER_MS = 35;
const DEAL_STAGGER_MS = 9;
/** A card that moves less than this jumps, since each glide costs the browser a layer. */
const NUDGE_PX = 8;

/** From the move that finishes a run until its King lands. */
export const LIFT_MS = GLIDE_MS + RANKS.length * LIFT_STAGGER_MS + FLIGHT_MS;

export class Motion {
  /** @type {Map<string, Animation>} */
  #glides = new Map();
  /** @type {Animation[]} */
  #lifts = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Stop the glides, and say where each piece was seen last. @param {Layout} layout */
  freeze({ spots }) {
    /** @type {Map<string, Point>} */
    const seen = new Map(spots);
    for (const [key, glide] of this.#glides) {
      const piece = this.board.pieces.get(key);
      const spot = spots.get(key);
      if (!piece || !spot || glide.playState !== "running") continue;
      const { e, f } = new DOMMatrix(getComputedStyle(piece).transform);
      const corner = this.board.geometry.columns[spot.column];
      seen.set(key, { x: corner.x + e, y: corner.y + f });
    }
    for (const glide of this.#glides.values()) glide.cancel();
    this.#glides.clear();
    return seen;
  }

  /** Cut short any lift, when what it shows is no longer true. */
  endLifts() {
    for (const animation of this.#lifts.splice(0)) animation.finish();
  }

  /** Slide every piece from where it was seen to where it now lies. @param {Map<string, Point>} seen @param {Layout} layout */
  glide(seen, { spots }) {
    const arriving = new Set();
    for (const spot of spots.values()) {
      const from = seen.get(spot.key);
      if (!from || Math.hypot(from.x - spot.x, from.y - spot.y) < NUDGE_PX) continue;
      this.#slide(spot, this.board.transformTo(spot.column, from));
      if (from.x !== spot.x) arriving.add(spot.column);
    }
    for (const column of arriving) this.board.raise(column);
  }

  /** A new game flies out of the stock, row by row. @param {Layout} layout */
  dealOut({ spots }) {
    const rows = [0, 0, 0, 0, 0, 0, 0];
    for (const spot of spots.values()) {
      const delay = (rows[spot.column]++ * rows.length + spot.column) * DEAL_STAGGER_MS;
      const start = this.#onPile(spot, this.board.geometry.stock);
      if (spot.kind !== "space") this.#slide(spot, start, { delay, opacity: 0 });
    }
  }

  /** Bring in the cards that were not face up before. @param {Map<string, Point>} seen @param {Layout} layout @param {Changes} changes @param {Suit[]} wereLifted */
  enter(seen, { spots }, { dealt, turned, lifted }, wereLifted) {
    const { stock, foundations, columns } = this.board.geometry;
    for (const spot of spots.values()) {
      if (seen.has(spot.key) || spot.kind === "space") continue;
      const suit = suitOf(spot.key);
      if (dealt.includes(spot.key)) {
        this.#slide(spot, this.#onPile(spot, stock), { delay: spot.column * STOCK_STAGGER_MS });
      } else if (spot.kind === "card" && wereLifted.includes(suit)) {
        this.#slide(spot, this.#onPile(spot, foundations[SUITS.indexOf(suit)]));
        this.board.raise(spot.column);
      } else if (turned.includes(spot.key)) {
        this.#flip(spot, lifted.length > 0 ? LIFT_MS - FLIGHT_MS : GLIDE_MS / 3);
      }
    }
    // The card that flies furthest passes over the other two columns.
    const takers = dealt.flatMap((card) => spots.get(card)?.column ?? []);
    if (stock.x > columns[0].x) takers.reverse();
    for (const column of takers) this.board.raise(column);
  }

  /**
   * Fly a finished run to its foundation, Ace first.
   * @param {Suit} suit @param {Map<string, Point>} seen @param {Layout} gathered The run at rest before it lifts.
   */
  lift(suit, seen, gathered) {
    const index = SUITS.indexOf(suit);
    const { foundations, cardWidth, deck } = this.board.geometry;
    const pile = foundations[index];
    /** @param {Point} point */
    const at = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;
    for (const [rank, letter] of [...RANKS.entries()].reverse()) {
      const from = seen.get(letter + suit);
      if (!from) continue;
      const rest = at(gathered.spots.get(letter + suit) ?? from);
      const leaves = (GLIDE_MS + (rank + 1) * LIFT_STAGGER_MS) / LIFT_MS;
      const lands = Math.min(1, leaves + FLIGHT_MS / LIFT_MS);
      const landed = at(pile, pile.width / cardWidth);
      const ghost = html("div", { class: "piece pictured" }, face(letter + suit, deck));
      this.board.overlay.append(ghost);
      // Each vanishes as it lands, so that the next seems to cover it.
      const flight = ghost.animate(
        [
          { transform: at(from), easing: EASING },
          { transform: rest, offset: GLIDE_MS / LIFT_MS },
          { transform: rest, offset: leaves, easing: "ease-in-out" },
          { transform: landed, opacity: 1, offset: lands, easing: "step-start" },
          { transform: landed, opacity: 0 },
        ],
        { duration: LIFT_MS, fill: "forwards" },
      );
      flight.addEventListener("finish", () => ghost.remove());
      this.#lifts.push(flight);
    }
    const waiting = { opacity: [0.3, 0.3] };
    this.#lifts.push(this.board.piles.foundations[index].animate(waiting, LIFT_MS));
  }

  /** @param {Spot} spot @param {Box} pile */
  #onPile(spot, pile) {
    return `${this.board.transformTo(spot.column, pile)} scale(${pile.width / spot.width})`;
  }

  /** @param {Spot} spot @param {string} transform Where it starts. */
  #slide({ key }, transform, { delay = 0, opacity = 1 } = {}) {
    const start = opacity < 1 ? { transform, opacity } : { transform };
    const timing = { duration: GLIDE_MS, delay, easing: EASING };
    const piece = this.board.pieces.get(key);
    const glide = piece?.animate([{ ...start, offset: 0 }], { ...timing, fill: "backwards" });
    if (glide) this.#glides.set(key, glide);
  }

  /** The back narrows to an edge, and the face widens from it. @param {Spot} spot @param {number} delay */
  #flip({ key }, delay) {
    const piece = this.board.pieces.get(key);
    const reverse = back();
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIP_MS, delay, easing: "ease-in-out", fill: "backwards" };
    piece?.firstElementChild?.animate({ scale: ["0 1", "0 1.06", "1 1"] }, timing);
    piece?.append(reverse);
    const turn = reverse.animate({ scale: ["1 1", "0 1.06", "0 1"] }, { ...timing, fill: "both" });
    turn.addEventListener("finish", () => reverse.remove());
  }
}

/** Shake a card that cannot move. @param {HTMLElement} element */
export function shake(element) {
  element.animate({ translate: ["0", "-4px", "4px", "-3px", "2px", "0"] }, 280);
}
