/**
 * Cards in the page's language. In a sentence a card stays data, between two characters that no
 * text has, until it is drawn or spoken: see `withCards` and `inWords` in ui/small-cards.js.
 */

import { entry } from "./language.js";

/** @import { Card, Suit } from "../game/cards.js" */

const MENTION = /\uE000(\w\w)(\w*)\uE001/;
const UNKNOWN_RANK = "_";

let keepsJQK = false;

/** @param {boolean} keep Whether cards have the English letters, whatever the language. */
export function keepJQK(keep) {
  keepsJQK = keep;
}

/** @param {string} rank */
const rankEntry = (rank) => entry(rank === UNKNOWN_RANK ? "card.unknown" : `card.rank.${rank}`);

/** The language's own, whatever the setting. @param {string} rank @returns {string} */
export function ownLetter(rank) {
  return rankEntry(rank).letter;
}

/** As printed on the card: "10", "Q". @param {string} card Or its rank alone. @returns {string} */
export function rankLabel(card) {
  const rank = card.charAt(0);
  return keepsJQK ? rank.replace("T", "10") : ownLetter(rank);
}

/** "hearts" @param {Suit} suit @returns {string} */
export function suitName(suit) {
  return entry(`card.suit.${suit}`).name;
}

/** The key that stands for it on the keyboard. @param {Suit} suit @returns {string} */
export function suitKey(suit) {
  return entry(`card.suit.${suit}`).key;
}

/** "Queen of hearts" @param {Card} card @param {string} [ending] Which of the rank's names. @returns {string} */
export function cardName(card, ending = "name") {
  const names = rankEntry(card.charAt(0));
  const rank = names[ending] ?? names.name;
  if (card.startsWith(UNKNOWN_RANK)) return rank;
  return entry("card.name")
    .replace("{rank}", rank)
    .replace("{suit}", suitName(card.charAt(1)));
}

/** A card to go into a sentence. @param {Card} card @param {string} [ending] */
export function mention(card, ending = "") {
  return card.startsWith(UNKNOWN_RANK) ? cardName(card, ending) : `\uE000${card}${ending}\uE001`;
}

/**
 * With the article that its gender takes in this form. "Dat" is "dat" with a capital.
 * @param {Card} card @param {string} form
 */
export function mentionIn(card, form) {
  /** @type {string} */
  const words = entry(`card.form.${form.toLowerCase()}`)[rankEntry(card.charAt(0)).gender];
  const cased = form === form.toLowerCase() ? words : words[0].toUpperCase() + words.slice(1);
  return cased.replace(/\{card(?::(\w+))?\}/, (_, ending) => mention(card, ending));
}

/**
 * A sentence as its stretches of text, and what `render` makes of each card between them.
 * @template T @param {string} text @param {(card: Card, name: string) => T} render
 */
export function renderCards(text, render) {
  return text.split(MENTION).flatMap(
    /** @returns {(string | T)[]} */
    (part, index, parts) => {
      if (index % 3 === 0) return [part];
      return index % 3 === 1 ? [render(part, cardName(part, parts[index + 1]))] : [];
    },
  );
}
