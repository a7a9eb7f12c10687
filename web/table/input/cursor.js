/** Looking around with Tab and the arrows. Each column is a list box, with a cursor on one card. */

import { updateAttribute } from "../../ui/elements.js";
import { COLUMN_INDEXES } from "../draw/geometry.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Selection } from "./selection.js" */

export class Cursor {
  /** The column that has the focus. @type {number | null} */
  #column = null;
  #depth = 0;

  /** @param {Selection} selection */
  constructor(selection) {
    this.selection = selection;
    this.scene = selection.scene;
    for (const [column, element] of this.scene.board.columns.entries()) {
      element.addEventListener("focus", () => this.#enter(column));
      element.addEventListener("blur", () => this.#leave());
      element.addEventListener("keydown", (event) => this.#press(event, column));
      element.addEventListener("mousedown", dropFocus);
    }
  }

  /** Keep the cursor on a card after the table has changed. @param {Card} [card] One to prefer. */
  refresh(card) {
    if (this.#column === null) return;
    const depth = this.scene.view.columns[this.#column].cards.indexOf(card ?? "");
    this.#goTo(this.#column, depth < 0 ? this.#depth : depth);
  }

  /** @param {number} column */
  #enter(column) {
    this.#column = column;
    this.scene.board.raise(column);
    this.#goTo(column, Infinity);
  }

  #leave() {
    this.#column = null;
    this.scene.marks.set("cursor", []);
    this.selection.find(null);
  }

  /** @param {number} column @param {number} depth */
  #goTo(column, depth) {
    const { cards } = this.scene.view.columns[column];
    if (this.scene.opened !== column) this.scene.open(null);
    this.#depth = Math.max(0, Math.min(depth, cards.length - 1));
    const card = cards.at(this.#depth);
    const key = card ?? this.scene.endOf(column);
    const id = this.scene.board.pieces.get(key)?.id ?? "";
    updateAttribute(this.scene.board.columns[column], "aria-activedescendant", id);
    this.scene.marks.set("cursor", [key]);
    this.selection.find(card ?? null);
  }

  /** @param {KeyboardEvent} event @param {number} column */
  #press(event, column) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    /** @param {number} step */
    const across = (step) =>
      this.scene.board.columns.at((column + step) % COLUMN_INDEXES.length)?.focus();
    /** @param {number} depth */
    const along = (depth) => {
      if (this.scene.layout.cramped[column]) this.scene.open(column);
      this.#goTo(column, depth);
    };
    const choose = () => event.repeat || this.#choose(column);
    const action = {
      ArrowLeft: () => across(-1),
      ArrowRight: () => across(1),
      ArrowUp: () => along(this.#depth - 1),
      ArrowDown: () => along(this.#depth + 1),
      Home: () => along(0),
      End: () => along(Infinity),
      Enter: choose,
      " ": choose,
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @param {number} column */
  #choose(column) {
    if (!this.selection.isEnabled) return;
    this.selection.choose(column, this.scene.view.columns[column].cards.at(this.#depth) ?? null);
    if (this.selection.held) this.scene.open(null);
  }
}

/** A click plays: it leaves no cursor behind, and no button for Space to press. @param {Event} event */
function dropFocus(event) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
