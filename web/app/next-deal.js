/** Keeps the next winnable deal ready, so that New game has no wait. */

import { EngineError, grade } from "../engine/api.js";
import { deal, randomNumber } from "../game/deals.js";
import { readPosition } from "../game/notation.js";
import { ruleSetName } from "../game/rule-sets.js";
import { nextDeal, saveNextDeal } from "../storage/next-deals.js";
import { dismissEngineTrouble } from "./engine-trouble.js";

/** @import { Parts } from "./parts.js" */
/** @import { SettingsInForce } from "./settings.js" */

/** @param {Parts<"session" | "settings">} parts */
export function findDealsAhead({ session, settings }) {
  let searching = false;
  async function search() {
    if (searching) return;
    searching = true;
    try {
      await findOne(settings);
    } catch (error) {
      // Nobody is waiting: the dealer has deals of its own. The next new game tries again.
      if (!(error instanceof EngineError)) throw error;
    } finally {
      searching = false;
    }
  }
  session.onChange(({ cause }) => cause === "new" && search());
  settings.addEventListener("change", search);
  search();
}

/** Each deal is a short request to the engine, so a hint waits for one at most. @param {SettingsInForce} settings */
async function findOne(settings) {
  for (;;) {
    const rules = ruleSetName(settings.current);
    const { deals, difficulty } = settings.current;
    if (deals === "any" || nextDeal(rules, difficulty)) return;
    const number = randomNumber();
    const level = await grade(readPosition(deal(number, rules)));
    dismissEngineTrouble();
    if (level && ["any", level].includes(difficulty)) {
      saveNextDeal(rules, difficulty, { number, level });
    }
  }
}
