/** A draft's piles as small cards on a piece of felt. */

import { STOCK } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { inWords, smallColumn } from "../../ui/small-cards.js";
import { pileName } from "./draft.js";

/** @import { Draft } from "./draft.js" */

/** @param {number} pile */
export const pileHeading = (pile) =>
  html("span", { class: "pile-name" }, pile === STOCK ? sentence("common.stock") : `${pile + 1}`);

/** @param {Draft} draft @param {number} pile */
export const pileInWords = (draft, pile) =>
  inWords(sentence("editor.pile", { pile: pileName(pile), cards: draft.describe(pile) }));

/** @param {Draft} draft @param {number} pile */
export function drawPile(draft, pile) {
  const column = smallColumn(draft.cardsOf(pile));
  const faceDown = [...column.children].slice(0, draft.piles[pile].down.length);
  for (const card of faceDown) card.classList.add("down");
  return column;
}

/** To look at, not to change. @param {Draft} draft */
export function drawPiles(draft) {
  const piles = draft.piles.map((_, pile) =>
    html(
      "div",
      { role: "img", "aria-label": pileInWords(draft, pile) },
      pileHeading(pile),
      drawPile(draft, pile),
    ),
  );
  return html("div", { class: "piles" }, ...piles);
}
