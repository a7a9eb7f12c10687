/** The one quiet line after a win: a harder level if this one has become easy, or else the rest of today. */

import { today } from "../../game/dates.js";
import { readRules } from "../../game/notation.js";
import { harderLevel } from "../../game/progress.js";
import { puzzleGameOf } from "../../game/puzzle-themes.js";
import { dailyWins } from "../../game/records.js";
import { ruleSetName } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { listCounted, listResults } from "../../storage/results.js";
import { findRound, PUZZLES_A_DAY, stateOf } from "../../storage/rounds.js";
import { button, exitButton } from "../../ui/dialog.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Result } from "../../game/records.js" */

/** The list is empty when there is nothing to suggest. @param {Parts<"settings" | "games" | "screens">} parts @param {Result} win */
export function whatIsNext(parts, win) {
  const line = harderDeal(parts, win) ?? restOfToday(parts, win);
  line?.classList.add("quiet", "what-is-next");
  return line ? [line] : [];
}

/** @param {Parts<"settings" | "games">} parts @param {Result} win */
function harderDeal({ settings, games }, { id, link, level }) {
  const { current } = settings;
  // With mixed levels the player meets the harder deals anyway.
  const isChosen = current.difficulty === level && ruleSetName(current) === link.rules;
  if (link.daily || !isChosen || current.deals === "any") return null;
  const results = listCounted().filter((result) => result.link.rules === link.rules);
  const harder = results.at(-1)?.id === id ? harderLevel(results) : null;
  if (!harder) return null;
  return exitButton(sentence(`today.try_${harder}`), () => {
    settings.update({ difficulty: harder });
    games.newGame();
  });
}

/** @param {Parts<"screens">} parts @param {Result} win */
function restOfToday({ screens }, { link }) {
  const { game } = readRules(link.rules);
  const show = () => screens.show("daily", { game });
  if (!dailyWins(listResults(), game).has(today()))
    return button(sentence("today.next_deal"), show);
  const round = findRound(puzzleGameOf(game));
  const count = round?.filter((pick) => stateOf(pick) === "open").length ?? PUZZLES_A_DAY;
  return count > 0 ? button(sentence("today.next_puzzles", { count }), show) : null;
}
