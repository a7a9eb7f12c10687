/** Writes a question into the arena. */

import { DECK, UNKNOWN } from "../game/cards.js";
import { RULE_SETS } from "../game/rule-sets.js";
import { DEAL, partsOf } from "../game/rules.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move, Position, View } from "../game/rules.js" */
/** @import { Place } from "./arena.js" */
/** @import { Manifest } from "./machine.js" */

/** The columns, and then the stock. @typedef {{rules: string, piles: {down: Card[], up: Card[]}[]}} Table */

/**
 * @typedef {object} Question
 * @property {"solve" | "grade" | "find_deal" | "outlook" | "hint" | "judge_move" | "review"} kind
 * @property {Table} table
 * @property {Move[]} [moves]
 * @property {string[]} [parts]
 * @property {{after: number, level: string}} [wanted] What a search for a deal looks for.
 * @property {boolean} [canWait] The question gives way to any that a player waits for.
 */

/** @param {Position} position @returns {Table} */
export function tableOfPosition({ rules, columns, stock }) {
  return { rules: rules.name, piles: [...columns, { down: stock, up: [] }] };
}

/** @param {View} view @returns {Table} */
export function tableOfView({ rules, columns, stock }) {
  const piles = [...columns, { hidden: stock, cards: [] }];
  return {
    rules,
    piles: piles.map(({ hidden, cards }) => ({ down: Array(hidden).fill(UNKNOWN), up: cards })),
  };
}

/** @param {Place} place @param {Question} question @param {Manifest} manifest */
export function writeQuestion(place, question, manifest) {
  const { kind, table, moves = [], parts = [], wanted } = question;
  if (moves.length > manifest.mostPlayed) throw new RangeError("Too many moves to review.");
  /** @param {Card} card */
  const numberOf = (card) => (card === UNKNOWN ? manifest.noCard : DECK.indexOf(card));
  /** @param {Move} move */
  function written(move) {
    const { card, to } = move === DEAL ? { card: UNKNOWN, to: 0 } : partsOf(move);
    return { card: numberOf(card), column: to };
  }
  const rules = RULE_SETS.get(table.rules);
  place.write({
    game: {
      table: {
        cards: table.piles.flatMap(({ down, up }) => [...down, ...up]).map(numberOf),
        sizes: table.piles.map(({ down, up }) => down.length + up.length),
        face_down: table.piles.map(({ down }) => down.length),
        any_card_fills: rules?.anyCardFills,
        deal_when_stuck: rules?.stuck,
        runs_stay: rules?.stay,
      },
      moves: moves.map(written),
    },
    positions: manifest.positions[kind] ?? 0,
    parts: manifest.parts.map((part) => parts.includes(part)),
    deals: wanted
      ? { number: [wanted.after, 0, 0], level: manifest.levels.indexOf(wanted.level) }
      : {},
  });
}
