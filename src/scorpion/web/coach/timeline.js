/** Steps through a line on the table. At each position it points out the move that comes next. */

import { isWon, viewOf } from "../game/rules.js";
import { html } from "../table/elements.js";
import { announce } from "../table/messages.js";
import { inWords, withCards } from "../table/small-cards.js";
import { moveLabel } from "./line.js";
import { MoveList } from "./move-list.js";
import { iconButton } from "./parts.js";

/** @import { App } from "../app/app.js" */
/** @import { Line } from "./line.js" */
/** @import { Panel } from "./panel.js" */

/** Fires "step" when it shows a position, and "steer" first if the player asked for it. */
export class Timeline extends EventTarget {
  /** How many of the moves have been made. */
  index = 0;
  /** A few more words about a position. @type {(index: number) => string} */
  comment = () => "";
  #table;
  #caption = html("p", { class: "caption" });
  #slider;

  /** @param {App} app @param {Panel} panel @param {Line} line */
  constructor(app, panel, line) {
    super();
    this.#table = app.table;
    this.line = line;
    const last = line.moves.length;
    const first = () => this.steer(0);
    const previous = () => this.steer(this.index - 1);
    const next = () => this.steer(this.index + 1);
    const end = () => this.steer(last);
    Object.assign(panel.keys, { Home: first, ArrowLeft: previous, ArrowRight: next, End: end });

    this.#slider = html("input", { type: "range", max: `${last}`, "aria-label": "Timeline" });
    this.#slider.addEventListener("input", () => this.steer(this.#slider.valueAsNumber));
    this.track = html("div", { class: "track" }, this.#slider);
    this.backward = [
      iconButton("First position", "first", first),
      iconButton("Previous move", "previous", previous),
    ];
    this.forward = [
      iconButton("Next move", "next", next),
      iconButton("Last position", "last", end),
    ];
    this.steps = html("div", { class: "steps" }, ...this.backward, this.#caption, ...this.forward);
    this.list = new MoveList(line, (index) => this.steer(index));
    panel.element.append(this.list.element, html("footer", {}, this.track, this.steps));
  }

  get isAtEnd() {
    return this.index === this.line.moves.length;
  }

  /** Go where the player asks. @param {number} index */
  steer(index) {
    if (index === this.index || !this.line.positions[index]) return;
    this.dispatchEvent(new Event("steer"));
    this.show(index);
    // The slider speaks for itself.
    if (document.activeElement !== this.#slider) announce(this.#words().join(". "));
  }

  /** @param {number} index */
  show(index) {
    const { moves } = this.line;
    /** @type {Pick<import("../table/table.js").Showing, "cause" | "move">} */
    let change = { cause: index === this.index ? "resume" : "jump" };
    if (index === this.index + 1) change = { cause: "move", move: moves[this.index] };
    if (index === this.index - 1) change = { cause: "undo", move: moves[index] };
    this.#draw(index, change);
    this.#table.pointOut(moves[index] ?? null);
    this.dispatchEvent(new Event("step"));
  }

  /** The first position shown has nothing to do with what was on the table. @param {number} index */
  begin(index) {
    this.index = index;
    this.show(index);
  }

  /** Bring the words up to date, after `comment` has learned something. */
  describe() {
    const [place, move, ...comment] = this.#words();
    this.#caption.replaceChildren(
      html("span", {}, withCards(move)),
      " ",
      html("small", {}, [place, ...comment].join(" · ")),
    );
    this.#slider.value = `${this.index}`;
    this.#slider.setAttribute("aria-valuetext", inWords(this.#words().join(". ")));
    for (const each of this.backward) each.setAttribute("aria-disabled", `${this.index === 0}`);
    for (const each of this.forward) each.setAttribute("aria-disabled", `${this.isAtEnd}`);
    this.list.select(this.index);
  }

  /** @param {number} index @param {Pick<import("../table/table.js").Showing, "cause" | "move">} change */
  #draw(index, change) {
    this.index = index;
    const view = viewOf(this.line.positions[index]);
    this.#table.show({ view, moves: [], whyNot: () => "", ...change });
    this.describe();
  }

  #words() {
    const { index } = this;
    const { positions, moves } = this.line;
    const words = this.isAtEnd
      ? [
          index > 0 ? `After move ${index}` : "The start",
          isWon(positions[index]) ? "Won" : "Your game",
        ]
      : [`Move ${index + 1} of ${moves.length}`, moveLabel(positions[index], moves[index])];
    return [...words, this.comment(index)].filter(Boolean);
  }
}
