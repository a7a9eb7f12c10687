/** The stock, which is the Deal button, and the four foundations. The style sheets place them. */

import { SUITS } from "../../game/cards.js";
import { standingRuns } from "../../game/changes.js";
import { suitName } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { boxOf } from "../../ui/boxes.js";
import { byId, html, updateAttribute } from "../../ui/elements.js";
import { back, pip } from "../../ui/faces.js";

/** @import { View } from "../../game/rules.js" */
/** @import { Point } from "../../ui/boxes.js" */

export class Piles {
  stock = byId("stock");
  foundations = SUITS.map((suit) =>
    html("div", { class: `foundation suit-${suit}`, role: "img" }, pip(suit, "emblem")),
  );
  #backs = html("span", { class: "stock-cards" }, back(), back(), back());

  constructor() {
    this.stock.prepend(this.#backs);
    byId("foundations").append(...this.foundations);
  }

  /** Where cards fly from and to. @param {Point} origin */
  boxes(origin) {
    const foundations = this.foundations.map((element) => boxOf(element, origin));
    return { stock: boxOf(this.#backs, origin), foundations };
  }

  /** @param {View} view */
  draw(view) {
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
      const key = done ? "table.run_finished" : "table.run_unfinished";
      updateAttribute(foundation, "aria-label", sentence(key, { suit: suitName(suit) }));
    }
  }
}
