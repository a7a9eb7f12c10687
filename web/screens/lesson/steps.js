/** What the first lesson teaches, each thing on a few cards of its own. */

import { RULE_SETS } from "../../game/rule-sets.js";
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

/** @type {Step[]} */
export const STEPS = [
  {
    title: sentence("lesson.suit_title"),
    cards: "/ 7S / 7D / QC 8H / 7H / 5H / /",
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
    cards: "/ 6C / QH 8S 2D JC / 8H / 4D 9S / AS / /",
    tasks: [{ ask: sentence("lesson.carry_ask", { card: "9S" }), right: ["8S"] }],
    learned: sentence("lesson.carry_learned", { card1: "2D", card2: "JC" }),
  },
  {
    title: sentence("lesson.turn_title"),
    cards: "/ _QS _AC 5D 9S / JH 6D / 8C 3H / TD 4H / / /",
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
  {
    title: sentence("lesson.king_title"),
    cards: "_3S KD 5C / 4D 7S / 2C TH / 9H / JS / QC / AH /",
    tasks: [
      {
        ask: sentence("lesson.king_empty", { card1: "KD", card2: "9H" }),
        right: ["9H"],
      },
      { ask: sentence("lesson.king_move"), right: ["KD"] },
    ],
    learned: sentence("lesson.king_learned"),
  },
  {
    title: sentence("lesson.deal_title"),
    cards: "_2S 9C / JD / 4H 7S / QS 5C / 8D / / / _7D _2H _QH",
    tasks: [
      { ask: sentence("lesson.deal_ask"), right: ["deal"] },
      {
        ask: sentence("lesson.deal_then"),
        right: ["7D"],
      },
    ],
    learned: sentence("lesson.deal_learned"),
  },
  {
    title: sentence("lesson.run_title"),
    cards: "2H / KS QS JS TS 9S 8S 7S / 9D 6S 5S 4S / _JH 3S 2S AS / JC / 5D / 8C /",
    tasks: [
      { ask: sentence("lesson.run_ask"), right: ["6S", "3S"] },
      { ask: sentence("lesson.run_then"), right: ["6S", "3S"] },
    ],
    learned: sentence("lesson.run_learned"),
  },
];

/** @param {Step} step @returns {Position} */
export function startOf({ cards }) {
  const piles = cards.split("/").map((pile) => pile.split(" ").filter(Boolean));
  const columns = piles.map((words) => ({
    down: words.filter((word) => word.startsWith("_")).map((word) => word.slice(1)),
    up: words.filter((word) => !word.startsWith("_")),
  }));
  const stock = columns.pop()?.down ?? [];
  const rules = /** @type {RuleSet} */ (RULE_SETS.get("scorpion"));
  return { rules, columns, stock, lifted: [] };
}
