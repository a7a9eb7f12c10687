/** The table in words, for screen readers and toasts. */

import { suitOf } from "../game/cards.js";
import { cardAndPassengers, columnOf } from "../game/changes.js";
import { DEAL, partsOf } from "../game/rules.js";
import { mention, suitName } from "../locales/cards.js";
import { listOf, oneOf, sentence } from "../locales/sentences.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move, View } from "../game/rules.js" */
/** @import { Changes } from "../game/changes.js" */

/** "2 or 5" @param {number[]} columns From 0. */
export function anyOf(columns) {
  return oneOf(columns.map((column) => `${column + 1}`));
}

/** @param {View} view @param {number} index */
export function columnName(view, index) {
  const { kind, values } = contentsOf(view, index);
  return sentence(`table.column_${kind}`, values);
}

/** @param {View} view @param {number} index */
export function readColumn(view, index) {
  const { kind, values } = contentsOf(view, index);
  const cards = listOf(view.columns[index].cards.map((card) => mention(card)));
  return sentence(`table.read_${kind}`, { ...values, cards });
}

/** @param {View} view @param {number} index */
function contentsOf(view, index) {
  const { hidden, cards } = view.columns[index];
  const values = { column: index + 1, down: hidden, up: cards.length };
  if (hidden > 0) return { kind: "with_hidden", values };
  return { kind: cards.length > 0 ? "face_up" : "empty", values };
}

/** @param {View} view */
export function readPiles({ stock, lifted }) {
  return [
    sentence(stock > 0 ? "table.stock" : "table.stock_dealt", { count: stock }),
    sentence(lifted.length > 0 ? "table.runs" : "table.no_runs", {
      suits: listOf(lifted.map(suitName)),
    }),
  ].join(" ");
}

/** @param {View} view @param {Move[]} moves */
export function listMoves(view, moves) {
  /** @type {Map<Card, number[]>} */
  const targets = new Map();
  for (const { card, to } of moves.filter((move) => move !== DEAL).map(partsOf)) {
    targets.set(card, [...(targets.get(card) ?? []), to]);
  }
  const choices = [...targets].map(([card, columns]) =>
    sentence("move.listed", { ...placeOf(view, card), columns: anyOf(columns) }),
  );
  if (moves.includes(DEAL)) choices.push(sentence("move.listed_deal"));
  if (choices.length === 0) return sentence("move.none");
  return sentence("move.list", { moves: choices.join(sentence("move.list_separator")) });
}

/** @param {View} view @param {Card} card */
export function whereIs(view, card) {
  const place = placeOf(view, card);
  if (view.lifted.includes(suitOf(card))) return sentence("find.lifted", place);
  if (columnOf(view, card) < 0) {
    return sentence(view.stock > 0 ? "find.face_down_or_stock" : "find.face_down", place);
  }
  const count = countPassengers(view, card);
  return sentence(count === 0 ? "find.last" : "find.covered", { ...place, count });
}

/** @param {View} view @param {Card} card */
export function countPassengers(view, card) {
  return cardAndPassengers(view, card).length - 1;
}

/** "Holding 7♥ with 2 passengers." @param {View} view @param {Card} card */
export function holding(view, card) {
  const count = countPassengers(view, card);
  return sentence(count > 0 ? "move.holding_many" : "move.holding", { card, count });
}

/** "Move the 7♥ onto the 8♥ in column 3." @param {View} view @param {Move} move */
export function proposal(view, move) {
  if (move === DEAL) return sentence("move.propose_deal");
  const { card, to } = partsOf(move);
  const home = view.columns[to].cards.at(-1) ?? "";
  return sentence(home ? "move.propose_build" : "move.propose_space", {
    card,
    home,
    column: to + 1,
  });
}

/** @param {View} before @param {View} after @param {Changes} changes @param {Move} [move] */
export function narrate(before, after, { cause, played, dealt, turned, lifted }, move) {
  if (cause === "new") return sentence("news.new_game");
  if (cause === "undo") return undone(after, move);
  if (!played) return cause === "resume" ? "" : sentence("news.changed");
  const emptied = after.columns.flatMap(({ hidden, cards }, index) =>
    hidden + cards.length === 0 && before.columns[index].cards.length > 0 ? [index + 1] : [],
  );
  return [
    played === DEAL ? dealtOut(after, dealt) : moved(before, played),
    ...lifted.map((suit) => sentence("news.lifted", { suit: suitName(suit) })),
    ...turned.map((card) => sentence("news.turned", placeOf(after, card))),
    ...emptied.map((column) => sentence("news.emptied", { column })),
  ].join(" ");
}

/** @param {View} view @param {Card} card */
function placeOf(view, card) {
  return { card, column: columnOf(view, card) + 1 };
}

/** @param {View} view @param {Card[]} dealt */
function dealtOut(view, dealt) {
  const cards = listOf(dealt.map((card) => sentence("news.dealt_card", placeOf(view, card))));
  return sentence(cards ? "news.dealt" : "news.dealt_stock", { cards });
}

/** @param {View} before @param {Move} move */
function moved(before, move) {
  const { card, to } = partsOf(move);
  const count = countPassengers(before, card);
  return sentence(count > 0 ? "news.moved_many" : "news.moved", { card, count, column: to + 1 });
}

/** @param {View} view @param {Move} [move] */
function undone(view, move) {
  if (!move) return sentence("news.undone");
  if (move === DEAL) return sentence("news.undone_deal");
  return sentence("news.undone_move", placeOf(view, partsOf(move).card));
}
