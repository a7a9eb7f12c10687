/**
 * The only way into the engine from the page. It answers in cards and codes, and every win that it
 * gives has been replayed through the page's own rules.
 */

import { deal } from "../game/deals.js";
import { readPosition } from "../game/notation.js";
import { isWon, play } from "../game/rules.js";
import { ask, askWhenIdle, connect } from "./connection.js";
import { tableOfPosition, tableOfView } from "./encoding.js";

export { EngineError } from "./connection.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move, Position, View } from "../game/rules.js" */
/** @import { Question } from "./encoding.js" */

/** `code` is the key of its sentence. @typedef {{code: string, cards: Card[], numbers: number[]}} Statement */
/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {"easy" | "medium" | "hard"} Level */
/** @typedef {"cause" | "finding" | "choices" | "chances" | "par"} Part */
/** A mistake breaks one of these, which are themes of the puzzles too. @typedef {"riders" | "home" | "hidden" | "deal" | "king" | "space" | "chains"} Rule */
/** @typedef {{cards: Card[], why: Statement[]}} Knot */
/** @typedef {{hopeless: boolean, knot: Knot | null}} Outlook */
/** @typedef {Outlook & {hints: Hint[]}} Advice */

/**
 * Why a move is a mistake, from the visible cards. Each statement is about the position before it.
 * @typedef {object} Objection
 * @property {Move} move
 * @property {Statement} not_yet A warning against the move.
 * @property {Statement} why This names at most three cards.
 * @property {Statement} lesson The rule, in words.
 * @property {Rule} rule
 */

/**
 * @typedef {object} Hint
 * @property {Move} move
 * @property {Statement[]} why
 * @property {Move[]} line The move and those after it, up to a payoff.
 * @property {Objection | null} instead_of A tempting mistake. Only the first hint has one.
 */

/**
 * @typedef {object} Choice
 * @property {"best" | "good" | "mistake"} grade
 * @property {Move | null} better Null for the best move.
 * @property {Objection} mistake About the move if it is a mistake, and else about a clearly worse
 *   one that the player passed over.
 * @property {number} merit The best find has the most. It is 0 for a mistake, and 100 or more if
 *   the worse move looked at least as good as the one that was played.
 */

/**
 * @typedef {object} Cause
 * @property {string} kind
 * @property {Statement[]} why These name at most five cards in all.
 * @property {Card[]} cards
 * @property {Move[]} line It plays on after the losing move.
 * @property {Move[]} lead As much of that line as leads to the position that `why` is about.
 * @property {Move[]} way It wins in the losing move's place.
 */

/**
 * @typedef {object} Finding
 * @property {"won" | "still_winnable" | "mistake" | "bad_luck" | "never_winnable" | "undecided"} kind
 * @property {Statement} why
 * @property {Statement[]} reason About the position before the losing move: what was wrong with a
 *   mistake and its rule, or the hidden card that brought bad luck.
 * @property {Rule | null} rule
 * @property {Move | null} better_move Clearly better on what could be seen.
 * @property {Move | null} winning_move Keeps the real deal winnable.
 * @property {Move[]} win The whole win that starts with that move.
 * @property {Knot | null} knot
 * @property {number | null} knot_at The position that shows the knot.
 */

/**
 * One verdict and one chance for the start, and one after each move.
 * @typedef {object} Review
 * @property {("verdicts" | Part)[]} ready The parts that have arrived. The others are null.
 * @property {Verdict[]} verdicts
 * @property {Move[]} win From the last winnable position.
 * @property {number | null} losing_move From 0.
 * @property {Cause | null} cause
 * @property {Finding | null} finding
 * @property {number[] | null} chances
 * @property {(Choice & {index: number})[] | null} choices `index` is the move's, from 0.
 * @property {{moves: Move[], proven: boolean} | null} par
 */

/** Load the engine ahead of the first question. */
export async function startEngine() {
  await connect();
}

/** Hints, best first. @param {View} view @param {AbortSignal} [signal] @returns {Promise<Advice>} */
export function advise(view, signal) {
  return ask({ kind: "hint", table: tableOfView(view) }, signal);
}

