/** Which cards lie face down. */

import { UNKNOWN } from "../game/cards.js";
import { readRules } from "../game/notation.js";
import { GAMES } from "../game/rule-sets.js";
import { COLUMNS, FACE_DOWN_ROWS, STOCK, STOCK_SIZE } from "../game/rules.js";
import { fault, remark } from "./faults.js";
import {
  asWritten,
  BEFORE_BAR,
  BRACKETS,
  isNamed,
  NO_BAR,
  SMALL_LETTER,
  STAR,
  UNDERSCORE,
} from "./words.js";

/** @import { Word } from "./words.js" */

/** How well the marks agree with a game that began as a deal. */
export const FIT = { odd: 0, unmarked: 1, good: 2 };

const FACE_DOWN_COLUMNS = GAMES.map(({ faceDownColumns }) => faceDownColumns);
// These can only be marks. A bar or a small letter may just be how somebody types.
const PLAIN_MARKS = [UNDERSCORE, ...BRACKETS.keys(), STAR];
/** @type {Record<string, string>} */
const FAINT_MARKS = { [BEFORE_BAR]: "bar", [SMALL_LETTER]: "small_letters" };
const WELL_KNOWN = [UNDERSCORE, "<"];

/** @param {Word} word @param {string} mark */
const has = (word, mark) => mark !== "" && word.marks.includes(mark);
/** @param {Word} word @param {string} mark */
const isDown = (word, mark) => word.card === UNKNOWN || has(word, mark);
/** @param {number} columns */
const asDealt = (columns) =>
  Array.from({ length: COLUMNS }, (_, index) => (index < columns ? FACE_DOWN_ROWS : 0));
/** @param {number[]} down */
const couldBeDealt = (down) =>
  asDealt(Math.max(...FACE_DOWN_COLUMNS)).every((most, index) => down[index] <= most);

/** `down` counts the face-down cards of each column. @param {Word[][]} piles @param {string} rules @param {boolean} isNotation */
export function readMarks(piles, rules, isNotation) {
  const columns = piles.slice(0, COLUMNS);
  const named = columns.flat().filter(isNamed);
  const isFresh = piles.every(
    ({ length }, pile) => length === (pile === STOCK ? STOCK_SIZE : COLUMNS),
  );
  const faint = Object.keys(FAINT_MARKS).filter((each) => setsApart(each, named));
  const mark = plainMark(named) ?? faint.find((each) => isMeant(each, columns)) ?? "";
  const example = named.find((word) => has(word, mark));
  const notes =
    example && !WELL_KNOWN.includes(mark)
      ? [remark(FAINT_MARKS[mark] ?? "marked", { example: asWritten(example) })]
      : [];
  const ignored = faint
    .filter((each) => named.some((word) => has(word, each) && !isDown(word, mark)))
    .map((each) => remark(`${FAINT_MARKS[each]}_ignored`));
  const down = columns.map((column, index) => countDown(column, mark, index));
  if (down.some(Boolean))
    return { down, fit: couldBeDealt(down) ? FIT.good : FIT.odd, notes: [...notes, ...ignored] };
  const fit = ignored.length ? FIT.odd : FIT.unmarked;
  if (isFresh && !isNotation && !piles[STOCK].some((word) => has(word, UNDERSCORE))) {
    const count = readRules(rules).faceDownColumns;
    return {
      down: asDealt(count),
      fit,
      notes: [...ignored, remark("as_dealt", { columns: count })],
    };
  }
  return { down, fit, notes: isNotation && !isFresh ? [] : [...ignored, remark("all_up")] };
}

/** What every card has is a way of writing, and marks none of them. @param {string} mark @param {Word[]} named */
function setsApart(mark, named) {
  if (mark === BEFORE_BAR && !named.some((word) => has(word, NO_BAR))) return false;
  const count = named.filter((word) => has(word, mark)).length;
  return count > 0 && (count < named.length || mark === UNDERSCORE);
}

/** @param {Word[]} named */
function plainMark(named) {
  const marks = PLAIN_MARKS.filter((mark) => setsApart(mark, named));
  const odd = named.find((word) => marks.some((mark) => has(word, mark)) && !has(word, marks[0]));
  if (odd) throw fault("unclear_mark", odd.line, { word: asWritten(odd) });
  return marks.at(0);
}

/** A faint mark counts if it stands just where face-down cards can lie. @param {string} mark @param {Word[][]} columns */
function isMeant(mark, columns) {
  const down = columns.map((column) => column.filter((word) => isDown(word, mark)).length);
  const isAsDealt = FACE_DOWN_COLUMNS.some((count) => `${asDealt(count)}` === `${down}`);
  const isUntouched = columns.every(({ length }) => length >= COLUMNS);
  if (isUntouched && !isAsDealt) return false;
  const firstUp = columns.map(
    (column) => column.length && column.findIndex((word) => !isDown(word, mark)),
  );
  return couldBeDealt(down) && `${firstUp}` === `${down}`;
}

/** @param {Word[]} cards @param {string} mark @param {number} index */
function countDown(cards, mark, index) {
  const column = index + 1;
  const firstUp = cards.findIndex((word) => !isDown(word, mark));
  if (firstUp >= 0) {
    const late = cards.slice(firstUp).find((word) => isDown(word, mark));
    if (late) throw fault("down_on_up", late.line, { column, word: asWritten(late) });
    return firstUp;
  }
  const last = cards.at(-1);
  if (last?.card === UNKNOWN) throw fault("last_unknown", last.line, { column, word: last.text });
  if (last && !WELL_KNOWN.includes(mark))
    throw fault("unclear_mark", last.line, { word: asWritten(last) });
  return cards.length;
}
