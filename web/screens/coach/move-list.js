/** The moves of a line, one a row, where there is room for them. Tab stops only at the current one. */

import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { withCards } from "../../ui/small-cards.js";
import { aboutMove } from "../shared/known-line.js";
import "./timeline.css";

/** @import { Line } from "../shared/known-line.js" */

export class MoveList {
  #rows;
  #current = 0;

  /** @param {Line} line @param {(index: number) => void} onChoose */
  constructor({ positions, moves }, onChoose) {
    this.#rows = moves.map((move, index) => {
      const row = html(
        "button",
        { type: "button", tabindex: "-1" },
        html("span", { class: "number" }, `${index + 1}`),
        " ",
        html("span", {}, withCards(aboutMove("review.label", positions[index], move))),
      );
      row.addEventListener("click", () => onChoose(index));
      return row;
    });
    const items = this.#rows.map((row) => html("li", {}, row));
    this.element = html(
      "ol",
      { class: "move-list", "aria-label": sentence("review.move_list") },
      ...items,
    );
    new ResizeObserver(() => this.#scrollToCurrent()).observe(this.element);
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      if (this.#rows[this.#current + step]) onChoose(this.#current + step);
    });
  }

  /** @param {number} index One past the last move selects none. */
  select(index) {
    if (this.#rows.length === 0) return;
    this.#rows[this.#current].tabIndex = -1;
    this.#rows[this.#current].removeAttribute("aria-current");
    this.#current = Math.min(index, this.#rows.length - 1);
    const row = this.#rows[this.#current];
    row.tabIndex = 0;
    if (index === this.#current) row.setAttribute("aria-current", "step");
    if (this.element.contains(document.activeElement)) row.focus();
    this.#scrollToCurrent();
  }

  #scrollToCurrent() {
    this.#rows[this.#current]?.scrollIntoView({ block: "nearest" });
  }
}
