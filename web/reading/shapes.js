/** How the cards are laid out: a pile on each line, a table, or a deck in the order of dealing. */

import { DECK, RANKS } from "../game/cards.js";
import { COLUMNS, STOCK, STOCK_SIZE } from "../game/rules.js";
import { checkWords } from "./deck.js";
import { excerpt, fault, LayoutError, remark } from "./faults.js";
import { areReordered, numberInLabel } from "./headings.js";
import { cardsOf, newLine, slashesOf } from "./lines.js";
import { FIT, readMarks } from "./marks.js";
import { headingRowsOf } from "./passages.js";
import { across, betweenSlashes, isSquare, splitStock } from "./piles.js";
import { down } from "./tables.js";
import { anywhere, whole } from "./vocabulary.js";
import { trimmedEnd } from "./words.js";

/** @import { Place } from "./headings.js" */
/** @import { Line } from "./lines.js" */
/** @import { Passage } from "./passages.js" */
/** @import { Word } from "./words.js" */

/**
 * `other` is the other way to read it, and `advice` the note that says how to type that one.
 * @typedef {{piles: Word[][], down: number[], fit: number, notes: string[], isStaggered: boolean, other?: Reading, advice?: string}} Reading
 */

const LONGEST_CARD = "_10H".length;
const MOST_DECK_LINES = 3;
const STOCK_AT_THE_SIDE = `${Array.from({ length: COLUMNS }, (_, row) => COLUMNS + Number(row < STOCK_SIZE))}`;

/** @param {Passage} passage @param {string} rules @returns {Reading} */
export function readShape(passage, rules) {
  const headingRows = headingRowsOf(passage);
  const [headings, slashed] = [headingsIn(headingRows), hasSlashes(passage.lines)];
  const hasRules = Boolean(passage.lines[0].rules);
  const isNotation =
    slashed && hasRules && passage.lines.every(({ text }) => whole("notation").test(text));
  const lines = slashed ? betweenSlashes(passage.lines) : passage.lines;
  checkWords(lines);
  const isADeck = !slashed && isDeck(lines);
  const [rows, stock] = splitStock(isADeck ? inSevens(lines) : lines);

  /** @param {{piles: Word[][], isStaggered: boolean, notes: string[]}} shape */
  function reading({ piles, isStaggered, notes }) {
    const count = piles[STOCK].length;
    if (count && count !== STOCK_SIZE)
      throw fault("stock_size", piles[STOCK][count - 1].line, { count });
    const marks = readMarks(piles, rules, isNotation);
    return { ...marks, piles, isStaggered, notes: [...notes, ...marks.notes] };
  }
  const readAcross = () => reading({ piles: across(rows, stock), isStaggered: false, notes: [] });
  const readDown = () => reading(down(isHeaded ? byNumber(rows) : rows, stock, headings));

  const couldBeRows = !slashed || (isSquare(rows) && !hasRules);
  const isAcross = !rows.length || !couldBeRows || rows.some(({ label }) => label === "column");
  const isHeaded = headings.length > 0 || rows[0]?.label === "row";
  if (areReordered(headings)) {
    if (isAcross || isADeck) throw misfit(headingRows[headingRows.length - 1]);
    return readDown();
  }
  if (isAcross || (!headings.length && areParted(rows, passage))) return readAcross();
  if (isADeck) return ofADeck(attempt(readAcross), attempt(readDown));
  return eitherWay(attempt(readAcross), attempt(readDown), rows, isHeaded);
}

/** Whether slashes part the piles. They may also part the cards of one. @param {Line[]} lines */
function hasSlashes(lines) {
  const [first, second] = lines;
  const slashes = lines.reduce((sum, line) => sum + slashesOf(line), 0);
  if (slashes === COLUMNS || (slashes === COLUMNS - 1 && second && slashesOf(first) === slashes)) {
    const opening = first.rules ? null : first.words[0];
    if (opening?.card === null && [...opening.text].length > LONGEST_CARD) {
      throw fault("not_a_rule_set", first.number, { word: excerpt(opening.text) });
    }
    if (slashes === COLUMNS || (lines.length === 2 && second.label === "stock")) return true;
  }
  for (const line of lines) {
    const isAlone = !second && (slashes || line.rules) && cardsOf(line).length !== DECK.length;
    const inner = trimmedEnd(line.text, "/ ").replace(/^[/ ]+/, "");
    if (isAlone || anywhere("cards_after_a_slash").test(inner)) {
      throw fault("slashes", line.number, { count: slashesOf(line) });
    }
  }
  return false;
}

/** All the cards, in lines that cannot be columns or rows. @param {Line[]} lines */
function isDeck(lines) {
  const sizes = lines.map((line) => cardsOf(line).length);
  const hasBlankLines = lines[lines.length - 1].number - lines[0].number >= lines.length;
  if (lines.flatMap(cardsOf).length !== DECK.length || hasBlankLines) return false;
  if (
    lines.slice(1, -1).some(({ label }) => label) ||
    lines.some(({ label }) => label === "column")
  )
    return false;
  if (lines[0].label === "stock" && sizes[0] === STOCK_SIZE) return false;
  const isEven = [1, RANKS.length].some((size) => sizes.every((each) => each === size));
  return lines.length <= MOST_DECK_LINES || isEven;
}

