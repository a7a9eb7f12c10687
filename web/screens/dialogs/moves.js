/** What the M and F keys tell, for a phone: every legal move, and where a card is. */

import { DECK, SUITS, suitOf } from "../../game/cards.js";
import { columnOf } from "../../game/changes.js";
import { DEAL, partsOf, viewOf } from "../../game/rules.js";
import { cardName, mention, suitName } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { section, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { countPassengers, proposal, whereIs } from "../../ui/sentences.js";
import { inWords, withCards } from "../../ui/small-cards.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, View } from "../../game/rules.js" */

/** @param {Parts<"session" | "controller">} parts */
export function open({ session, controller }) {
  const { position, legalMoves } = session.game;
  const view = viewOf(position);
  openDialog({
    title: sentence("moves.title"),
    className: "moves",
    stopsClock: false,
    body: [
      section(sentence("moves.find"), ...finder(view)),
      section(
        sentence("moves.every"),
        moveList(view, legalMoves, (move) => controller.play(move)),
      ),
    ],
    // Another tab may play on, and then this list would be wrong.
    onClose: session.onChange(closeDialog),
  });
}

/** @param {View} view */
function finder(view) {
  const suits = SUITS.map((suit) => {
    const cards = DECK.filter((card) => suitOf(card) === suit);
    const options = cards.map((card) => new Option(cardName(card), card));
    return html("optgroup", { label: suitName(suit) }, ...options);
  });
  const chooser = html(
    "select",
    { "aria-label": sentence("moves.card") },
    new Option(sentence("moves.choose"), ""),
    ...suits,
  );
  const status = statusLine();
  chooser.addEventListener("change", () => {
    status.replaceChildren(chooser.value && withCards(whereIs(view, chooser.value)));
  });
  return [chooser, status];
}

/** A row for each card that can move, in the table's order. @param {View} view @param {Move[]} moves @param {(move: Move) => void} play */
function moveList(view, moves, play) {
  /** @param {Move} move */
  function choice(move) {
    const label =
      move === DEAL
        ? sentence("frame.deal")
        : sentence("common.column", { column: partsOf(move).to + 1 });
    const button = exitButton(label, () => play(move));
    button.setAttribute("aria-label", inWords(proposal(view, move)));
    return button;
  }
  const rows = view.columns
    .flatMap(({ cards }) => cards)
    .map((card) => ({ card, cardMoves: moves.filter((move) => move.startsWith(card)).sort() }))
    .filter(({ cardMoves }) => cardMoves.length > 0)
    .map(({ card, cardMoves }) => row(describe(view, card), cardMoves.map(choice)));
  if (moves.includes(DEAL)) rows.push(row([sentence("moves.stock")], [choice(DEAL)]));
  if (rows.length === 0) return html("p", { class: "note" }, sentence("move.none"));
  return html("ul", { class: "games" }, ...rows);
}

/** @param {View} view @param {Card} card */
function describe(view, card) {
  const place = html("small", {}, sentence("moves.from", { column: columnOf(view, card) + 1 }));
  const count = countPassengers(view, card);
  const load = count > 0 ? sentence("moves.with_passengers", { card, count }) : mention(card);
  return [withCards(load), " ", place];
}

/** @param {(Node | string)[]} what @param {Node[]} choices */
function row(what, choices) {
  return html("li", {}, html("span", {}, ...what), html("span", { class: "row" }, ...choices));
}
