/** The selected card. Pointer and keys both play through it, so they cannot disagree. */

import { cardAndPassengers, columnOf } from "../../game/changes.js";
import { FACE_DOWN, SPACE } from "../../game/refusals.js";
import { DEAL, moveOf, partsOf } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { announce, dismissToast, say } from "../../ui/messages.js";
import { anyOf, holding } from "../../ui/sentences.js";
import { motionAllowed } from "../draw/appearance.js";
import { STOCK } from "../draw/marks.js";
import { shake } from "../draw/motion.js";
import { playSound } from "../draw/sounds.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Refusal } from "../../game/refusals.js" */
/** @import { Spot } from "../draw/layout.js" */
/** @import { Settings } from "../../storage/settings.js" */
/** @import { Scene } from "../draw/scene.js" */
/** @import { Sound } from "../draw/sounds.js" */

export class Selection {
  /** Why the player may not touch the cards; null when they may. @type {string | null} */
  whyDisabled = null;
  /** @type {Move[]} */
  moves = [];
  /** @type {((attempt: string) => Refusal) | undefined} */
  whyNot;
  /** @type {Card | null} */
  held = null;

  /** @param {Scene} scene @param {Settings} settings @param {(move: Move) => void} onMove */
  constructor(scene, settings, onMove) {
    this.settings = settings;
    this.scene = scene;
    this.onMove = onMove;
  }

  get isEnabled() {
    return this.whyDisabled === null;
  }

  /** The cards that can move. */
  get movable() {
    return [
      ...new Set(this.moves.filter((move) => move !== DEAL).map((move) => partsOf(move).card)),
    ];
  }

  /** @param {Card} card */
  canMove(card) {
    return this.targetsOf(card).length > 0;
  }

  get canDeal() {
    return this.isEnabled && this.moves.includes(DEAL);
  }

  /** The columns that a card can go to. @param {Card} card */
  targetsOf(card) {
    return this.moves
      .filter((move) => move.startsWith(card))
      .map((move) => partsOf(move).to)
      .sort();
  }

  /** Hold a card and light up where it can go; with null, hold none. @param {Card | null} card */
  hold(card) {
    const { marks, view } = this.scene;
    this.held = card;
    marks.set("held", [card]);
    marks.set("riding", card ? cardAndPassengers(view, card).slice(1) : []);
    marks.set("target", card ? this.targetsOf(card).map((to) => this.scene.endOf(to)) : []);
    marks.set("aimed", []);
    if (card) marks.set("moved", []);
    this.find(null);
  }

  /** Show the card finder's marks for this card, or for the held card if there is one. @param {Card | null} card */
  find(card) {
    this.scene.showNeighbours(this.settings.finder ? (this.held ?? card) : null);
  }

  letGo() {
    if (!this.held) return;
    this.hold(null);
    dismissToast();
    announce(sentence("move.let_go"));
  }

  /** Move a card, pick it up, drop the held one there, or say why not. @param {Spot} spot */
  tap({ key, kind, column }) {
    const card = kind === "card" ? key : null;
    if (!card && !this.held) return this.refuse(kind === "back" ? FACE_DOWN : SPACE, key);
    if (card && !this.held && (this.settings.tap === "move" || !this.isEnabled)) {
      return this.play(this.#likeliestMove(card) ?? card);
    }
    this.choose(column, card);
    if (this.held) this.scene.open(null);
  }

  /**
   * One step of a move in two: pick a card up, drop the held one on a column, or think again.
   * @param {number} column @param {Card | null} card The card chosen there, if any.
   */
  choose(column, card) {
    const { held } = this;
    const canMove = card !== null && this.canMove(card);
    if (!held) {
      if (canMove) this.#pickUp(card);
      else if (card) this.refuse(card);
    } else if (this.targetsOf(held).includes(column)) this.drop(column);
    else if (canMove && card !== held) this.#pickUp(card);
    else if (column === columnOf(this.scene.view, held)) this.letGo();
    else this.drop(column);
  }

  /** @param {number} column */
  drop(column) {
    if (this.held) this.play(moveOf(this.held, column));
  }

  /** Make a move, or say why not. @param {Move} move */
  play(move) {
    if (this.isEnabled && this.moves.includes(move)) this.onMove(move);
    else this.refuse(move);
  }

  /** @param {string} attempt What `whyNot` is asked. @param {string} [key] The piece that was tried. */
  refuse(attempt, key = attempt === DEAL ? STOCK : partsOf(attempt).card) {
    const { board, marks } = this.scene;
    const refusal = this.isEnabled ? this.whyNot?.(attempt) : null;
    const { text, cards } = refusal ?? { text: this.whyDisabled ?? "", cards: [] };
    this.hold(null);
    say(text, { onEnd: () => marks.set("named", []) });
    marks.set("named", [key, ...cards]);
    this.sound("refuse");
    const element = key === STOCK ? board.piles.stock : board.pieces.get(key);
    if (element && motionAllowed()) shake(element);
  }

  /** @param {Sound} sound @param {number} [wait] In seconds. */
  sound(sound, wait) {
    if (this.settings.sound) playSound(sound, wait);
  }

  /** A tapped card goes home or else to a space, unless the hint on show sends it elsewhere. @param {Card} card */
  #likeliestMove(card) {
    const { hint, view } = this.scene;
    if (hint && hint !== DEAL && partsOf(hint).card === card) return hint;
    const targets = this.targetsOf(card);
    const to = targets.find((column) => view.columns[column].cards.length > 0) ?? targets.at(0);
    return to === undefined ? null : moveOf(card, to);
  }

  /** @param {Card} card */
  #pickUp(card) {
    this.hold(card);
    dismissToast();
    const targets = sentence("move.can_go", { columns: anyOf(this.targetsOf(card)) });
    announce(`${holding(this.scene.view, card)} ${targets}`);
  }
}
