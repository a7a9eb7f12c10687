/** The buttons around the table and their keys, and the panel that covers the table in a pause. */

import { sentence } from "../locales/sentences.js";
import { isForGame, typedKey } from "../table/input/key-events.js";
import { byId, updateAttribute } from "../ui/elements.js";
import { icon } from "../ui/icons.js";
import { announce, say } from "../ui/messages.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Table } from "../table/table.js" */

/** @typedef {"undo" | "redo" | "hint" | "deal"} Play The commands that need a game in play. */
/** @typedef {Play | "newGame" | "daily" | "coach" | "chooseGame" | "menu" | "pause" | "status" | "keys"} Command */
/** @typedef {{canUndo: boolean, canRedo: boolean, isWon: boolean}} History */

/** @type {Play[]} */
const PLAYS = ["undo", "redo", "hint", "deal"];

/** @type {Record<string, Command>} */
const KEYS = { H: "hint", P: "pause", S: "status", "?": "keys" };

const buttons = new Map(
  [...document.querySelectorAll("button[data-command]")].map((each) => [
    /** @type {Command} */ (each.getAttribute("data-command")),
    /** @type {HTMLElement} */ (each),
  ]),
);

export class Frame {
  /** @type {History} */
  #history = { canUndo: false, canRedo: false, isWon: false };
  #table;
  #commands;
  /** Where the focus was before the pause. @type {Element | null} */
  #focusToRestore = null;

  /** @param {Table} table @param {Record<Command, () => void>} commands `pause` resumes too. */
  constructor(table, commands) {
    this.#table = table;
    this.#commands = commands;
    for (const [command, button] of buttons) {
      const picture = /** @type {IconName | undefined} */ (button.dataset.icon);
      if (picture) button.prepend(icon(picture));
      button.addEventListener("click", () => this.#run(command));
    }
    document.addEventListener("keydown", (event) => {
      if (isForGame(event) && this.#press(event)) event.preventDefault();
    });
    table.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** @param {History} history */
  follow({ canUndo, canRedo, isWon }) {
    this.#history = { canUndo, canRedo, isWon };
    this.#draw();
  }

  /** @param {boolean} thinking Whether a hint is on its way. */
  showThinking(thinking) {
    this.#mark("hint", "aria-busy", thinking);
  }

  #draw() {
    for (const command of PLAYS) {
      const idle = command === "deal" ? !this.#table.canDeal : this.#objection(command) !== null;
      this.#mark(command, "aria-disabled", idle);
    }
    this.#showPause(this.#table.mode === "paused");
  }

  /** @param {Command} command @param {string} attribute @param {boolean} value */
  #mark(command, attribute, value) {
    const button = buttons.get(command);
    if (button) updateAttribute(button, attribute, `${value}`);
  }

  /** @param {boolean} paused */
  #showPause(paused) {
    const panel = byId("paused");
    if (panel.hidden !== paused) return;
    panel.hidden = !paused;
    announce(paused ? sentence("news.paused") : sentence("news.resumed"));
    const focus = paused ? buttons.get("pause") : this.#focusToRestore;
    this.#focusToRestore = document.activeElement;
    if (focus instanceof HTMLElement) focus.focus();
  }

  /** Why a command can do nothing now; null if it can. @param {Command} command */
  #objection(command) {
    const { canUndo, canRedo, isWon } = this.#history;
    // The table answers for Deal, as for any other move.
    if (command === "deal" || !PLAYS.some((play) => play === command)) return null;
    if (this.#table.whyNoPlay) return this.#table.whyNoPlay;
    if (command === "undo" && isWon) return sentence("refusal.undo_win");
    if (command === "undo" && !canUndo) return sentence("refusal.undo");
    return command === "redo" && !canRedo ? sentence("refusal.redo") : null;
  }

  /** @param {Command} command */
  #run(command) {
    const objection = this.#objection(command);
    if (objection) say(objection);
    else this.#commands[command]();
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key meant something. */
  #press(event) {
    const chord = event.ctrlKey || event.metaKey;
    if (!chord && this.#table.press(event)) return true;
    const single = !event.repeat && this.#table.takesKeys(event) && KEYS[typedKey(event)];
    const command = chord ? historyCommand(event) : single;
    if (command) this.#run(command);
    return Boolean(command);
  }
}

/** @param {KeyboardEvent} event @returns {Command | null} */
function historyCommand(event) {
  const key = typedKey(event);
  if (key === "Z") return event.shiftKey ? "redo" : "undo";
  return key === "Y" && event.ctrlKey ? "redo" : null;
}
