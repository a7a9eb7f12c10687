/** The games of variants.json with the two house rules: rule sets named as in "wasp-stuck-stay". */

import variants from "../../src/scorpion/_game/variants.json";
import { sentence } from "../locales/sentences.js";

/**
 * @typedef {object} RuleSet
 * @property {string} name "wasp-stuck-stay"
 * @property {string} game "wasp"
 * @property {string} title "Wasp, deal when stuck, runs stay"
 * @property {boolean} anyCardFills Whether a space takes any card, not only a King.
 * @property {number} faceDownColumns How many columns start with face-down cards.
 * @property {string} page The page of the site that its links open.
 * @property {boolean} stuck The stock may be dealt only when nothing else can be done.
 * @property {boolean} stay Runs never lift.
 */

export const GAMES = Object.entries(variants.games).map(([game, facts]) => ({
  game,
  anyCardFills: facts.any_card_fills,
  faceDownColumns: facts.face_down_columns,
  page: facts.page,
}));

/** @param {string} game */
export function gameTitle(game) {
  return sentence(`rules.${game}`);
}

/** @param {string} game @param {boolean} stuck @param {boolean} stay */
function titleOf(game, stuck, stay) {
  const values = { game: gameTitle(game) };
  if (stuck) return sentence(stay ? "rules.stuck_stay" : "rules.stuck", values);
  return stay ? sentence("rules.stay", values) : values.game;
}

/** @param {{game: string, stuck: boolean, stay: boolean}} choice */
export function ruleSetName({ game, stuck, stay }) {
  return `${game}${stuck ? "-stuck" : ""}${stay ? "-stay" : ""}`;
}

/** @type {Map<string, RuleSet>} */
export const RULE_SETS = new Map();
for (const game of GAMES) {
  for (const stay of [false, true]) {
    for (const stuck of [false, true]) {
      const name = ruleSetName({ game: game.game, stuck, stay });
      RULE_SETS.set(name, {
        ...game,
        name,
        stuck,
        stay,
        // On demand, since the engine's worker has no language.
        get title() {
          return titleOf(game.game, stuck, stay);
        },
      });
    }
  }
}
