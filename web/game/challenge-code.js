/**
 * A finished game as the short code that a friend's link carries. Its figures and its moves are the
 * digits of one large number, in which a move is its index among the legal ones.
 * docs/formats.md describes it, and links that were sent must go on opening.
 */

import { Game } from "./game.js";
import { writeLink } from "./links.js";

/** @import { Deal } from "./game.js" */
/** @import { Link } from "./links.js" */
/** @import { Move } from "./rules.js" */

/** A result of an early release does not say whether it had hints. */
const HELP = /** @type {const} */ (["none", "hints", "coach", "unknown"]);

/**
 * How a game ended. `moves` is the counter, which counts undo and redo too.
 * @typedef {{won: boolean, help: (typeof HELP)[number], moves: number, seconds: number}} Outcome
 */
/** @typedef {Outcome & {line: Move[]}} Challenge */

const VERSION = "1";
/** The bases of: won, help, the line's length, the counter's excess over that length, and seconds. */
const BASES = [2, HELP.length, 1000, 10_000, 1_000_000];
/** The longest line fits, with any choice of moves. */
const LONGEST_CODE = 2000;
const CHECK_LENGTH = 4;
/** The largest prime that has four digits in base 36. */
const CHECK_MODULUS = 1_679_609;

/** The check covers the deal too, since the same digits are legal moves in any other. @param {Link} link @param {string} body */
function withCheck(link, body) {
  const letters = [...(writeLink(link) + body)];
  const check = letters.reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % CHECK_MODULUS, 0);
  return body + check.toString(36).padStart(CHECK_LENGTH, "0");
}

/** They are sorted, so that a code does not depend on the order in which the rules find them. @param {Game} game */
function choicesIn(game) {
  return game.legalMoves.sort();
}

/** Null if the game is too long for a link. @param {Deal} deal @param {Challenge} challenge */
export function writeChallenge(deal, { won, help, moves, seconds, line }) {
  const figures = [Number(won), HELP.indexOf(help), line.length, moves - line.length, seconds];
  if (figures.some((figure, index) => figure < 0 || figure >= BASES[index])) return null;
  const digits = figures.map((figure, index) => [figure, BASES[index]]);
  const game = new Game(deal);
  for (const move of line) {
    const choices = choicesIn(game);
    digits.push([choices.indexOf(move), choices.length]);
    game.play(move);
  }
  const number = digits.reduceRight(
    (rest, [digit, base]) => rest * BigInt(base) + BigInt(digit),
    0n,
  );
  return withCheck(deal.link, VERSION + number.toString(36));
}

/** Whether the code is whole, and belongs to this deal. It is not yet believed. @param {Link} link @param {string} code */
export function isIntact(link, code) {
  if (code.length > LONGEST_CODE || !/^[0-9a-z]+$/.test(code)) return false;
  return code.startsWith(VERSION) && code === withCheck(link, code.slice(0, -CHECK_LENGTH));
}

/** Null unless the moves replay, and end as the code claims. @param {Deal} deal @param {string} code @returns {Challenge | null} */
export function readChallenge(deal, code) {
  const game = new Game(deal);
  if (!isIntact(deal.link, code) || game.hasUnknownCards) return null;
  const body = [...code.slice(VERSION.length, -CHECK_LENGTH)];
  let rest = body.reduce((number, each) => number * 36n + BigInt(Number.parseInt(each, 36)), 0n);
  /** @param {number} base */
  function nextDigit(base) {
    const digit = Number(rest % BigInt(base));
    rest /= BigInt(base);
    return digit;
  }
  const [won, help, length, excess, seconds] = BASES.map(nextDigit);
  while (game.played < length) {
    const choices = choicesIn(game);
    if (choices.length === 0) return null;
    game.play(choices[nextDigit(choices.length)]);
  }
  if (rest > 0n || game.isWon !== Boolean(won)) return null;
  return { won: game.isWon, help: HELP[help], moves: length + excess, seconds, line: game.line };
}
