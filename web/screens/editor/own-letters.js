/**
 * Layouts typed in the page's language. The reader knows the English notation, so the text is put
 * into that, letter for letter. "7C" is a club in English and a heart in French: the other cards of
 * the text tell which is meant.
 */

import { SUITS } from "../../game/cards.js";
import { mention, ownLetter, rankLabel, suitKey } from "../../locales/cards.js";
import { fault, LayoutError, remark } from "../../reading/faults.js";
import { readLayout } from "../../reading/layouts.js";
import { limitedLines } from "../../reading/limits.js";
import { wordsOf } from "../../reading/words.js";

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
const WORD_END = "(?![\\p{L}\\d])";
/** A card, or else a whole word. Words are consumed so that no card is found inside one. */
const CARD_OR_WORD = new RegExp(
  `(?<rank>${RANK})(?:(?<suit>${eitherOf(OWN.suits)})${WORD_END}|(?<after> *${SYMBOL}))` +
    `|(?<before>${SYMBOL})(?<late>${RANK})${WORD_END}|(?<word>[\\p{L}\\d]+)`,
  "giu",
);
const LABEL = /^[^:]*:/;
const LISTS_MISSING_CARDS = ["missing", "unknown_count"];
const PROSE = /\p{L}{2,}/gu;

/** As `readLayout`, in either language. @param {string} text @param {string} rules @returns {Layout} */
export function readTyped(text, rules) {
  const lines = limitedLines(text);
  const [ranks, suits] = [usesOf(lines, "ranks"), usesOf(lines, "suits")];
  const alphabet = { ranks: lettersOf(ranks, OWN.ranks), suits: lettersOf(suits, OWN.suits) };
  const english = respelt(text, alphabet);
  try {
    const layout = readLayout(english, rules);
    const needsSaying = suits.length > 0 && SUITS.some((suit) => suitKey(suit) !== suit);
    return needsSaying ? noted(layout, noteOnSuits(alphabet.suits)) : layout;
  } catch (error) {
    throw error instanceof LayoutError ? respeltError(error, text, english, alphabet) : error;
  }
}

/** Cards in the notation, as the player would type them. @param {string} text */
export function inOwnLetters(text) {
  const ranks = new Map(LETTERED_RANKS.map((rank) => [rank, rankLabel(rank)]));
  return respelt(text, { ranks, suits: reversed(OWN.suits) });
}

/** Lines of prose say nothing: "at" is no Ace of trèfle. @param {string[]} lines @param {keyof Alphabet} part @returns {Use[]} */
function usesOf(lines, part) {
  return lines.flatMap((words, index) => {
    const cards = [...words.matchAll(CARD_OR_WORD)].filter(({ groups }) => !groups?.word);
    const others = [...words.replace(LABEL, "").matchAll(CARD_OR_WORD)];
    const prose = others.flatMap(({ groups }) => groups?.word?.match(PROSE) ?? []);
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
  return text.replace(CARD_OR_WORD, (...match) => {
    const { before = "", late, rank = late, suit = "", after = "", word } = match.at(-1);
    return word ?? before + swapped(rank, ranks) + swapped(suit, suits) + after;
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

/**
 * The reader saw `english`. Its message must quote what was typed, and draw the cards that are missing.
 * @param {LayoutError} error @param {string} typed @param {string} english @param {Alphabet} alphabet
 */
function respeltError({ facts, piles }, typed, english, { ranks, suits }) {
  const back = { ranks: reversed(ranks), suits: reversed(suits) };
  const lineStart = english.split("\n", Math.max(0, facts.first - 1)).join("\n").length;
  /** @param {string} name @param {string} value */
  function forPlayer(name, value) {
    if (name === "cards" && LISTS_MISSING_CARDS.includes(facts.key)) {
      const words = wordsOf(value, 0);
      return words.map(({ card }) => mention(card ?? "")).join(" ");
    }
    // Letters were replaced one for one, so a quotation stands at the same place in both texts.
    const quotation = value.replace(/…$/, "");
    const at = name === "cards" ? -1 : english.indexOf(quotation, lineStart);
    if (at < 0) return respelt(value, back);
    return typed.slice(at, at + quotation.length) + value.slice(quotation.length);
  }
  const values = Object.entries(facts.values).map(([name, value]) => [
    name,
    typeof value === "string" ? forPlayer(name, value) : value,
  ]);
  const error = fault(facts.key, facts.first, Object.fromEntries(values), facts.last);
  return Object.assign(error, { piles });
}
