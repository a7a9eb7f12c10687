/** Entering a layout by picking cards: choose a pile, then press its cards from the first to the last. */

import { DECK, UNKNOWN } from "../../game/cards.js";
import { GameError } from "../../game/errors.js";
import { STOCK } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { button } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { withCards } from "../../ui/small-cards.js";
import { createDeck } from "./deck.js";
import { drawPile, pileHeading, pileInWords } from "./pile-view.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {() => void} onEdit */
export function createPicker(draft, onEdit) {
  let pile = 0;
  /** The row of the card that the next key replaces. @type {number | null} */
  let row = null;
  const deck = createDeck((card) => edit(() => pick(card)));
  // A browser makes a box a stop for Tab once its text overflows, which depends on the font.
  const status = html("p", { class: "status", role: "status", tabindex: "-1" });
  const faceDown = button(sentence("editor.face_down"), pressFaceDown);
  const piles = draft.piles.map((_, index) => createPile(index, () => point(index, null)));

  /** @param {string} text @param {"" | "moved" | "problem"} [tone] */
  function say(text, tone = "") {
    status.className = `status ${tone}`;
    status.replaceChildren(withCards(text));
  }

  /** @param {number} newPile @param {number | null} newRow */
  function point(newPile, newRow) {
    [pile, row] = [newPile, newRow];
    piles[pile].radio.checked = true;
    say(
      row === null
        ? advice(draft, pile)
        : sentence("editor.press_other", { card: draft.cardsOf(pile)[row] }),
    );
    draw();
  }

  /** @param {() => string | undefined} change Gives the news, if a card has left its place. */
  function edit(change) {
    try {
      const news = change();
      row = null;
      say(news ?? advice(draft, pile), news ? "moved" : "");
      onEdit();
      draw();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      say(error.message, "problem");
    }
  }

  /** @param {Card} card */
  function pick(card) {
    const from = draft.find(card);
    if (row !== null) {
      const old = draft.cardsOf(pile)[row];
      draft.replace({ pile, row }, card);
      if (old === card) return;
      if (from) return sentence("editor.swapped", { card1: old, card2: card });
      return sentence("editor.replaced", { card1: old, card2: card });
    }
    if (from?.pile === pile) {
      draft.remove(from);
      return sentence("editor.taken_back", { card });
    }
    draft.add(pile, card, faceDown.getAttribute("aria-pressed") === "true");
    if (from) return moved(card, from.pile, pile);
  }

  function remove() {
    const cards = draft.cardsOf(pile);
    if (!cards.length) return;
    const spot = { pile, row: row ?? cards.length - 1 };
    draft.remove(spot);
    return sentence("editor.taken_back", { card: cards[spot.row] });
  }

  function pressFaceDown() {
    if (row === null) {
      faceDown.setAttribute("aria-pressed", `${faceDown.getAttribute("aria-pressed") !== "true"}`);
      return;
    }
    const spot = { pile, row };
    edit(() => {
      draft.turn(spot);
      return sentence("editor.turned", { card: draft.cardsOf(pile)[spot.row] });
    });
  }

  /** Steps up the pile, since a covered card is a thin thing to tap. */
  function change() {
    const next = (row ?? draft.cardsOf(pile).length) - 1;
    point(pile, next < 0 ? null : next);
  }

  function draw() {
    for (const [index, { radio, cards }] of piles.entries()) {
      radio.setAttribute("aria-label", pileInWords(draft, index));
      cards.replaceChildren(drawPile(draft, index));
    }
    deck.showPlaced(draft.cards);
    const cards = [...piles[pile].cards.querySelectorAll(".small-card")];
    for (const [index, card] of cards.entries()) {
      card.classList.toggle("lit", index === row);
      card.addEventListener("click", () => point(pile, index === row ? null : index));
    }
    (cards.at(row ?? -1) ?? piles[pile].cards).scrollIntoView({ block: "nearest" });
  }

  const table = html(
    "div",
    { class: "piles", role: "radiogroup", "aria-label": sentence("editor.pile_to_fill") },
    ...piles.map(({ element }) => element),
  );
  const tools = html(
    "div",
    { class: "tools" },
    button(sentence("editor.unknown"), () => edit(() => pick(UNKNOWN))),
    faceDown,
    button(sentence("editor.change"), change),
    button(sentence("editor.remove"), () => edit(remove)),
    button(sentence("editor.next_pile"), () => point((pile + 1) % piles.length, null)),
  );
  faceDown.setAttribute("aria-pressed", "false");
  point(0, null);
  return { element: html("div", { class: "picker" }, table, status, deck.element, tools), say };
}

/** @param {number} pile @param {() => void} onChoose */
function createPile(pile, onChoose) {
  const radio = html("input", { type: "radio", name: "pile" });
  radio.addEventListener("change", onChoose);
  const cards = html("span", { class: "pile-cards", "aria-hidden": "true" });
  return { radio, cards, element: html("label", {}, radio, pileHeading(pile), cards) };
}

/** @param {Draft} draft @param {number} pile */
function advice({ cards }, pile) {
  const order =
    pile === STOCK
      ? sentence("editor.stock_order")
      : sentence("editor.column_order", { column: pile + 1 });
  return `${order} ${sentence("editor.placed", { number: cards.length, total: DECK.length })}`;
}

/** @param {Card} card @param {number} from @param {number} to */
function moved(card, from, to) {
  const values = { card, from: from + 1, to: to + 1 };
  if (from === STOCK) return sentence("editor.moved_from_stock", values);
  return sentence(to === STOCK ? "editor.moved_to_stock" : "editor.moved", values);
}
