/** Reads an answer out of the arena: cards, moves and codes, as `_engine/decoding.py` does. */

import { DECK } from "../game/cards.js";
import { DEAL, moveOf } from "../game/rules.js";

/** @import { Place } from "./arena.js" */
/** @import { Manifest } from "./machine.js" */
/** @import { Question } from "./encoding.js" */

/**
 * Null until the question is done, but for a review, whose parts come one by one.
 * @param {Place} arena @param {Question} question @param {boolean} done @param {Manifest} manifest
 */
export function readAnswer(arena, { kind, moves = [] }, done, manifest) {
  const reader = new Reader(manifest);
  const answer = arena.at("answer");
  if (kind === "review") return reader.review(answer.at("review"), moves.length);
  if (!done) return null;
  if (kind === "outlook") return reader.outlook(answer.at("advice").at("outlook").read());
  if (kind === "hint") return reader.advice(answer.at("advice").read());
  if (kind === "judge_move") return { choice: reader.choice(answer.at("choice").read()) };
  const solution = reader.solution(answer.at("solution").read());
  if (kind === "solve") return solution;
  const grade = answer.at("grade").read();
  const [number] = arena.at("question").at("deals").at("number").read();
  return { ...solution, number, level: grade.is_fair ? manifest.levels[grade.level] : null };
}

class Reader {
  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.manifest = manifest;
  }

  /** @param {{card: number, column: number}} written */
  move = ({ card, column }) => (card === this.manifest.noCard ? DEAL : moveOf(DECK[card], column));

  /** @param {number[]} cards */
  cards = (cards) => cards.map((card) => DECK[card]);

  /** @param {any} statement */
  statement = ({ code, cards, numbers }) => ({
    code: this.manifest.codes[code],
    cards: this.cards(cards),
    numbers,
  });

  /** @param {any} knot */
  knot({ cards, why }) {
    return cards.length > 0 ? { cards: this.cards(cards), why: why.map(this.statement) } : null;
  }

  /** @param {any} solution */
  solution({ verdict, win }) {
    return { verdict: this.manifest.verdicts[verdict], moves: win.map(this.move) };
  }

  /** @param {any} outlook */
  outlook({ hopeless, knot }) {
    return { hopeless, knot: this.knot(knot) };
  }

  /** @param {{hints: any[], outlook: any}} advice */
  advice({ hints, outlook }) {
    return {
      hints: hints.map(({ move, why, line, instead_of }) => ({
        move: this.move(move),
        why: why.map(this.statement),
        line: line.map(this.move),
        instead_of: instead_of.length > 0 ? this.objection(instead_of[0]) : null,
      })),
      ...this.outlook(outlook),
    };
  }

  /** @param {any} objection */
  objection({ move, not_yet, why, lesson }) {
    return {
      move: this.move(move),
      not_yet: this.statement(not_yet),
      why: this.statement(why),
      lesson: this.statement(lesson),
      rule: this.nameOf(lesson),
    };
  }

  /** The second word of a statement's key, such as a rule. @param {{code: number}} statement */
  nameOf({ code }) {
    return this.manifest.codes[code].split(".")[1];
  }

  /** @param {any} choice */
  choice({ grade: index, better, mistake, merit }) {
    const grade = this.manifest.grades[index];
    if (!grade) return null;
    return {
      grade,
      better: grade === "best" ? null : this.move(better),
      mistake: this.objection(mistake),
      merit,
    };
  }

  /** @param {Place} review @param {number} played */
  review(review, played) {
    const marks = review.at("ready").read();
    const ready = this.manifest.parts.filter((_, index) => marks[index]);
    /** @param {string} part */
    const read = (part) => (ready.includes(part) ? review.at(part).read() : null);
    const [verdicts, cause, finding] = ["verdicts", "cause", "finding"].map(read);
    const [choices, chances, par] = ["choices", "chances", "par"].map(read);
    if (!verdicts) return null;
    const { last_won: won, first_lost: lost } = verdicts;
    /** @param {unknown} _ @param {number} index */
    const verdict = (_, index) =>
      index <= won ? "winnable" : index < lost ? "unknown" : "unwinnable";
    return {
      ready,
      win: verdicts.win.map(this.move),
      verdicts: Array.from({ length: played + 1 }, verdict),
      losing_move: won >= 0 && lost === won + 1 && lost <= played ? won : null,
      cause: cause && this.cause(cause),
      finding: finding && this.finding(finding, lost),
      chances: chances?.map((/** @type {number} */ each) => each / this.manifest.certain) ?? null,
      choices:
        choices?.map((/** @type {any} */ each) => ({ index: each.index, ...this.choice(each) })) ??
        null,
      par: par && { moves: par.moves.map(this.move), proven: par.proven },
    };
  }

  /** @param {any} cause */
  cause({ why, cards, line, lead, way }) {
    if (why.length === 0) return null;
    return {
      kind: this.nameOf(why[0]),
      why: why.map(this.statement),
      cards: this.cards(cards),
      line: line.map(this.move),
      lead: line.slice(0, lead).map(this.move),
      way: way.map(this.move),
    };
  }

  /** @param {any} finding @param {number} lost The first position that is lost. */
  finding(finding, lost) {
    const kind = this.manifest.kinds[finding.kind];
    const knot = this.knot(finding.knot);
    const win = finding.win.map(this.move);
    return {
      kind,
      why: this.statement(finding.why),
      reason: finding.reason.map(this.statement),
      rule: kind === "mistake" ? this.nameOf(finding.reason[1]) : null,
      better_move: kind === "mistake" ? this.move(finding.better_move) : null,
      winning_move: win[0] ?? null,
      win,
      knot,
      knot_at: knot && lost,
    };
  }
}
