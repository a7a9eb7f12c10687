/** Keeps the next fair deal ready, so that New game has no wait. It finds one for each game dealt. */

import { EngineError, findDeal } from "../engine/api.js";
import { randomNumber } from "../game/deals.js";
import { ruleSetName } from "../game/rule-sets.js";
import { nextDeal, saveNextDeal } from "../storage/next-deals.js";
import { dealInPlaceOfSearch, levelFor } from "./dealer.js";
import { dismissEngineTrouble } from "./engine-trouble.js";

/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session" | "settings">} parts */
export function findDealsAhead({ session, settings }) {
  /** @type {{wanted: string, controller: AbortController} | null} */
  let search = null;

  async function keepOneReady() {
    const rules = ruleSetName(settings.current);
    const { deals, difficulty } = settings.current;
    const wanted = deals === "any" || nextDeal(rules, difficulty) ? "" : `${rules} ${difficulty}`;
    if (wanted === search?.wanted) return;
    search?.controller.abort();
    search = wanted ? { wanted, controller: new AbortController() } : null;
    if (!search) return;
    const { signal } = search.controller;
    try {
      const level = levelFor(difficulty);
      const found =
        dealInPlaceOfSearch(rules, level) ?? (await findDeal(rules, level, randomNumber, signal));
      saveNextDeal(rules, difficulty, found);
      dismissEngineTrouble();
    } catch (error) {
      // Nobody is waiting: the dealer has deals of its own. The next new game tries again.
      if (!(signal.aborted || error instanceof EngineError)) throw error;
    } finally {
      if (!signal.aborted) search = null;
    }
  }
  session.onChange(({ cause }) => cause === "new" && keepOneReady());
  settings.addEventListener("change", keepOneReady);
  keepOneReady();
}
