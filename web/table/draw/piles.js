/** The stock, which is the Deal button, and the four foundations. The style sheets place them. */

import { SUITS } from "../../game/cards.js";
import { standingRuns } from "../../game/changes.js";
import { rankLabel, suitName } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { boxOf } from "../../ui/boxes.js";
import { byId, html, updateAttribute } from "../../ui/elements.js";
import { back, face, pip } from "../../ui/faces.js";
import { deckFor } from "./geometry.js";

/** @import { View } from "../../game/rules.js" */
/** @import { Point } from "../../ui/boxes.js" */
/** @import { Deck } from "../../ui/faces.js" */
/** @import { Geometry } from "./geometry.js" */

/** A narrower foundation shows only its suit. */
const NARROWEST_KING = 36;

export class Piles {
  stock = byId("stock");
  foundations = SUITS.map((suit) =>
    html("div", { class: `foundation suit-${suit}`, role: "img" }, pip(suit, "emblem")),
  );
  #backs = html("span", { class: "stock-cards" }, back(), back(), back());
  /** How each foundation's King is drawn, or "" where there is none. */
  #kings = SUITS.map(() => "");

  constructor() {
    this.stock.prepend(this.#backs);
    byId("foundations").append(...this.foundations);
  }

  /** Where cards fly from and to. @param {Point} origin */
  boxes(origin) {
    const foundations = this.foundations.map((element) => boxOf(element, origin));
    return { stock: boxOf(this.#backs, origin), foundations };
  }

  /** @param {View} view @param {Geometry} geometry */
  draw(view, geometry) {
    const full = view.stock > 0;
    updateAttribute(
      this.stock,
      "title",
      full ? sentence("table.deal_key") : sentence("table.nothing_to_deal"),
    );
    this.stock.classList.toggle("empty", !full);
    // Where runs stay on the table, their foundations still keep the tally.
    const finished = [...view.lifted, ...standingRuns(view)];
    for (const [index, suit] of SUITS.entries()) {
      const foundation = this.foundations[index];
      const done = foundation.classList.toggle("finished", finished.includes(suit));
      const { width } = geometry.foundations[index];
      const deck = deckFor(width, geometry.deck === "large-print");
      this.#drawKing(index, done && width >= NARROWEST_KING ? deck : null);
      const key = done ? "table.run_finished" : "table.run_unfinished";
      updateAttribute(foundation, "aria-label", sentence(key, { suit: suitName(suit) }));
    }
  }

  /** @param {number} index @param {Deck | null} deck Null takes the King away. */
  #drawKing(index, deck) {
    const card = `K${SUITS[index]}`;
    const look = deck ? `${deck} ${rankLabel(card)}` : "";
    if (this.#kings[index] === look) return;
    this.#kings[index] = look;
    this.foundations[index].querySelector(".face")?.remove();
    if (deck) this.foundations[index].append(face(card, deck));
  }
}
