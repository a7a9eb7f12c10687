/** Steps through a line on the table. At each position it points out the move that comes next. */

import { isWon, legalMoves, viewOf } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { announce } from "../../ui/messages.js";
import { inWords, withCards } from "../../ui/small-cards.js";
import { aboutMove } from "../shared/known-line.js";
import { iconButton } from "../shared/remarks.js";
import { changeBetween } from "./change-between.js";
import { MoveList } from "./move-list.js";
import "./timeline.css";

/** @import { Table } from "../../table/table.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Panel } from "./panel.js" */

/** Fires "steer" before it shows a position that the player asked for. */
export class Timeline extends EventTarget {
  /** How many of the moves have been made. */
  index = 0;
  /** Gives a remark on a position, for the caption. @type {(index: number) => string} */
  comment = () => "";
  #table;
  #caption = html("p", { class: "caption" });
  #slider;
  #backward;
  #forward;

  /** @param {Table} table @param {Panel} panel @param {Line} line */
  constructor(table, panel, line) {
    super();
    this.#table = table;
    this.line = line;
    const last = line.moves.length;
    const first = () => this.steer(0);
    const previous = () => this.steer(this.index - 1);
    const next = () => this.steer(this.index + 1);
    const end = () => this.steer(last);
    Object.assign(panel.keys, { Home: first, ArrowLeft: previous, ArrowRight: next, End: end });

    this.#slider = html("input", {
      type: "range",
      max: `${last}`,
      "aria-label": sentence("timeline.name"),
    });
    this.#slider.addEventListener("input", () => this.steer(this.#slider.valueAsNumber));
    this.track = html("div", { class: "track" }, this.#slider);
    this.#backward = [
      iconButton(sentence("timeline.first"), "first", first),
      iconButton(sentence("timeline.previous"), "previous", previous),
    ];
    this.#forward = [
      iconButton(sentence("timeline.next"), "next", next),
      iconButton(sentence("timeline.last"), "last", end),
    ];
    const steps = html(
      "div",
      { class: "steps" },
      ...this.#backward,
      this.#caption,
      ...this.#forward,
    );
    this.list = new MoveList(line, (index) => this.steer(index));
    panel.element.append(this.list.element, html("footer", {}, this.track, steps));
  }

  get isAtEnd() {
    return this.index === this.line.moves.length;
  }

  /** Show a position because the player asked for it, and announce it. @param {number} index */
  steer(index) {
    if (index === this.index || !this.line.positions[index]) return;
    this.dispatchEvent(new Event("steer"));
    this.show(index);
    // The slider speaks for itself.
    if (document.activeElement !== this.#slider) announce(this.#spoken());
  }

  /** @param {number} index */
  show(index) {
    const { positions, moves } = this.line;
    const change = changeBetween(this.index, index, moves);
    this.index = index;
    const showing = { view: viewOf(positions[index]), moves: legalMoves(positions[index]) };
    this.#table.show({ ...showing, ...change });
    this.#table.pointOut(moves[index] ?? null);
    this.#describe();
  }

  /** Show the first position, which does not follow from what was on the table. @param {number} index */
  begin(index) {
    this.index = index;
    this.show(index);
  }

  #describe() {
    const number = this.isAtEnd ? "" : `${this.index + 1}. `;
    this.#caption.replaceChildren(
      html("span", {}, number, withCards(this.#subject())),
      " ",
      html("small", {}, this.comment(this.index)),
    );
    this.#slider.value = `${this.index}`;
    this.#slider.setAttribute("aria-valuetext", this.#spoken());
    for (const each of this.#backward) each.setAttribute("aria-disabled", `${this.index === 0}`);
    for (const each of this.#forward) each.setAttribute("aria-disabled", `${this.isAtEnd}`);
    this.list.select(this.index);
  }

  #subject() {
    const position = this.line.positions[this.index];
    if (!this.isAtEnd) return aboutMove("review.label", position, this.line.moves[this.index]);
    if (isWon(position)) return sentence("timeline.won");
    return this.line.ending ?? sentence("timeline.here");
  }

  #spoken() {
    const values = { number: this.index + 1, total: this.line.moves.length, move: this.#subject() };
    const place = this.isAtEnd ? `${values.move}.` : sentence("timeline.spoken", values);
    return inWords(`${place} ${this.comment(this.index)}`.trim());
  }
}
