/** The line of a win that says how many choices were right, and which was the best. */

import { gradeChoices } from "../../app/grading.js";
import { tallyOf } from "../../game/choices.js";
import { GameError } from "../../game/errors.js";
import { sentence } from "../../locales/sentences.js";
import { exitButton } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { withCards } from "../../ui/small-cards.js";
import { aboutTally, bestFindOf } from "../shared/choice-words.js";

/** @import { Game } from "../../game/game.js" */

/** Grading keeps up with play, so the line is nearly always whole from the start. @param {Game} game @param {() => void} showFind */
export function choicesLine(game, showFind) {
  const line = html("p", { class: "win-choices", "aria-live": "polite" });
  function draw() {
    const { choices } = game.conduct;
    const tally = tallyOf(choices);
    if (!tally?.choices) return;
    const find = bestFindOf(choices);
    line.replaceChildren(html("strong", {}, aboutTally(tally)));
    if (find)
      line.append(" ", withCards(find.text), " ", exitButton(sentence("common.show_me"), showFind));
  }
  draw();
  if (!line.hasChildNodes()) {
    gradeChoices(game).then(draw, (error) => {
      if (!(error instanceof GameError)) throw error;
    });
  }
  return line;
}
