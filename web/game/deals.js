/** Deal numbers: the twin of _game/deals.py. tests/data/deals.tsv holds the two together. */

import { RANKS, SUITS } from "./cards.js";
import { seededRandom } from "./mersenne-twister.js";
import { FIRST_MODERN_DEAL, readRules } from "./notation.js";
import { COLUMNS, FACE_DOWN_ROWS, STOCK_SIZE } from "./rules.js";

const CLASSIC_DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
const MODERN_DECK = [..."CSHD"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const ON_THE_TABLE = CLASSIC_DECK.length - STOCK_SIZE;

/** The opening position, in notation. @param {string} number @param {string} rules */
export function deal(number, rules) {
  const { faceDownColumns } = readRules(rules);
  /** @type {string[][]} */
  const piles = Array.from({ length: COLUMNS + 1 }, () => []);
  for (const [index, card] of shuffled(BigInt(number)).entries()) {
    const pile = index < ON_THE_TABLE ? index % COLUMNS : COLUMNS;
    const down = pile === COLUMNS || (pile < faceDownColumns && index < FACE_DOWN_ROWS * COLUMNS);
    piles[pile].push(down ? `_${card}` : card);
  }
  return `${rules} ${piles.map((pile) => pile.join(" ")).join(" / ")}`;
}

/** Short enough to read out to a friend, and too short to be a daily's. */
export function randomNumber() {
  return String(1 + Math.floor(Math.random() * (10 ** 9 - 1)));
}

/** The deck in the order it is dealt. @param {bigint} number */
function shuffled(number) {
  const isClassic = number < FIRST_MODERN_DEAL;
  const deck = [...(isClassic ? CLASSIC_DECK : MODERN_DECK)];
  const draw = isClassic ? classicDraws(Number(number)) : modernDraws(number);
  for (let last = deck.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck.reverse();
}

/** @param {number} seed @returns {(size: number) => number} */
function classicDraws(seed) {
  let state = seed;
  return (size) => {
    state = (214013 * state + 2531011) % 2 ** 31;
    return (state >> 16) % size;
  };
}

/** @param {bigint} seed @returns {(size: number) => number} */
function modernDraws(seed) {
  const random = seededRandom(seed);
  return (size) => Math.floor(random() * size);
}
