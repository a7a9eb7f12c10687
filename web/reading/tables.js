/** Columns written down the page, as they lie on the table. Each line is a row. */

import { COLUMNS, STOCK, STOCK_SIZE } from "../game/rules.js";
import { fault, remark } from "./faults.js";
import { cardsOf } from "./lines.js";
import { holdsThree, isSquare } from "./piles.js";
import { countOf, endOf, isNamed } from "./words.js";

/** @import { Place } from "./headings.js" */
/** @import { Line } from "./lines.js" */
/** @import { Word } from "./words.js" */

/** @template T @param {T[]} items */
const pairs = (items) => items.slice(1).map((item, index) => [items[index], item]);

/** @param {Line[]} lines @param {Line | null} stock @param {Place[]} headings */
export function down(lines, stock, headings) {
  let rows = lines.slice(
    0,
    Math.max(
      0,
      lines.findLastIndex((row) => cardsOf(row).length),
    ) + 1,
  );
  checkNumbers(rows);
  const notes = [];
  if (!stock && rows.length > 2 && holdsThree(rows[rows.length - 1])) {
    const isStock = endsInStock(rows);
    if (isStock || isSquare(rows.slice(0, -1)))
      notes.push(remark(isStock ? "last_is_stock" : "last_is_row"));
    if (isStock) stock = rows.pop() ?? null;
  }
  let places;
  if (isSquare(rows)) {
    rows = rows.map((row) => ({ ...row, words: cardsOf(row) }));
    places = rows.map(() => columnsOf(headings));
  } else if (hasCells(rows)) {
    places = byCell(rows, headings);
  } else {
    places = byAlignment(rows, headings);
    if (rows.some(({ words }) => words.length < COLUMNS)) notes.push(remark("aligned"));
  }
  const piles = stacked(rows, places);
  const [outside] = piles[STOCK];
  if (stock && outside) throw fault("past_last_column", outside.line, { word: outside.text });
  if (stock) piles[STOCK] = cardsOf(stock);
  const isStaggered = pairs(piles.slice(0, STOCK)).some(
    ([left, right]) => left.length < right.length,
  );
  return { piles, isStaggered, notes };
}

/** @param {Line[]} rows */
function checkNumbers(rows) {
  for (const [{ place: above }, { place: row, number }] of pairs(rows)) {
    if (above !== null && row !== null && row !== above + 1)
      throw fault("row_out_of_order", number, { row, above });
  }
}

/** Three cards under a table are the stock if set apart, or if nothing has marks. @param {Line[]} rows */
function endsInStock(rows) {
  const [before, above, last] = rows.slice(-3);
  if (last.label) return false;
  const marks = new Set(rows.flatMap(cardsOf).map(marksOf));
  const isSetApart =
    last.number - above.number > above.number - before.number || above.label !== "";
  const neighbour = cardsOf(above).at(-1);
  const isMarked = !!neighbour && marksOf(last.words[STOCK_SIZE - 1]) !== marksOf(neighbour);
  return isSetApart || isMarked || (isSquare(rows.slice(0, -1)) && marks.size === 1);
}

/** @param {Word} word */
const marksOf = (word) => (isNamed(word) ? word.marks.replace(/[ |]/g, "") : "?");

/** Whether commas, tabs or bars part all the cards, so that empty cells can be counted. @param {Line[]} rows */
function hasCells(rows) {
  const neighbours = rows.flatMap(({ words }) => pairs(words));
  return neighbours.length > 0 && neighbours.every(([left, right]) => left.cell < right.cell);
}

/** Which column each one is, from left to right. @param {Place[]} headings */
function columnsOf(headings) {
  const piles = headings.map(({ pile }) => pile).filter((pile) => pile !== STOCK);
  return piles.length ? piles : [...Array(COLUMNS).keys()];
}

