/** The moves of the game. Positions are never changed; a move makes a new one. */

import { sentence } from "../locales/sentences.js";
import { homeOf, isKing, suitOf, UNKNOWN } from "./cards.js";
import { GameError, quoted } from "./errors.js";

/** @import { Card, Suit } from "./cards.js" */
/** @import { RuleSet } from "./rule-sets.js" */

/** @typedef {string} Move "7H-3" (columns count from 1 here, from 0 everywhere else) or "deal". */
/** @typedef {{down: Card[], up: Card[]}} Column */
/** @typedef {{rules: RuleSet, columns: Column[], stock: Card[], lifted: Suit[]}} Position */
/**
 * What the player can see. It has no place for a hidden card.
 * @typedef {object} View
 * @property {string} rules
 * @property {{hidden: number, cards: Card[]}[]} columns
 * @property {number} stock
 * @property {Suit[]} lifted
 */

export const DEAL = "deal";
export const RUN_LENGTH = 13;
export const COLUMNS = 7;
/** Among the piles, the stock follows the columns. */
export const STOCK = COLUMNS;
export const STOCK_SIZE = 3;
/** How many face-down cards a column starts with, if it has any. */
export const FACE_DOWN_ROWS = 3;

/** @param {Card} card @param {number} column From 0. @returns {Move} */
export function moveOf(card, column) {
  return `${card}-${column + 1}`;
}

/** The card and its column, from 0, of any move but the deal. @param {Move} move */
export function partsOf(move) {
  return { card: move.slice(0, 2), to: Number(move.slice(3)) - 1 };
}

/** @param {Position} position @returns {View} */
export function viewOf({ rules, columns, stock, lifted }) {
  return {
    rules: rules.name,
    columns: columns.map(({ down, up }) => ({ hidden: down.length, cards: up })),
    stock: stock.length,
    lifted,
  };
}

/** @param {Column} column */
export function isSpace({ down, up }) {
  return up.length === 0 && down.length === 0;
}

/** Every legal move, a whole column into a space too. @param {Position} position */
export function legalMoves(position) {
  const { rules, columns, stock } = position;
  const ends = columns.map(({ up }) => up.at(-1));
  const spaces = columns.flatMap((column, index) => (isSpace(column) ? [index] : []));
  /** @type {Move[]} */
  const moves = [];
  let stuck = true;
  for (const [from, { down, up }] of columns.entries()) {
    for (const [depth, card] of up.entries()) {
      const home = homeOf(card);
      const to = home ? ends.indexOf(home) : -1;
      if (to >= 0 && to !== from) {
        moves.push(moveOf(card, to));
        stuck = false;
      }
      if (!rules.anyCardFills && !isKing(card)) continue;
      for (const space of spaces) moves.push(moveOf(card, space));
      if (spaces.length > 0 && isKing(card) && down.length + depth > 0) stuck = false;
    }
  }
  if (stock.length > 0 && (stuck || !rules.stuck)) moves.push(DEAL);
  return moves;
}

/** @param {Position} position @param {Move} move */
export function isLegal(position, move) {
  if (move === DEAL) return legalMoves(position).includes(DEAL);
  const { card, to } = partsOf(move);
  const target = position.columns[to];
  const source = position.columns.find(({ up }) => up.includes(card));
  if (!source || !target || source === target || move !== moveOf(card, to)) return false;
  if (!isSpace(target)) return target.up.at(-1) === homeOf(card);
  return position.rules.anyCardFills || isKing(card);
}

/**
 * The position after a move.
 * @param {Position} position @param {Move} move
 * @param {Card[]} [named] What the unknown cards that turn over prove to be, in order.
 * @returns {Position}
 */
export function play(position, move, named = []) {
  if (!isLegal(position, move))
    throw new GameError(sentence("error.illegal", { move: quoted(move) }));
  const names = named.values();
  /** @param {Card} card */
  const turn = (card) => (card === UNKNOWN ? (names.next().value ?? card) : card);
  if (move === DEAL) {
    const columns = position.columns.map((column, index) => {
      const card = position.stock[index];
      return card ? { down: column.down, up: [...column.up, turn(card)] } : column;
    });
    return turnAndLift({ ...position, columns, stock: [] }, turn);
  }
  const { card, to } = partsOf(move);
  const source = position.columns.find(({ up }) => up.includes(card))?.up ?? [];
  const depth = source.indexOf(card);
  const columns = position.columns.map((column, index) => {
    const { down, up } = column;
    if (index === to) return { down, up: up.concat(source.slice(depth)) };
    return up === source ? { down, up: up.slice(0, depth) } : column;
  });
  return turnAndLift({ ...position, columns }, turn);
}

/**
 * Turn over and lift whatever does so by itself.
 * @param {Position} position @param {(card: Card) => Card} [turn]
 * @returns {Position}
 */
export function turnAndLift(position, turn = (card) => card) {
  let { lifted } = position;
  const columns = position.columns.map((start) => {
    let column = start;
    for (;;) {
      const { down, up } = column;
      const covered = down.at(-1);
      if (up.length === 0 && covered) {
        column = { down: down.slice(0, -1), up: [turn(covered)] };
      } else if (!position.rules.stay && endsInRun(up)) {
        lifted = [...lifted, suitOf(up.at(-1) ?? "")];
        column = { down, up: up.slice(0, -RUN_LENGTH) };
      } else {
        return column;
      }
    }
  });
  return { ...position, columns, lifted };
}

/** @param {Card[]} cards */
function endsInRun(cards) {
  const king = cards.length - RUN_LENGTH;
  if (king < 0 || !isKing(cards[king] ?? "")) return false;
  return cardsAtHome(cards.slice(king)) === RUN_LENGTH - 1;
}

/** How many of these cards lie directly on their homes. @param {Card[]} cards */
export function cardsAtHome(cards) {
  return cards.filter((card, depth) => homeOf(card) === cards[depth - 1]).length;
}

/** The runs that count now. @param {Position} position */
export function countRuns({ rules, columns, lifted }) {
  if (!rules.stay) return lifted.length;
  return columns.filter(
    ({ down, up }) => down.length === 0 && up.length === RUN_LENGTH && endsInRun(up),
  ).length;
}

/** @param {Position} position */
export function isWon(position) {
  return countRuns(position) === 4;
}

/** How many cards lie face down, on the table and in the stock. @param {Position} position */
export function countHidden({ columns, stock }) {
  return columns.reduce((count, { down }) => count + down.length, stock.length);
}

/**
 * The position as the player knows it, with every hidden card unknown.
 * @param {Position} position
 */
export function masked(position) {
  /** @param {Card[]} cards */
  const mask = (cards) => cards.map(() => UNKNOWN);
  const columns = position.columns.map(({ down, up }) => ({ down: mask(down), up }));
  return { ...position, columns, stock: mask(position.stock) };
}

/**
 * The same text for positions that differ only in the order of columns.
 * @param {Position} position
 */
export function shapeOf({ columns, stock }) {
  const shapes = columns.map(({ down, up }) => down.length + up.join(""));
  return `${shapes.sort().join("/")}/${stock.length}`;
}

/** Whether the move's card lies directly on a face-down one. @param {Position} position @param {Move} move */
export function turnsACard({ columns }, move) {
  if (move === DEAL) return false;
  return columns.some(({ down, up }) => down.length > 0 && up[0] === partsOf(move).card);
}

/** @param {Card} card @param {Position} position */
export function isFaceUp(card, { columns }) {
  return columns.some(({ up }) => up.includes(card));
}
