/** The table. It is told what to show and which moves are legal; it knows no rules and stores nothing. */

import { changesBetween } from "../game/changes.js";
import { DEAL, partsOf } from "../game/rules.js";
import { sentence } from "../locales/sentences.js";
import { boxOf } from "../ui/boxes.js";
import { byId } from "../ui/elements.js";
import { announce, dismissToast, say } from "../ui/messages.js";
import { ignoreRepeatedTaps } from "../ui/repeats.js";
import { narrate, proposal } from "../ui/sentences.js";
import { applyAppearance, motionAllowed } from "./draw/appearance.js";
import { measure } from "./draw/geometry.js";
import { Piles } from "./draw/piles.js";
import { Scene } from "./draw/scene.js";
import { Cursor } from "./input/cursor.js";
import { keepFocusInView } from "./input/key-events.js";
import { Keyboard } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { Selection } from "./input/selection.js";

/** @import { Move, View } from "../game/rules.js" */
/** @import { Cause, Changes } from "../game/changes.js" */
/** @import { Refusal } from "../game/refusals.js" */
/** @import { Action } from "../ui/messages.js" */
/** @import { Lighting } from "./draw/scene.js" */
/** @import { Settings } from "../storage/settings.js" */

/**
 * @typedef {object} Showing
 * @property {View} view
 * @property {Move[]} moves Every legal move.
 * @property {(attempt: string) => Refusal} [whyNot] Explains a refused move or tap. Not needed to watch.
 * @property {Cause} cause What led here, which decides the animation and the announcement.
 * @property {Move} [move] The move that was made, undone or redone.
 */

/** @typedef {"play" | "watch" | "preview" | "paused"} Mode In "watch" no card can be moved. In "preview" they can, but they are not the player's game. */

/** @type {Record<Mode, string | null>} */
const WHY_NO_PLAY = {
  play: null,
  watch: sentence("refusal.watching"),
  preview: sentence("refusal.preview"),
  paused: sentence("refusal.paused"),
};

/** Sends a "change" event when its view or its mode changes. */
export class Table extends EventTarget {
  /** @type {Mode} */
  mode = "play";
  /** Whether a hint's message is on show. */
  explainsHint = false;
  /** Marks the cards that can move whatever the setting, as for a newcomer. */
  #teaching = false;
  #root;
  #piles = new Piles();
  #scene;
  #selection;
  #pointer;
  #cursor;
  #keyboard;

  /** @param {Settings} settings @param {(move: Move) => void} onMove It gets only legal moves, and should call `show`. */
  constructor(settings, onMove) {
    super();
    const root = byId("table");
    this.#root = root;
    this.#scene = new Scene(root, this.#piles, this.#measure(false));
    this.#selection = new Selection(this.#scene, settings, onMove);
    this.#pointer = new Pointer(this.#selection);
    this.#cursor = new Cursor(this.#selection);
    this.#keyboard = new Keyboard(this.#selection);
    new ResizeObserver(() => {
      const { width, height } = this.#scene.board.geometry;
      if (root.clientWidth !== width || root.clientHeight !== height) this.#fit();
    }).observe(root);
    ignoreRepeatedTaps();
    keepFocusInView();
    this.configure(settings);
  }

  get view() {
    return this.#scene.view;
  }

  /** Null while the game may be played. */
  get whyNoPlay() {
    return WHY_NO_PLAY[this.mode];
  }

  get canDeal() {
    return this.#selection.canDeal;
  }