/** A card goes to the heading of its cell, and to the stock if that heads no column. @param {Line[]} rows @param {Place[]} headings */
function byCell(rows, headings) {
  const [top] = rows;
  const piles = headings.length ? headings.map(({ pile }) => pile) : columnsOf([]);
  const isInCells = headings.length > 0 && pairs(headings).every(([a, b]) => a.cell < b.cell);
  const headingCells = isInCells ? headings.map(({ cell }) => cell) : [...piles.keys()];
  const columns = new Map(headingCells.map((cell, index) => [cell, piles[index]]));
  const last = Math.max(...headingCells.filter((cell) => columns.get(cell) !== STOCK));
  const isRuled = /^ *\|/.test(top.text) && countOf(top.text, "|") > COLUMNS;
  // A row's cells are counted from the end of its label.
  let shift = top.label ? -headingCells[0] : Number(isRuled && !isInCells);
  const cells = rows.flatMap(cardsOf).map(({ cell }) => cell);
  if (![0, STOCK_SIZE].includes(cells.filter((cell) => cell > last + shift).length)) {
    // The sheet has empty columns on its left.
    shift = Math.max(shift, Math.min(...cells) - headingCells[0]);
  }
  return rows.map(({ words }) => words.map(({ cell }) => columns.get(cell - shift) ?? STOCK));
}

/** @param {number} pile @param {Word} word @returns {Place} */
const placeOf = (pile, word) => ({ pile, start: word.start, end: endOf(word), cell: 0 });

/** A short row's cards go under those of the last full row, or else under the headings. @param {Line[]} rows @param {Place[]} headings */
function byAlignment(rows, headings) {
  // In the top rows, seven cards may be six columns and the stock.
  const hasSeven = rows.slice(STOCK_SIZE).some(({ words }) => words.length >= COLUMNS);
  let guides = headings.length ? headings : spacedOut(rows[0]);
  return rows.map((row) => {
    const { words } = row;
    const isFull =
      words.length > COLUMNS || (words.length === COLUMNS && (hasSeven || !guides.length));
    if (!isFull) return under(row, guides);
    const hasStock = words.length > COLUMNS && headings.length > COLUMNS;
    const order = hasStock ? headings.map(({ pile }) => pile) : columnsOf(headings);
    const piles = words.map((_, index) => order[index] ?? STOCK);
    guides = words.map((word, index) => placeOf(piles[index], word));
    return piles;
  });
}

/** With no headings, the top row's gaps show the empty columns, if it is evenly spaced. @param {Line} top */
function spacedOut({ words, text, label }) {
  for (const edges of [words.map(({ start }) => start), words.map(endOf)]) {
    const steps = pairs(edges).map(([left, right]) => right - left);
    const pitch = steps.length && Math.min(...steps);
    if (!pitch || steps.some((step) => step % pitch)) continue;
    const slots = edges.map((edge) => (edge - edges[0]) / pitch);
    const margin = label ? text.search(/[^ ]/) + 1 : 0;
    const indent = Math.floor((words[0].start - margin) / pitch);
    const skipped = Math.max(0, Math.min(indent, STOCK - 1 - slots[slots.length - 1]));
    return words.map((word, index) => placeOf(Math.min(slots[index] + skipped, STOCK), word));
  }
  return [];
}

/** @param {Line} row @param {Place[]} guides */
function under(row, guides) {
  /** @type {number[]} */
  const piles = [];
  for (const word of row.words) {
    const above = guides.filter(({ start, end }) => start < endOf(word) && word.start < end);
    if (above.length !== 1 || piles.includes(above[0].pile) || row.text.includes("\t")) {
      throw fault("under_no_column", row.number, { word: word.text });
    }
    piles.push(above[0].pile);
  }
  return piles;
}

/** @param {Line[]} rows @param {number[][]} places */
function stacked(rows, places) {
  /** @type {Word[][]} */
  const piles = Array.from({ length: STOCK + 1 }, () => []);
  for (const [index, row] of rows.entries()) {
    for (const [at, word] of row.words.entries()) {
      const pile = places[index][at];
      if (word.card && pile !== STOCK && piles[pile].length < index) {
        throw fault("gap_above", row.number, { word: word.text, column: pile + 1 });
      }
      if (word.card) piles[pile].push(word);
    }
  }
  return piles;
}
