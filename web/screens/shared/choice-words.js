/** What a win and a review both say of the player's choices. */

import { positionOf } from "../../game/choices.js";
import { sentence } from "../../locales/sentences.js";
import { aboutMove } from "./known-line.js";

/** @import { Choice } from "../../game/choices.js" */

/** "You got 9 of 11 choices right" @param {{choices: number, right: number}} tally */
export function aboutTally({ choices, right }) {
  return sentence("review.right", { right, count: choices });
}

/** The right choice that was hardest to see, if any was right. @param {Choice[]} choices */
export function bestFindOf(choices) {
  const rank = (/** @type {Choice} */ { grade }) => Number(grade === "best");
  const [best] = choices
    .filter(({ grade }) => grade !== "mistake")
    .sort((a, b) => rank(b) - rank(a) || (b.merit ?? 0) - (a.merit ?? 0));
  const position = best && positionOf(best);
  if (!position) return null;
  const text = aboutMove("review.best_find", position, best.move, { number: best.index + 1 });
  return { position, move: best.move, text };
}