  /** @param {Showing} showing */
  show({ view, moves, whyNot, cause, move }) {
    const before = this.view;
    const changes = changesBetween(before, view, cause, move);
    this.#pointer.cancel();
    this.#selection.hold(null);
    Object.assign(this.#selection, { moves, whyNot });
    dismissToast();
    this.#scene.show(view, changes);
    this.#scene.board.label(view, (card) => this.#selection.targetsOf(card));
    const moved = move && move !== DEAL ? [partsOf(move).card] : changes.dealt;
    this.#scene.marks.set("moved", motionAllowed() ? [] : moved);
    this.#markMovable();
    this.#cursor.refresh(moved.at(0));
    const story = narrate(before, view, changes, move);
    if (story) announce(story);
    if (cause !== "resume") this.#selection.sound(soundOf(changes));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Settings} settings */
  configure(settings) {
    this.#selection.settings = settings;
    applyAppearance(settings);
    this.#fit();
    this.#markMovable();
  }

  /** @param {boolean} teaching */
  teach(teaching) {
    this.#teaching = teaching;
    this.#markMovable();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === this.mode) return;
    this.mode = mode;
    this.#selection.whyDisabled = mode === "preview" ? null : this.whyNoPlay;
    this.#markMovable();
    this.#escape();
    this.#root.dataset.mode = mode;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Point a move out until the table changes.
   * @param {Move} move
   * @param {string} [reason] Whole sentences. The table shows the move, so a phone shows only these.
   * @param {{before?: string, brief?: string, actions?: Action[]}} [notes] `before` comes before the move.
   */
  showHint(move, reason, { before, brief, actions } = {}) {
    this.#escape();
    this.pointOut(move);
    const onEnd = () => {
      this.explainsHint = false;
    };
    const what = proposal(this.view, move);
    if (reason && !before) say(reason, { headline: what, brief, actions, onEnd });
    else say([before, what, reason].filter(Boolean).join(" "), { brief, actions, onEnd });
    this.explainsHint = true;
  }

  /** A hint's marks and ghost without its message. Null removes them. @param {Move | null} move */
  pointOut(move) {
    this.#scene.showHint(move);
  }

  /** Light up some pieces until the table changes. @param {string[]} keys @param {Lighting} [lighting] */
  lightUp(keys, lighting = {}) {
    this.#scene.lightUp(keys, lighting);
  }

  /**
   * @param {boolean} [unaided] Whether the game was won with no help and no undo.
   * @returns {Promise<void>} It resolves when the cascade is over, or is skipped.
   */
  celebrate(unaided = false) {
    const { celebration, untilLanded } = this.#scene;
    announce(sentence("news.won"));
    this.#selection.sound("win", untilLanded / 1000);
    return celebration.start(unaided, untilLanded);
  }

  /** Keep the celebration clear of an element, or with null, give it the table. @param {Element | null} element */
  celebrateBeside(element) {
    this.#scene.celebration.keepBeside(element && boxOf(element, boxOf(this.#root)));
  }

  /** Deal, or say why not. */
  deal() {
    this.#selection.play(DEAL);
  }

  /** Whether single keys are in force where this one was pressed. @param {KeyboardEvent} event */
  takesKeys({ target }) {
    const inside = target instanceof Node && this.#root.contains(target);
    return inside || this.#selection.settings.shortcuts;
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the table used the key up. */
  press(event) {
    if (event.key === "Escape") this.#escape();
    else if (this.mode !== "paused" && this.takesKeys(event)) return this.#keyboard.press(event);
    return false;
  }

  #escape() {
    this.#pointer.cancel();
    this.#keyboard.escape();
  }

  #markMovable() {
    const { isEnabled, settings } = this.#selection;
    const wanted = isEnabled && (this.#teaching || settings.markMovable);
    this.#scene.marks.set("movable", wanted ? this.#selection.movable : []);
  }

  #fit() {
    const geometry = this.#measure(this.#selection.settings.largePrint);
    // Turning the phone ends a drag.
    if (geometry.width !== this.#scene.board.geometry.width) this.#pointer.cancel();
    this.#scene.resize(geometry);
  }

  /** @param {boolean} largePrint */
  #measure(largePrint) {
    const { clientWidth: width, clientHeight: height } = this.#root;
    return measure({ width, height, ...this.#piles.boxes(boxOf(this.#root)) }, largePrint);
  }
}

/** @param {Changes} changes */
function soundOf({ cause, played, turned, lifted }) {
  if (lifted.length > 0) return "lift";
  if (cause === "new" || played === DEAL) return "deal";
  return turned.length > 0 ? "flip" : "move";
}
