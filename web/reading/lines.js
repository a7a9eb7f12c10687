/** What each line is: cards with perhaps a label, the headings of a table, a title, or nothing. */

import { UNKNOWN } from "../game/cards.js";
import { COLUMNS, STOCK } from "../game/rules.js";
import { splitRules } from "./titles.js";
import {
  BLANK,
  countOf,
  isMistyped,
  isNamed,
  opensWithACard,
  pattern,
  tidied,
  whole,
  wordsOf,
} from "./words.js";

/** @import { Word } from "./words.js" */

/** Where the heading or a card of a pile stands. @typedef {{pile: number, start: number, end: number, cell: number}} Place */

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

const { raw } = String;
const A_COLUMN = raw`(?:column|col\.?|pile|stack|tableau|[ctp])`;
const A_STOCK = "(?:stock|reserve|tail|talon)";
const LABEL = pattern(
  raw`^[ \t,;|]*(?:[-*•] +)?[*(\[]*(?:` +
    raw`(?:(?<column>${A_COLUMN})|(?<row>row|r))? *#?(?<number>\d\d?)|(?<letter>[a-g])(?=[:.)])` +
    `|(?<stock>${A_STOCK}(?: cards| pile)?|(?:deck|draw|spare|extra)(?: cards| pile|s)?(?= *:))` +
    "|(?=:(?: |$))" +
    raw`)(?: \([^)]*\)(?=:))?\**(?: *[:.)\]=]\**|(?=[ \t,;|])|$) *[\t,;|]?`,
);
const HEADING = pattern(raw`(?:${A_COLUMN} *#?)?(\d+)|(${A_STOCK})|[a-z]+`, "g");
// One character for each heading: s is the stock, and x any other word.
const HEADINGS = /^x*s?(?:12345678?|01234567?|abcdefgh?)s?x*$/;
const UNSEEN_STOCK = /^\W*(?:3|3 cards|unknown|not dealt|undealt|face[- ]?down)[ .)]*$/i;
const STOCK_BESIDE = pattern(raw`(?<=[^/ ,;|\t])[ ,;|\t]+(?=${A_STOCK}:)`);
const SOLVITAIRE_STOCK = /^--- Stock \| Waste -+$/i;
const OTHER_PILES = /^\W*(?:foundations?|founds|free ?cells?|fc|waste|completed|removed) *[:,\t]/i;
const PLAIN_UNKNOWN = whole(raw`__|\?\??|xx|##|🂠`);
const LOOKS_EMPTY = whole(raw`--?|\.|\[ ?\]|\(\)|[a-z]+\.?`);
const CUT_OFF = whole(raw` *(?:_\w{0,2}|(?:[2-9TJQKA][CDHS] )+[2-9TJQKA]?)`);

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
  const text = tidied(source).replace(/^(?:> ?)+/, "");
  if (SOLVITAIRE_STOCK.test(text))
    return [newLine(number, { text, label: "stock", lastFirst: true })];
  const headings = headingsOf(text);
  if (headings.length) return [newLine(number, { text, kind: "headings", headings })];
  if (OTHER_PILES.test(text)) return [newLine(number, { text, kind: "nothing" })];
  const line = classified(number, text);
  if (hasBarsForSlashes(line)) return [classified(number, text.replace(/[|;]/g, "/"))];
  const cut = line.kind === "cards" && slashesOf(line) < COLUMNS ? text.search(STOCK_BESIDE) : -1;
  if (cut < 0) return [line];
  const first = classified(number, text.slice(0, cut));
  return cardsOf(first).length ? [first, classified(number, text.slice(cut))] : [line];
}

/** The label and the words of a line, or of a part between slashes. @param {number} number @param {string} text */
export function labelled(number, text) {
  const match = opensWithACard(text) ? null : LABEL.exec(text);
  const line = newLine(number, { text, words: wordsOf(text, number, match?.[0].length) });
  if (!match?.groups) return line;
  const { stock, letter, number: place, column, row } = match.groups;
  line.label = stock ? "stock" : row ? "row" : place && !column ? "number" : "column";
  if (stock && UNSEEN_STOCK.test(text.slice(match[0].length)))
    line.words = wordsOf("? ? ?", number);
  if (letter) line.place = "abcdefg".indexOf(letter.toLowerCase()) + 1;
  if (place) line.place = Number(place);
  return line;
}

/** @param {number} number @param {string} text @returns {Line} */
function classified(number, text) {
  const [rules, rest] = splitRules(text);
  const line = labelled(number, rest);
  if (!rules) return { ...line, kind: kindOf(line) };
  const hasCards = CUT_OFF.test(rest) || (cardsOf(line).length && kindOf(line) === "cards");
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
  if (words.length === 1 && words[0].card === BLANK && LOOKS_EMPTY.test(words[0].text))
    return "cards";
  return cardsOf(line).length ? "perhaps" : "nothing";
}

/** @param {Word} word */
function isSurelyACard(word) {
  const isUnknown = word.card === UNKNOWN && PLAIN_UNKNOWN.test(word.text);
  return isNamed(word) || isUnknown || isMistyped(word);
}

/** @param {Line} line */
function hasBarsForSlashes(line) {
  const hasBars = countOf(line.text, "|;") === COLUMNS && !/^ *\|/.test(line.text);
  return hasBars && !slashesOf(line) && cardsOf(line).length > 3 * COLUMNS;
}

/** @param {string} text @returns {Place[]} */
function headingsOf(text) {
  const found = [...text.matchAll(HEADING)];
  const keys = found.map(([word, digits = word, stock]) =>
    stock ? "s" : digits.length === 1 ? digits.toLowerCase() : "x",
  );
  if (!HEADINGS.test(keys.join(""))) return [];
  let column = 0;
  return found.flatMap(({ 0: word, index }, at) => {
    if (keys[at] === "x") return [];
    const before = text.slice(0, index);
    const start = [...before].length;
    const pile = keys[at] === "s" ? STOCK : column++;
    return [{ pile, start, end: start + word.length, cell: countOf(before, ",;|\t") }];
  });
}
