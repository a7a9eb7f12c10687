/** What the first lesson teaches, each thing on a few cards of its own. */

import { sentence } from "../../locales/sentences.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { RuleSet } from "../../game/rule-sets.js" */
/** @import { Position } from "../../game/rules.js" */

/**
 * @typedef {object} Task One move.
 * @property {string} ask
 * @property {string[]} right The cards to move, or "deal".
 * @property {Record<Card, string>} [wrong] Why not, for each other card that the rules let move.
 */

/** `cards` is a position in notation, but for its rule set and most of the deck. @typedef {{title: string, cards: string, tasks: Task[], learned: string}} Step */

/** No column starts empty, so that the same cards can move under every rule set. @param {RuleSet} rules @returns {Step[]} */
export const stepsOf = (rules) => [
  {
    title: sentence("lesson.suit_title"),
    cards: "2C / 7S / 7D / QC 8H / 7H / 5H / JD /",
    tasks: [
      {
        ask: sentence("lesson.suit_ask", { card: "8H" }),
        right: ["7H"],
      },
    ],
    learned: sentence("lesson.suit_learned"),
  },
  {
    title: sentence("lesson.carry_title"),
    cards: "3H / 6C / QH 8S 2D JC / 8H / 4D 9S / AS / TD /",
    tasks: [{ ask: sentence("lesson.carry_ask", { card: "9S" }), right: ["8S"] }],
    learned: sentence("lesson.carry_learned", { card1: "2D", card2: "JC" }),
  },
  {
    title: sentence("lesson.turn_title"),
    cards: "2S / _QS _AC 5D 9S / JH 6D / 8C 3H / TD 4H / QC / 7S /",
    tasks: [
      {
        ask: sentence("lesson.turn_ask"),
        right: ["5D"],
        wrong: {
          "3H": sentence("lesson.turn_wrong", { card: "3H" }),
        },
      },
    ],
    learned: sentence("lesson.turn_learned", { card: "AC" }),
  },
  spaceStep(rules),
  {
    title: sentence("lesson.deal_title"),
    cards: "_2S 9C / JD / 4H 7S / QS 5C / 8D / TH / 3C / _7D _2H _QH",
    tasks: [
      { ask: sentence("lesson.deal_ask"), right: ["deal"] },
      {
        ask: sentence("lesson.deal_then"),
        right: ["7D"],
      },
    ],
    learned: sentence(rules.stuck ? "lesson.deal_learned_stuck" : "lesson.deal_learned"),
  },
  {
    title: sentence("lesson.run_title"),
    cards: "2H / KS QS JS TS 9S 8S 7S / 9D 6S 5S 4S / _JH 3S 2S AS / JC / 5D / 8C /",
    tasks: [
      { ask: sentence("lesson.run_ask"), right: ["6S", "3S"] },
      { ask: sentence("lesson.run_then"), right: ["6S", "3S"] },
    ],
    learned: sentence(rules.stay ? "lesson.run_learned_stay" : "lesson.run_learned"),
  },
];

/** @param {RuleSet} rules @returns {Step} */
function spaceStep({ anyCardFills }) {
  const card = anyCardFills ? "8D" : "KD";
  const words = anyCardFills ? "any" : "king";
  return {
    title: sentence(`lesson.${words}_title`),
    cards: `_3S ${card} 5C / 4D 7S / 2C TH / 9H / JS / QC / AH /`,
    tasks: [
      { ask: sentence(`lesson.${words}_empty`, { card1: card, card2: "9H" }), right: ["9H"] },
      { ask: sentence(`lesson.${words}_move`, { card }), right: [card] },
    ],
    learned: sentence(`lesson.${words}_learned`),
  };
}

/** @param {Step} step @param {RuleSet} rules @returns {Position} */
export function startOf({ cards }, rules) {
  const piles = cards.split("/").map((pile) => pile.split(" ").filter(Boolean));
  const columns = piles.map((words) => ({
    down: words.filter((word) => word.startsWith("_")).map((word) => word.slice(1)),
    up: words.filter((word) => !word.startsWith("_")),
  }));
  const stock = columns.pop()?.down ?? [];
  return { rules, columns, stock, lifted: [] };
}