/** @param {Line[]} lines */
function inSevens(lines) {
  const cards = lines.flatMap(cardsOf);
  return Array.from({ length: STOCK + 1 }, (_, row) => {
    const words = cards.splice(0, COLUMNS).map((word, cell) => ({ ...word, cell }));
    return newLine(words[0].line, { words, label: row === STOCK ? "stock" : "" });
  });
}

/** The last row of headings counts. An earlier one may not give another order of its own. @param {Line[]} rows */
function headingsIn(rows) {
  const last = rows.at(-1)?.headings ?? [];
  const orderOf = (/** @type {Place[]} */ headings) => `${headings.map(({ pile }) => pile)}`;
  const odd = rows.find(
    ({ headings = [] }) => areReordered(headings) && orderOf(headings) !== orderOf(last),
  );
  if (odd) throw misfit(odd);
  return last;
}

/** @param {Line} row */
const misfit = ({ number, text }) => fault("headings_misfit", number, { text: excerpt(text) });

/** @param {Line[]} rows */
function byNumber(rows) {
  const isNumbered = rows.every(({ place }) => place !== null);
  return isNumbered ? [...rows].sort((a, b) => Number(a.place) - Number(b.place)) : rows;
}

/** Words between the lines make them columns. Any numbers in them must agree with that order. @param {Line[]} rows @param {Passage} passage */
function areParted(rows, { others }) {
  const [first, last] = [rows[0].number, rows[rows.length - 1].number];
  const between = others.filter(({ number }) => first < number && number < last);
  const labels = between.filter(({ text }) => numberInLabel(text) !== null);
  const odd = labels.find(({ text }, index) => numberInLabel(text) !== index + 2);
  if (odd && labels.length > 1)
    throw fault("unclear_label", odd.number, { text: excerpt(odd.text) });
  return between.length > 0;
}

/** @param {() => Reading} read */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof LayoutError) return error;
    throw error;
  }
}

/** @param {Reading | Error} byColumn @param {Reading | Error} dealt */
function ofADeck(byColumn, dealt) {
  const other = byColumn instanceof Error ? undefined : noted(byColumn, "deck_by_column");
  if (!(dealt instanceof Error) && !(other && other.fit > dealt.fit)) {
    const chosen = noted(dealt, "deck_dealt");
    return withOther(chosen, "for_columns", other);
  }
  if (!other) throw byColumn;
  return other;
}

/**
 * The marks decide, then the headings, then the outline. Whatever is in doubt gets a note.
 * @param {Reading | Error} lines @param {Reading | Error} table @param {Line[]} rows @param {boolean} isHeaded
 */
function eitherWay(lines, table, rows, isHeaded) {
  const sizes = rows.map((row) => cardsOf(row).length);
  const isTall = rows.length > COLUMNS + 1 && Math.max(...sizes) <= COLUMNS + 1;
  const hasRowLabels = rows[0].label === "row";
  if (table instanceof Error) {
    if (lines instanceof Error) throw isHeaded || isTall ? table : lines;
    if (isHeaded && lines.fit !== FIT.good && !hasRowLabels) throw table;
    return isHeaded || lines.fit === FIT.odd || hasGaps(rows) ? noted(lines, "across") : lines;
  }
  const asTable = noted(table, "down");
  if (lines instanceof Error) {
    const isMarked = rows.length >= COLUMNS && table.fit === FIT.good;
    if (!(isHeaded || table.isStaggered || isMarked || isTall)) throw lines;
    return isHeaded ? table : asTable;
  }
  const asLines = noted(lines, "across");
  if (lines.fit > table.fit) return isHeaded ? asLines : lines;
  if (isHeaded && !hasRowLabels) return table;
  const hasStockBeside = `${sizes}` === STOCK_AT_THE_SIDE && table.fit !== FIT.good;
  return isHeaded || table.fit > lines.fit || table.isStaggered || hasStockBeside
    ? withOther(asTable, "for_across", asLines)
    : withOther(asLines, "for_down", asTable);
}

/** Empty cells before a card, as a table has. @param {Line[]} rows */
const hasGaps = (rows) => rows.some(({ words }) => (words.at(-1)?.cell ?? 0) > words.length);

/** @param {Reading} reading @param {string} key */
const noted = (reading, key) => ({ ...reading, notes: [remark(key), ...reading.notes] });

/** @param {Reading} reading @param {string} key @param {Reading} [other] */
function withOther(reading, key, other) {
  const [advice, [way, ...notes]] = [remark(key), reading.notes];
  return { ...reading, notes: [way, advice, ...notes], advice, other };
}
