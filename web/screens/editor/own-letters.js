/**
 * Layouts typed in the page's language. The reader knows the English notation, so the text is put
 * into that, letter for letter. "7C" is a club in English and a heart in French: the other cards of
 * the text tell which is meant.
 */

import { SUITS } from "../../game/cards.js";
import { ownLetter, rankLabel, suitKey } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { fault, LayoutError, remark } from "../../reading/faults.js";
import { readLayout } from "../../reading/layouts.js";

/** @import { Layout } from "../../reading/layouts.js" */

/** From one letter to another. @typedef {Map<string, string>} Letters */
/** @typedef {{ranks: Letters, suits: Letters}} Alphabet */
/** @typedef {{text: string, letter: string, line: number}} Use */

const LETTERED_RANKS = [..."AJQK"];
/** From the language's letters to the notation's. @type {Alphabet} */
const OWN = {
  ranks: new Map(LETTERED_RANKS.map((rank) => [ownLetter(rank), rank])),
  suits: new Map(SUITS.map((suit) => [suitKey(suit), suit])),
};

/** @param {Letters} letters */
const eitherOf = (letters) => [...letters].flat().join("|");
const RANK = `10|[2-9T]|${eitherOf(OWN.ranks)}`;
const SYMBOL = "[♣♦♥♠♧♢♡♤]\\ufe0f?";
const [WORD_START, WORD_END] = ["(?<![\\p{L}\\d])", "(?![\\p{L}\\d])"];
const CARD = new RegExp(
  `${WORD_START}(?<rank>${RANK})(?:(?<suit>${eitherOf(OWN.suits)})${WORD_END}|(?<after> *${SYMBOL}))` +
    `|(?<before>${SYMBOL})(?<late>${RANK})${WORD_END}`,
  "giu",
);
const LABEL = /^[^:]*:/;
const PROSE = /\p{L}{2,}/gu;

/** As `readLayout`, in either language. @param {string} text @param {string} rules @returns {Layout} */
export function readTyped(text, rules) {
  const [ranks, suits] = [usesOf(text, "ranks"), usesOf(text, "suits")];
  const alphabet = { ranks: lettersOf(ranks, OWN.ranks), suits: lettersOf(suits, OWN.suits) };
  try {
    const layout = readLayout(withEnglishLabels(respelt(text, alphabet)), rules);
    const needsSaying = suits.length > 0 && SUITS.some((suit) => suitKey(suit) !== suit);
    return needsSaying ? noted(layout, noteOnSuits(alphabet.suits)) : layout;
  } catch (error) {
    throw error instanceof LayoutError ? respeltError(error, alphabet) : error;
  }
}

/** Cards in the notation, as the player would type them. @param {string} text */
export function inOwnLetters(text) {
  const ranks = new Map(LETTERED_RANKS.map((rank) => [rank, rankLabel(rank)]));
  return respelt(text, { ranks, suits: reversed(OWN.suits) });
}

/** Lines of prose say nothing: "at" is no Ace of trèfle. @param {string} text @param {keyof Alphabet} part @returns {Use[]} */
function usesOf(text, part) {
  return text.split("\n").flatMap((words, index) => {
    const cards = [...words.matchAll(CARD)];
    const prose = words.replace(LABEL, "").replace(CARD, " ").match(PROSE) ?? [];
    if (cards.length <= prose.length) return [];
    return cards.flatMap(({ 0: text, groups = {} }) => {
      const letter = part === "suits" ? groups.suit : (groups.rank ?? groups.late);
      return letter ? [{ text, letter: letter.toUpperCase(), line: index + 1 }] : [];
    });
  });
}

/** The language's own, unless the text has a letter that only English has. @param {Use[]} uses @param {Letters} own @returns {Letters} */
function lettersOf(uses, own) {
  const english = reversed(own);
  const ownOnly = uses.find(({ letter }) => own.has(letter) && !english.has(letter));
  const englishOnly = uses.find(({ letter }) => english.has(letter) && !own.has(letter));
  if (ownOnly && englishOnly) {
    const line = Math.max(ownOnly.line, englishOnly.line);
    throw fault("mixed_letters", line, { own: ownOnly.text, english: englishOnly.text });
  }
  return englishOnly ? new Map() : own;
}

/** @param {string} text @param {Alphabet} alphabet */
function respelt(text, { ranks, suits }) {
  return text.replace(CARD, (...match) => {
    const { before = "", late, rank = late, suit = "", after = "" } = match.at(-1);
    return before + swapped(rank, ranks) + swapped(suit, suits) + after;
  });
}

/** Small letters stay small, since they may mark face-down cards. @param {string} letter @param {Letters} letters */
function swapped(letter, letters) {
  const other = letters.get(letter.toUpperCase()) ?? letter;
  return letter === letter.toLowerCase() ? other.toLowerCase() : other;
}

/** @param {Letters} letters @returns {Letters} */
function reversed(letters) {
  return new Map([...letters].map(([from, to]) => [to, from]));
}

/** They are padded, so that the headings of a table stay above their columns. @param {string} text */
function withEnglishLabels(text) {
  const labels = new Map([
    [sentence("editor.column_word").toLowerCase(), "Column"],
    [sentence("common.stock").toLowerCase(), "Stock"],
  ]);
  return text.replace(PROSE, (word) => {
    const label = labels.get(word.toLowerCase()) ?? word;
    return label.toLowerCase() === word.toLowerCase() ? word : label.padEnd(word.length);
  });
}

/** @param {Letters} suits */
function noteOnSuits(suits) {
  const typed = reversed(suits);
  const [clubs, diamonds, hearts, spades] = SUITS.map((suit) => swapped(suit, typed));
  return remark("suits", { clubs, diamonds, hearts, spades });
}

/** @param {Layout} layout @param {string} note @returns {Layout} */
function noted(layout, note) {
  const other = layout.other && noted(layout.other, note);
  return { ...layout, notes: [...layout.notes, note], other };
}

/** The cards that it quotes go back into the player's letters. @param {LayoutError} error @param {Alphabet} alphabet */
function respeltError({ facts, piles }, { ranks, suits }) {
  const back = { ranks: reversed(ranks), suits: reversed(suits) };
  const values = Object.entries(facts.values).map(([name, value]) => [
    name,
    typeof value === "string" ? respelt(value, back) : value,
  ]);
  return Object.assign(fault(facts.key, facts.first, Object.fromEntries(values), facts.last), {
    piles,
  });
}
