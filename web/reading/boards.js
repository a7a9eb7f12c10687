/** A layout in JSON, Solvitaire's above all, rewritten as the lines that a person would type. */

import { fault } from "./faults.js";
import { atStart, everywhere, VOCABULARY } from "./vocabulary.js";
import { countOf } from "./words.js";

const KEYS = VOCABULARY.json;
/** @type {Record<string, string>} */
const RANKS = KEYS.ranks;

/** What a board holds takes the number of its first line. @param {string[]} lines */
export function* withoutJson(lines) {
  for (let at = 0; at < lines.length; at++) {
    const [number, parts] = [at + 1, [lines[at]]];
    if (!atStart("json_opening").test(lines[at])) {
      yield { number, text: lines[at] };
      continue;
    }
    for (let depth = depthOf(lines[at]); depth > 0 && ++at < lines.length; ) {
      parts.push(lines[at]);
      depth += depthOf(lines[at]);
    }
    for (const text of typed(number, parts.join(" ").trim())) yield { number, text };
  }
}

/** @param {string} text */
const depthOf = (text) => countOf(text, "[{") - countOf(text, "]}");
/** @param {unknown} pile */
const isPile = (pile) => Array.isArray(pile) && pile.every((card) => typeof card === "string");

/** @param {number} number @param {string} text */
function parsed(number, text) {
  try {
    const board = JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
    return Array.isArray(board) ? { columns: board } : board;
  } catch {
    throw fault("not_json", number);
  }
}

/** @param {number} number @param {string} text @returns {string[]} */
function typed(number, text) {
  const board = parsed(number, text);
  if (typeof board.position === "string") return [board.position];
  /** @type {string[][]} */
  const columns = KEYS.columns.map((key) => board[key]).find((value) => value !== undefined);
  /** @type {string[]} */
  const stock = KEYS.stock.map((key) => board[key]).find((pile) => pile && pile.length !== 0) ?? [];
  if (!(Array.isArray(columns) && columns.length && [...columns, stock].every(isPile))) {
    throw fault("not_a_board", number);
  }
  const titles = KEYS.titles.filter((key) => typeof board[key] === "string");
  // Solvitaire deals from the end of the list, and may write a rank as a number.
  const isSolvitaire = KEYS.solvitaire in board;
  /** @param {string[]} pile */
  const written = (pile) =>
    pile
      .join(" ")
      .replace(everywhere("numbered_rank"), (rank) => (isSolvitaire ? RANKS[rank] : rank));
  return [
    ...titles.map((key) => `Game: ${board[key]}`),
    ...(typeof board.rules === "string" ? [`Rules: ${board.rules}`] : []),
    ...columns.map((pile, index) => `Column ${index + 1}: ${written(pile) || "-"}`),
    ...(stock.length ? [`Stock: ${written(isSolvitaire ? [...stock].reverse() : stock)}`] : []),
  ];
}
