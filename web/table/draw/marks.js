/** Highlights on the table. Each is a class that changes only paint, never layout. */

/** @import { Board } from "./board.js" */

/** @typedef {"pressed" | "uncovered" | "held" | "riding" | "target" | "aimed" | "hinted" | "hint-passenger" | "hint-target" | "home" | "next-lower" | "lit" | "better" | "moved" | "movable" | "named" | "cursor"} Mark */

export const STOCK = "stock";

export class Marks {
  /** @type {Map<Mark, HTMLElement[]>} */
  #marked = new Map();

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
}

/** @param {HTMLElement} element @param {Mark} mark @param {boolean} on */
function toggle(element, mark, on) {
  element.classList.toggle(mark, on);
  if (mark === "held") element.setAttribute("aria-selected", `${on}`);
}
