/** Highlights on the table. Each is a class that changes only paint, never layout. */

import { boxesAlong, drawArrow } from "./arrow.js";

/** @import { Board } from "./board.js" */
/** @import { Box, Point } from "../../ui/boxes.js" */

/** @typedef {"held" | "riding" | "target" | "aimed" | "hinted" | "home" | "next-lower" | "lit" | "moved" | "movable" | "named" | "cursor"} Mark */

export const STOCK = "stock";

export class Marks {
  /** @type {Map<Mark, HTMLElement[]>} */
  #marked = new Map();
  /** @type {SVGElement | null} */
  #arrow = null;
  /** What the arrow on show lies on. @type {Box[]} */
  arrowBoxes = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Give a mark to these pieces, and take it from all others. @param {Mark} mark @param {(string | null | undefined)[]} keys */
  set(mark, keys) {
    const { pieces, piles } = this.board;
    const next = keys.flatMap((key) => (key === STOCK ? piles.stock : pieces.get(key ?? "")) ?? []);
    for (const element of this.#marked.get(mark) ?? []) {
      if (!next.includes(element)) toggle(element, mark, false);
    }
    for (const element of next) toggle(element, mark, true);
    this.#marked.set(mark, next);
  }

  /** Draw an arrow through these corners, or with none, take it away. @param {Point[]} corners */
  point(corners) {
    const { overlay, geometry } = this.board;
    this.#arrow?.remove();
    this.#arrow = corners.length > 0 ? drawArrow(corners, geometry.cardWidth) : null;
    this.arrowBoxes = boxesAlong(corners, geometry.cardWidth);
    if (this.#arrow) overlay.append(this.#arrow);
  }
}

/** @param {HTMLElement} element @param {Mark} mark @param {boolean} on */
function toggle(element, mark, on) {
  element.classList.toggle(mark, on);
  if (mark === "held") element.setAttribute("aria-selected", `${on}`);
}
