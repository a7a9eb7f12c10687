/** What the heading says of the deal on the table: whether it is proven winnable and fair, and its level. */

import { grade, solve } from "../engine/api.js";
import { GameError } from "../game/errors.js";
import { unknownPlaces, withLastCard } from "../game/names.js";
import { readPosition, writePosition } from "../game/notation.js";
import { sentence } from "../locales/sentences.js";

/** @import { Position } from "../game/rules.js" */
/** @import { Parts } from "./parts.js" */

/** The engine loads after the cards have been dealt out. */
const GRADE_AFTER_MS = 800;

/**
 * A deal with no level is graded here, if it is a daily or its player asks for winnable ones. One
 * who chose "Any shuffle" or entered a layout gets the verdict only after asking the coach, so that
 * the heading agrees with the coach's answer.
 * @param {Parts<"session" | "settings">} parts @param {() => void} onNews
 * @returns {() => string} What to say now.
 */
export function followProof({ session, settings }, onNews) {
  const gradeOf = remembered(grade, GRADE_AFTER_MS, onNews);
  const verdictOf = remembered(async (start) => (await solve(start)).verdict, 0, onNews);

  function level() {
    const { link, position, difficulty, winnable } = session.game.deal;
    const wanted = winnable || (link.deal && settings.current.deals === "winnable");
    return difficulty || !wanted ? difficulty : gradeOf(position);
  }

  function verdict() {
    if (!session.isAssisted) return null;
    const start = withLastCard(session.game.positions[0]);
    return unknownPlaces(start).length > 0 ? null : verdictOf(writePosition(start));
  }

  return () => {
    const known = level();
    if (known) return sentence(`deal.winnable_${known}`);
    if (session.game.deal.winnable || session.game.isWon) return sentence("deal.winnable");
    const found = known === null ? verdict() : undefined;
    if (found === "winnable") return sentence("deal.winnable");
    if (found === "unwinnable") return sentence("deal.unwinnable");
    return found === undefined ? sentence("deal.checking") : sentence("deal.unproven");
  };
}

/**
 * The engine's answer for the latest position that was asked about. It is undefined until it has
 * come, and null if there is none.
 * @param {(start: Position) => Promise<string | null>} question
 * @param {number} delay @param {() => void} onNews
 */
function remembered(question, delay, onNews) {
  /** @type {{position: string, answer?: string | null}} */
  let latest = { position: "" };

  /** @param {typeof latest} asked */
  async function ask(asked) {
    if (asked !== latest) return;
    asked.answer = await question(readPosition(asked.position)).catch((error) => {
      if (error instanceof GameError) return null;
      throw error;
    });
    onNews();
  }

  return (/** @type {string} */ position) => {
    if (latest.position !== position) {
      latest = { position };
      setTimeout(ask, delay, latest);
    }
    return latest.answer;
  };
}
