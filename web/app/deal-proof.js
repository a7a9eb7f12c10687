/** Whether the deal on the table is proven winnable, and its level. */

import { grade } from "../engine/api.js";
import { GameError } from "../game/errors.js";
import { readPosition } from "../game/notation.js";
import { sentence } from "../locales/sentences.js";

/** @import { Parts } from "./parts.js" */

/** The engine loads after the cards have been dealt out. */
const GRADE_AFTER_MS = 800;

/**
 * A daily is graded here, and so is a numbered deal for a player who asks for winnable ones. One
 * who chose "Any deal" wants to find out by playing, and a layout is the coach's to judge.
 * @param {Parts<"session" | "settings">} parts @param {() => void} onNews
 * @returns {() => string} What to say now.
 */
export function followProof({ session, settings }, onNews) {
  /** The level is undefined until the engine has answered. @type {{position: string, level?: string | null}} */
  let graded = { position: "" };

  /** @param {typeof graded} asked */
  async function ask(asked) {
    if (asked !== graded) return;
    asked.level = await grade(readPosition(asked.position)).catch((error) => {
      if (error instanceof GameError) return null;
      throw error;
    });
    onNews();
  }

  /** @returns {string | null | undefined} */
  function level() {
    const { link, position, difficulty, winnable } = session.game.deal;
    const wanted = winnable || (link.deal && settings.current.deals === "winnable");
    if (difficulty || !wanted) return difficulty;
    if (graded.position !== position) {
      graded = { position };
      setTimeout(ask, GRADE_AFTER_MS, graded);
    }
    return graded.level;
  }

  return () => {
    const known = level();
    if (known) return sentence(`deal.winnable_${known}`);
    if (session.game.deal.winnable || session.game.isWon) return sentence("deal.winnable");
    return known === null ? sentence("deal.unproven") : sentence("deal.checking");
  };
}
