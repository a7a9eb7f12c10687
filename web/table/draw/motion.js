/**
 * Glides, flips and lifts. The board is always drawn in its final state first and these only play
 * over it, so no animation can hold up or lose a move.
 */

import { RANKS, SUITS, suitOf } from "../../game/cards.js";
import { html } from "../../ui/elements.js";
import { back, face } from "../../ui/faces.js";
import { animate } from "./appearance.js";

/** @import { Suit } from "../../game/cards.js" */
/** @import { Board } from "./board.js" */
/** @import { Changes } from "../../game/changes.js" */
/** @import { Box, Point } from "../../ui/boxes.js" */
/** @import { Layout, Spot } from "./layout.js" */

const EASING = "cubic-bezier(0.2, 0.7, 0.25, 1)";
const GLIDE_MS = 240;
/** A card that changes column arrives a little above the table, and then drops. */
const DROP = { ms: 80, scale: 1.045, easing: "cubic-bezier(0.6, 0, 1, 0.7)" };
const STOCK_STAGGER_MS = 50;
const FLIP_MS = 340;
const FLIGHT_MS = 480;
const LIFT_STAGGER_MS = 35;
const LEAN_DEGREES = 14;
const DEAL_STAGGER_MS = 9;
/** A card that moves less than this jumps, since each glide costs the browser a layer. */
const NUDGE_PX = 8;

/** From a move until its cards touch the table. */
export const LANDING_MS = GLIDE_MS + DROP.ms;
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
      const start = this.board.transformTo(spot.column, from);
      if (from.x === spot.x) this.#slide(spot, start);
      else {
        this.#carryAndDrop(spot, start);
        arriving.add(spot.column);
      }
    }
    for (const column of arriving) this.board.raise(column);
  }

  /** A new game flies out of the stock, row by row. @param {Layout} layout */
  dealOut({ spots }) {
    const rows = this.board.columns.map(() => 0);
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
    const at = ({ x, y }, scale = 1, turn = 0) =>
      `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
    for (const [rank, letter] of [...RANKS.entries()].reverse()) {
      const from = seen.get(letter + suit);
      if (!from) continue;
      const spot = gathered.spots.get(letter + suit) ?? from;
      const rest = at(spot);
      // The cards swing out on a curve, leaning the way that they go.
      const middle = {
        x: (spot.x + pile.x) / 2,
        y: Math.max(0, Math.min(spot.y, pile.y) - cardWidth / 3),
      };
      const lean = Math.sign(pile.x - spot.x) * LEAN_DEGREES;
      const leaves = (GLIDE_MS + (rank + 1) * LIFT_STAGGER_MS) / LIFT_MS;
      const lands = Math.min(1, leaves + FLIGHT_MS / LIFT_MS);
      const landed = at(pile, pile.width / cardWidth);
      const ghost = html("div", { class: "piece pictured whole" }, face(letter + suit, deck));
      this.board.overlay.append(ghost);
      // Each vanishes as it lands, so that the next seems to cover it.
      const flight = animate(
        ghost,
        [
          { transform: at(from), easing: EASING },
          { transform: rest, offset: GLIDE_MS / LIFT_MS },
          { transform: rest, offset: leaves, easing: "ease-in" },
          {
            transform: at(middle, 1.05, lean),
            offset: (leaves * 2 + lands * 3) / 5,
            easing: "ease-out",
          },
          { transform: landed, opacity: 1, offset: lands, easing: "step-start" },
          { transform: landed, opacity: 0 },
        ],
        { duration: LIFT_MS, fill: "forwards" },
      );
      flight.addEventListener("finish", () => ghost.remove());
      this.#lifts.push(flight);
    }
    const foundation = this.board.piles.foundations[index];
    const bounce = { duration: GLIDE_MS, delay: LIFT_MS, easing: "ease-out" };
    this.#lifts.push(
      animate(foundation, { opacity: [0.15, 0.15] }, { duration: LIFT_MS }),
      animate(foundation, { scale: [1, 1.1, 1] }, bounce),
    );
  }

  /** @param {Spot} spot @param {Box} pile */
  #onPile(spot, pile) {
    return `${this.board.transformTo(spot.column, pile)} scale(${pile.width / spot.width})`;
  }

  /** @param {Spot} spot @param {string} transform Where it starts. */
  #slide({ key }, transform, { delay = 0, opacity = 1 } = {}) {
    const start = opacity < 1 ? { transform, opacity } : { transform };
    const timing = { duration: GLIDE_MS, delay, easing: EASING };
    this.#play(key, [{ ...start, offset: 0 }], timing);
  }

  /** @param {Spot} spot @param {string} transform Where it starts. */
  #carryAndDrop(spot, transform) {
    const rise = (spot.width * (DROP.scale - 1)) / 2;
    const above = this.board.transformTo(spot.column, { x: spot.x - rise, y: spot.y - 3 * rise });
    const keyframes = [
      { transform: `${transform} scale(1)`, offset: 0, easing: EASING },
      {
        transform: `${above} scale(${DROP.scale})`,
        offset: GLIDE_MS / LANDING_MS,
        easing: DROP.easing,
      },
    ];
    this.#play(spot.key, keyframes, { duration: LANDING_MS });
  }

  /** @param {string} key @param {Keyframe[]} keyframes They end where the piece lies. @param {Parameters<typeof animate>[2]} timing */
  #play(key, keyframes, timing) {
    const piece = this.board.pieces.get(key);
    if (piece) this.#glides.set(key, animate(piece, keyframes, { ...timing, fill: "backwards" }));
  }

  /** The back rises and turns to its edge, and the face turns on from there. @param {Spot} spot @param {number} delay */
  #flip({ key }, delay) {
    const front = this.board.pieces.get(key)?.firstElementChild;
    if (!front) return;
    const reverse = back();
    front.after(reverse);
    /** @param {number} degrees */
    const turned = (degrees) =>
      `perspective(5em) rotateY(${degrees}deg) scale(${degrees ? 1.08 : 1})`;
    const timing = { duration: FLIP_MS, delay, easing: "ease-in-out" };
    animate(front, { transform: [-90, -90, 0].map(turned) }, { ...timing, fill: "backwards" });
    const turn = animate(
      reverse,
      { transform: [0, 90, 90].map(turned) },
      { ...timing, fill: "both" },
    );
    turn.addEventListener("finish", () => reverse.remove());
  }
}

/** Shake a card that cannot move. @param {HTMLElement} element */
export function shake(element) {
  animate(element, { translate: ["0", "-4px", "4px", "-3px", "2px", "0"] }, { duration: 280 });
}
