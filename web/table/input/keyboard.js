/** The keys that play and that ask about the table, wherever the focus is. */

import { RANKS, SUITS } from "../../game/cards.js";
import { columnOf } from "../../game/changes.js";
import { COLUMNS, DEAL } from "../../game/rules.js";
import { rankLabel, suitKey } from "../../locales/cards.js";
import { oneOf, sentence } from "../../locales/sentences.js";
import { announce, dismissToast, say } from "../../ui/messages.js";
import { anyOf, holding, listMoves, readColumn, whereIs } from "../../ui/sentences.js";
import { typedKey } from "./key-events.js";

/** @import { Selection } from "./selection.js" */

/** As the cards show it, or else as the notation has it. @param {string} typed */
function rankTyped(typed) {
  return RANKS.find((rank) => rankLabel(rank) === typed) ?? RANKS.find((rank) => rank === typed);
}

export class Keyboard {
  /** What has been typed of the card being looked for; null when none is. @type {string | null} */
  #sought = null;

  /** @param {Selection} selection */
  constructor(selection) {
    this.selection = selection;
    this.scene = selection.scene;
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key meant something. */
  press(event) {
    const { key, shiftKey, repeat } = event;
    if (key === "Shift" || key === "CapsLock" || repeat) return false;
    if (key.startsWith("Arrow") || key === " ") return this.#enterTable(event);
    const typed = typedKey(event);
    if (this.#sought !== null && this.#seek(typed)) return true;
    if (Number(typed) >= 1 && Number(typed) <= COLUMNS) {
      const column = Number(typed) - 1;
      if (shiftKey) announce(readColumn(this.scene.view, column));
      else if (this.selection.isEnabled) this.#number(column);
      return true;
    }
    const action = {
      D: () => this.selection.play(DEAL),
      M: () => this.#listMoves(),
      F: () => this.#startSeeking(),
    }[typed];
    action?.();
    return action !== undefined;
  }

  /** Let go of whatever is held, open or on show. */
  escape() {
    this.#sought = null;
    this.selection.letGo();
    this.scene.open(null);
    this.scene.showHint(null);
    dismissToast();
  }

  /** The first arrow or Space brings the cursor to the table, where the columns take over. @param {KeyboardEvent} event */
  #enterTable({ key, target }) {
    const isElsewhere = target instanceof Element && target.closest("#dock, input");
    const pressesButton = key === " " && target !== document.body;
    const isReading = scrollY > 0 && (key === "ArrowDown" || key === "ArrowUp");
    if (isElsewhere || pressesButton || isReading || !this.selection.isEnabled) return false;
    this.scene.board.columns.at(key === "ArrowLeft" ? -1 : 0)?.focus();
    return true;
  }

  /** Pick up a column's deepest movable card, step to its next, or drop on another. @param {number} column */
  #number(column) {
    const { selection } = this;
    const { view } = this.scene;
    this.scene.open(null);
    if (selection.held && columnOf(view, selection.held) !== column) return selection.drop(column);
    const movable = view.columns[column].cards.filter((card) => selection.canMove(card));
    if (movable.length === 0) return say(sentence("move.none_in_column", { column: column + 1 }));
    const index = (movable.indexOf(selection.held ?? "") + 1) % movable.length;
    const card = movable[index];
    const next = movable[(index + 1) % movable.length];
    selection.hold(card);
    const targets = selection.targetsOf(card);
    const key = next === card ? "move.drop" : "move.drop_or_next";
    const how = sentence(key, { keys: anyOf(targets), column: column + 1, card: next });
    say(how, { headline: holding(view, card) });
  }

  #listMoves() {
    const { marks, view } = this.scene;
    const { moves, movable } = this.selection;
    const brief = movable.length > 0 ? sentence("move.list_brief") : undefined;
    say(listMoves(view, moves), { brief, onEnd: () => marks.set("named", []) });
    marks.set("named", movable);
  }

  #startSeeking() {
    this.#sought = "";
    say(sentence("find.which", { suits: oneOf(SUITS.map(suitKey)) }));
  }

  /** @param {string} letter @returns {boolean} Whether it belongs to a card's name. */
  #seek(letter) {
    const typed = `${this.#sought}${letter}`;
    const rank = rankTyped(this.#sought ?? "");
    this.#sought = typed === "1" || rankTyped(typed) ? typed : null;
    if (this.#sought !== null) return true;
    const suit = SUITS.find((each) => suitKey(each) === letter);
    if (!rank || !suit) {
      say(sentence("find.not_a_card", { rank: rankLabel("Q"), suit: suitKey("H") }));
      return letter.length === 1;
    }
    const sought = rank + suit;
    this.scene.marks.set("lit", [sought]);
    say(whereIs(this.scene.view, sought));
    return true;
  }
}
