/** What each line is: cards with perhaps a label, the headings of a table, a title, or nothing. */

import { UNKNOWN } from "../game/cards.js";
import { COLUMNS } from "../game/rules.js";
import { headingsOf } from "./headings.js";
import { splitRules } from "./titles.js";
import { anywhere, atStart, whole } from "./vocabulary.js";
import { BLANK, countOf, isMistyped, isNamed, tidied, wordsOf } from "./words.js";

/** @import { Place } from "./headings.js" */
/** @import { Word } from "./words.js" */

/**
 * @typedef {object} Line
 * @property {number} number
 * @property {string} text
 * @property {"cards" | "perhaps" | "headings" | "title" | "nothing"} kind "perhaps" is a comment
 *   or an ornament, unless the deck needs its cards.
 * @property {Word[]} words
 * @property {"" | "number" | "column" | "row" | "stock"} label
 * @property {number | null} place The number in the label.
 * @property {string} [rules]
 * @property {boolean} [lastFirst]
 * @property {Place[]} [headings]
 */

/** @param {number} number @param {Partial<Line>} [fields] @returns {Line} */
export function newLine(number, fields) {
  return { number, text: "", kind: "cards", words: [], label: "", place: null, ...fields };
}

/** @param {Line} line */
export const cardsOf = (line) => line.words.filter((word) => word.card);
/** @param {Line} line */
export const slashesOf = (line) => countOf(line.text, "/");

/** Mostly one line, but two where the stock stands beside other cards. @param {number} number @param {string} source */
export function linesOf(number, source) {
  const text = tidied(source).replace(atStart("quoted_mail"), "");
  if (whole("solvitaire_stock").test(text))
    return [newLine(number, { text, label: "stock", lastFirst: true })];
  const line = classified(number, text);
  const isProse = line.kind === "title";
  const headings = isProse || !line.words.some(isNamed) ? headingsOf(number, text, isProse) : [];
  if (headings.length) return [newLine(number, { text, kind: "headings", headings })];
  if (atStart("other_piles").test(text)) return [newLine(number, { text, kind: "nothing" })];
  if (hasBarsForSlashes(line)) return [classified(number, text.replace(/[|;]/g, "/"))];
  const beside =
    line.kind === "cards" && slashesOf(line) < COLUMNS && anywhere("stock_beside").exec(text);
  if (!beside) return [line];
  const cut = beside.index + beside[1].length;
  const first = classified(number, text.slice(0, cut));
  return cardsOf(first).length ? [first, classified(number, text.slice(cut))] : [line];
}

/** The label and the words of a line, or of a part between slashes. @param {number} number @param {string} text */
export function labelled(number, text) {
  const match = atStart("label").exec(text);
  const line = newLine(number, { text, words: wordsOf(text, number, match?.[0].length) });
  if (!match?.groups) return line;
  const { stock, letter, number: place, column, row } = match.groups;
  line.label = stock ? "stock" : row ? "row" : place && !column ? "number" : "column";
  const typed = text.slice(match[0].length);
  if (stock && whole("unseen_stock").test(typed))
    line.words = wordsOf("? ? ?", number).map((word) => ({ ...word, text: typed.trim() }));
  if (letter) line.place = "abcdefg".indexOf(letter.toLowerCase()) + 1;
  if (place) line.place = Number(place);
  return line;
}

/** @param {number} number @param {string} text @returns {Line} */
function classified(number, text) {
  const [rules, rest] = splitRules(text);
  const line = labelled(number, rest);
  if (!rules) return { ...line, kind: kindOf(line) };
  const hasCards =
    whole("cut_off").test(rest) || (cardsOf(line).length && kindOf(line) === "cards");
  if (hasCards || slashesOf(line) === COLUMNS) return { ...line, rules };
  return newLine(number, { text, kind: "title" });
}

/** Most of the words must be cards: "Stuck as usual" holds no Ace of spades. @param {Line} line */
function kindOf(line) {
  const { words } = line;
  const opening = line.text.trimStart();
  const sure = words.filter(isSurelyACard).length;
  const prose = words.filter((word) => word.card === null && !isMistyped(word)).length;
  if (slashesOf(line) === COLUMNS) return "cards";
  if (opening.startsWith("//") || (opening.startsWith("#") && prose)) return "title";
  if (opening.startsWith("#") && !opening.startsWith("## ")) return "perhaps";
  if (sure > prose || sure >= COLUMNS || (line.label && (sure || !prose))) return "cards";
  if (prose) return /[\p{L}\p{N}]/u.test(line.text) ? "title" : "nothing";
  if (words.length === 1 && words[0].card === BLANK && whole("looks_empty").test(words[0].text))
    return "cards";
  return cardsOf(line).length ? "perhaps" : "nothing";
}

/** @param {Word} word */
function isSurelyACard(word) {
  const isUnknown = word.card === UNKNOWN && whole("plain_unknown").test(word.text);
  return isNamed(word) || isUnknown || isMistyped(word);
}

/** @param {Line} line */
function hasBarsForSlashes(line) {
  const hasBars = countOf(line.text, "|;") === COLUMNS && !/^ *\|/.test(line.text);
  return hasBars && !slashesOf(line) && cardsOf(line).length > 3 * COLUMNS;
}