/** @param {View} view @param {AbortSignal} [signal] @returns {Promise<Outlook>} */
export function outlook(view, signal) {
  return ask({ kind: "outlook", table: tableOfView(view) }, signal);
}

/**
 * Grade a legal move as a review would. Null if it was no choice.
 * @param {View} view From before the move. @param {Move} move
 * @param {{signal?: AbortSignal, canWait?: boolean}} [options] Unless a player waits for the
 *   answer, the question gives way to any other.
 * @returns {Promise<Choice | null>}
 */
export async function judgeMove(view, move, { signal, canWait = true } = {}) {
  /** @type {Question} */
  const question = { kind: "judge_move", table: tableOfView(view), moves: [move] };
  return (await (canWait ? askWhenIdle(() => question, signal) : ask(question, signal))).choice;
}

/** @param {Position} position @param {AbortSignal} [signal] @returns {Promise<{verdict: Verdict, moves: Move[]}>} */
export async function solve(position, signal) {
  const solution = await ask({ kind: "solve", table: tableOfPosition(position) }, signal);
  if (solution.verdict === "winnable") checkWin(position, solution.moves);
  return solution;
}

/**
 * A fair position's level, or "luck" for one that can be won but not fairly. Null means that a
 * short search found no win, which is no proof of a loss.
 * @param {Position} position @param {AbortSignal} [signal] @returns {Promise<Level | "luck" | null>}
 */
export async function grade(position, signal) {
  const table = tableOfPosition(position);
  const answer = await askWhenIdle(() => ({ kind: "grade", table }), signal);
  if (answer.verdict !== "winnable") return null;
  checkWin(position, answer.moves);
  return answer.level ?? "luck";
}

/**
 * A fair deal of this level. A search that gives way goes on from a new number, so it loses little.
 * @param {string} rules @param {string} level @param {() => string} startingNumber Below 2^31.
 * @param {AbortSignal} [signal]
 */
export async function findDeal(rules, level, startingNumber, signal) {
  const table = tableOfPosition(readPosition(deal("1", rules)));
  const answer = await askWhenIdle(
    () => ({ kind: "find_deal", table, wanted: { after: Number(startingNumber()), level } }),
    signal,
  );
  const number = String(answer.number);
  checkWin(readPosition(deal(number, rules)), answer.moves);
  return { number, level };
}

/**
 * @param {Position} start @param {Move[]} moves Legal ones.
 * @param {object} [options]
 * @param {Part[]} [options.parts] What to work out after the verdicts. By default, all but
 *   "choices". The finding brings the cause with it.
 * @param {AbortSignal} [options.signal]
 * @param {(review: Review) => void} [options.onPart] Gets the review so far whenever it has grown.
 *   A part stays the same object once it has arrived.
 * @returns {Promise<Review>}
 */
export async function review(start, moves, options = {}) {
  const { parts = ["cause", "finding", "chances", "par"], signal, onPart } = options;
  /** @type {any} */
  let known = null;
  /** @param {Review} next */
  function take(next) {
    if (next.ready.length === known?.ready.length) return;
    checkReview(start, moves, next);
    const arrived = known?.ready.map((/** @type {string} */ part) => [part, known[part]]) ?? [];
    known = { ...next, ...Object.fromEntries(arrived) };
    onPart?.(known);
  }
  const table = tableOfPosition(start);
  await ask({ kind: "review", table, moves, parts }, signal, take);
  return known;
}

/** @param {Position} start @param {Move[]} moves @param {Review} review */
function checkReview(start, moves, { verdicts, win, finding, par }) {
  const lastWon = verdicts.lastIndexOf("winnable");
  if (lastWon < 0) return;
  const turningPoint = playAll(start, moves.slice(0, lastWon));
  checkWin(turningPoint, win);
  if (finding?.winning_move) checkWin(turningPoint, finding.win);
  if (par) checkWin(start, par.moves);
}

/** @param {Position} start @param {Move[]} moves */
function checkWin(start, moves) {
  if (!isWon(playAll(start, moves))) throw new Error("The engine gave a line that does not win.");
}

/** @param {Position} start @param {Move[]} moves */
function playAll(start, moves) {
  return moves.reduce((position, move) => play(position, move), start);
}
