/** A preview: the table shows positions that are not the player's game, with a message and buttons beside it. */

import { UNKNOWN } from "../../game/cards.js";
import { refusalOf } from "../../game/refusals.js";
import { legalMoves, play } from "../../game/rules.js";
import { mention } from "../../locales/cards.js";
import { button } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { announce } from "../../ui/messages.js";
import { withCards } from "../../ui/small-cards.js";
import { pieceOf, viewWithoutUnknowns } from "./masked-view.js";
import { openPanel } from "./panel.js";
import "./preview.css";

/** @import { Change } from "../../app/session.js" */
/** @import { TableController } from "../../app/table-controller.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Refusal } from "../../game/refusals.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */

/** @typedef {"good" | "bad" | ""} Tone */

/** These pauses give the player time to follow the ghost, and then to see where the cards came to rest. */
const GHOST_MS = 1100;
const REST_MS = 600;
/** A longer line is played faster, so that it takes no more time than this many moves. */
const SLOW_MOVES = 8;

/** @type {Change} */
const AT_ONCE = { cause: "resume" };

export class Preview {
  /** Why a tap or a move is refused. @type {(position: Position, attempt: string) => Refusal} */
  whyNot = refusalOf;
  #controller;
  #story = html("p", { class: "story" });
  #text = "";
  #buttons = html("div", { class: "actions" });
  /** @type {Action[]} */
  #actions = [];
  /** @type {Position | null} */
  #position = null;
  /** Counts what has been shown, so that `play` notices when it has been interrupted. */
  #showings = 0;

  /** @param {TableController} controller @param {string} name @param {() => void} [onLeave] Called when the player closes it. */
  constructor(controller, name, onLeave) {
    this.#controller = controller;
    this.panel = openPanel(controller, name, onLeave);
    this.signal = this.panel.signal;
    this.panel.setClass("preview");
    this.panel.body.append(this.#story);
    this.panel.element.append(this.#buttons);
    this.panel.heading.focus();
  }

  /** @param {string} text @param {Tone} [tone] */
  title(text, tone = "") {
    this.panel.heading.textContent = text;
    this.panel.element.dataset.tone = tone;
  }

  /** Buttons whose labels stay the same are kept, so that none goes from under a finger. @param {string} text @param {Action[]} [actions] */
  tell(text, actions = []) {
    if (text !== this.#text) {
      this.#text = text;
      this.#story.replaceChildren(withCards(text));
      this.panel.body.scrollTop = 0;
      announce(text);
    }
    const same = labelsOf(actions) === labelsOf(this.#actions);
    this.#actions = actions;
    if (same) return;
    if (this.#buttons.contains(document.activeElement)) this.panel.heading.focus();
    this.#buttons.replaceChildren(
      ...actions.map(({ label, primary }, index) =>
        button(label, () => this.#actions[index].run(), { primary }),
      ),
    );
  }

  /** Show a position that cannot be played. @param {Position} position @param {Change} [change] */
  show(position, change) {
    this.#draw(position, null, change);
  }

  /**
   * Show a position that can be played. `onMove` gets a legal move, and nothing changes until it shows or poses the result.
   * @param {Position} position @param {(move: Move) => void} onMove @param {Change} [change]
   */
  pose(position, onMove, change) {
    // On a phone the stock is out of sight unless it is needed.
    if (position.stock.length > 0) this.panel.setClass("deals");
    this.#draw(position, onMove, change);
  }

  /**
   * Play moves slowly, each after its ghost. Returns false if another position was shown meanwhile.
   * @param {Position} start @param {Move[]} moves @param {Tone} [tone] Of the first move.
   */
  async play(start, moves, tone) {
    const pace = Math.min(1, SLOW_MOVES / moves.length);
    let position = start;
    this.show(position);
    for (const [index, move] of moves.entries()) {
      if (index > 0 && !(await this.waitUninterrupted(pace * REST_MS))) return false;
      this.pointOut(move, index === 0 ? tone : "");
      if (!(await this.waitUninterrupted(pace * GHOST_MS))) return false;
      position = play(position, move);
      this.show(position, { cause: "move", move });
    }
    return true;
  }

  /** @param {Move | null} move @param {Tone} [tone] */
  pointOut(move, tone = "") {
    this.panel.colourHint(tone);
    this.#controller.table.pointOut(move);
  }

  /**
   * Light up cards. A face-down or undealt one shows its name, except `UNKNOWN`, which is the one that would turn over now.
   * @param {Card[]} cards @param {Card[]} [better] Those of them that belong to a better move.
   */
  lightUp(cards, better = []) {
    const position = this.#position;
    if (!position) return;
    const keys = cards.map((card) => pieceOf(position, card));
    const labels = cards.map((card, index) =>
      card === keys[index] || card === UNKNOWN ? null : withCards(mention(card)),
    );
    this.#controller.table.lightUp(keys, { labels, better });
    const undealt = position.stock.filter((card) => card !== UNKNOWN && cards.includes(card));
    this.panel.labelStock(undealt.map((card) => withCards(mention(card))));
  }

  /** @param {Position} position @param {((move: Move) => void) | null} onMove @param {Change} [change] */
  #draw(position, onMove, change = AT_ONCE) {
    if (this.signal.aborted) return;
    this.#showings++;
    this.#position = position;
    this.panel.labelStock([]);
    this.#controller.allowPreviewMoves(onMove);
    this.#controller.table.show({
      view: viewWithoutUnknowns(position),
      moves: legalMoves(position).filter((move) => !move.startsWith(UNKNOWN)),
      whyNot: (attempt) => this.whyNot(position, attempt),
      ...change,
    });
    this.pointOut(null);
  }

  /** Wait. Returns false if another position was shown meanwhile. @param {number} milliseconds */
  async waitUninterrupted(milliseconds) {
    const showing = this.#showings;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return showing === this.#showings && !this.signal.aborted;
  }
}

/** @param {Action[]} actions */
function labelsOf(actions) {
  return actions.map(({ label }) => label).join("\n");
}
