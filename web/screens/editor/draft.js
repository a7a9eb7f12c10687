/** A layout as it is being picked: seven columns and the stock, which need not be valid yet. */

import { DECK, UNKNOWN } from "../../game/cards.js";
import { GameError } from "../../game/errors.js";
import { missingCards, wordsOfPile } from "../../game/notation.js";
import { RUN_LENGTH, STOCK, STOCK_SIZE } from "../../game/rules.js";
import { mention } from "../../locales/cards.js";
import { listOf, sentence } from "../../locales/sentences.js";
import { inOwnLetters } from "./own-letters.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Column } from "../../game/rules.js" */
/** @typedef {{pile: number, row: number}} Spot */

/** As many as a fresh deal hides. The keypad shows a longer list better than a sentence can. */
const MOST_LISTED = 15;

/** @param {number} pile */
export const pileName = (pile) =>
  pile === STOCK ? sentence("common.stock") : sentence("common.column", { column: pile + 1 });

export class Draft {
  /** @param {Column[]} [piles] */
  constructor(piles = Array.from({ length: STOCK + 1 }, () => ({ down: [], up: [] }))) {
    this.piles = piles;
  }

  get cards() {
    return this.piles.flatMap(({ down, up }) => [...down, ...up]);
  }

  /** @param {number} pile */
  cardsOf(pile) {
    return [...this.piles[pile].down, ...this.piles[pile].up];
  }

  /** @param {Card} card @returns {Spot | null} */
  find(card) {
    const pile = this.piles.findIndex((_, each) => this.cardsOf(each).includes(card));
    return card === UNKNOWN || pile < 0 ? null : { pile, row: this.cardsOf(pile).indexOf(card) };
  }

  /**
   * The card leaves any other pile. Face down, it takes the place of the first unknown one.
   * @param {number} pile @param {Card} card @param {boolean} faceDown
   */
  add(pile, card, faceDown) {
    const { down, up } = this.piles[pile];
    const from = this.find(card);
    const hidden = faceDown || card === UNKNOWN || pile === STOCK;
    if (hidden && card !== UNKNOWN && down.includes(UNKNOWN)) {
      down[down.indexOf(UNKNOWN)] = card;
    } else if (pile === STOCK && down.length === STOCK_SIZE) {
      throw new GameError(sentence("editor.stock_full"));
    } else if (!from && this.cards.length === DECK.length) {
      throw new GameError(sentence("editor.all_placed"));
    } else {
      (hidden ? down : up).push(card);
    }
    if (from) this.remove(from);
  }

  /** If the card lies elsewhere, the two change places. @param {Spot} spot @param {Card} card */
  replace(spot, card) {
    const [from, old] = [this.find(card), this.cardsOf(spot.pile)[spot.row]];
    if ((card === UNKNOWN && this.#isUp(spot)) || (old === UNKNOWN && from && this.#isUp(from))) {
      throw new GameError(sentence("editor.up_unknown"));
    }
    if (from) this.#splice(from, old);
    this.#splice(spot, card);
  }

  /** @param {Spot} spot */
  remove(spot) {
    this.#splice(spot);
  }

  /** Turn a card over, with those that must go with it. @param {Spot} spot */
  turn(spot) {
    const cards = this.cardsOf(spot.pile);
    const up = cards.splice(this.#isUp(spot) ? spot.row + 1 : spot.row);
    if (spot.pile === STOCK) throw new GameError(sentence("editor.stock_down"));
    if (up.includes(UNKNOWN)) throw new GameError(sentence("editor.up_unknown"));
    this.piles[spot.pile] = { down: cards, up };
  }

  /** Throws unless the cards make up whole suits, and says what to do next. @param {boolean} stay Whether runs stay. */
  checkComplete(stay) {
    const { cards } = this;
    if (cards.length === 0) throw new GameError(sentence("editor.pick_first"));
    const unplaced = missingCards(cards, stay);
    const spare = cards.filter((card) => card === UNKNOWN).length - unplaced.length;
    // Unknown cards that are left over begin one more suit.
    const count = spare < 0 ? -spare : (RUN_LENGTH - (spare % RUN_LENGTH)) % RUN_LENGTH;
    if (count === 0 || cards.length > DECK.length) return;
    const stock = this.piles[STOCK].down.length;
    const couldFillStock = stock < STOCK_SIZE && (stock > 0 || count >= STOCK_SIZE);
    const isListed = unplaced.length > 0 && unplaced.length <= MOST_LISTED;
    const sentences = [
      sentence("editor.missing", { count }),
      sentence("editor.add_unknown"),
      couldFillStock && sentence("editor.add_stock"),
      isListed && sentence("editor.unplaced", { cards: unplaced.map((c) => mention(c)).join(" ") }),
    ];
    throw new GameError(sentences.filter(Boolean).join(" "));
  }

  /** @param {Spot} spot */
  #isUp({ pile, row }) {
    return row >= this.piles[pile].down.length;
  }

  /** @param {Spot} spot @param {...Card} cards */
  #splice(spot, ...cards) {
    const { down, up } = this.piles[spot.pile];
    if (this.#isUp(spot)) up.splice(spot.row - down.length, 1, ...cards);
    else down.splice(spot.row, 1, ...cards);
  }

  /** "2 unknown, 7♥ face down, 9♠" @param {number} pile */
  describe(pile) {
    const { down, up } = this.piles[pile];
    const hidden = down.map((card) =>
      card === UNKNOWN
        ? sentence("editor.unknown_in_pile")
        : sentence("editor.face_down_in_pile", { card }),
    );
    return listOf([...hidden, ...up.map((card) => mention(card))]) || sentence("editor.empty_pile");
  }

  /** As a person would type it, one pile a line. */
  text() {
    const lines = this.piles.map((pile, index) => {
      const cards = inOwnLetters(wordsOfPile(pile).join(" ").replaceAll("T", "10"));
      const label =
        index === STOCK
          ? sentence("common.stock")
          : `${sentence("editor.column_word")} ${index + 1}`;
      return `${label}: ${cards || "-"}`;
    });
    return this.cards.length ? lines.join("\n") : "";
  }
}
