/** A save's choices and help, as they are stored. Damage to them never costs the game itself. */

import { isObject } from "./fields.js";

/** @import { Choice, Conduct } from "../game/choices.js" */

/** @param {unknown} value @returns {value is Choice} */
function isChoice(value) {
  if (!isObject(value)) return false;
  const { index, position, move, grade = "", rule = "", merit = 0 } = value;
  const areTexts = [position, move, grade, rule].every((each) => typeof each === "string");
  return areTexts && Number.isInteger(index) && Number(index) >= 0 && Number.isFinite(merit);
}

/** Null for a save that was made before choices were graded. @param {unknown} save @returns {Conduct | null} */
export function readConduct(save) {
  if (!isObject(save) || !Array.isArray(save.choices)) return null;
  return {
    choices: save.choices.filter(isChoice),
    settled: typeof save.settled === "string" ? save.settled.split(" ").filter(Boolean) : [],
    hints: Number.isSafeInteger(save.hints) ? Math.max(Number(save.hints), 0) : 0,
    coached: save.coached === true,
  };
}

/** @param {Conduct} conduct */
export function writeConduct({ choices, settled, hints, coached }) {
  return {
    choices,
    settled: settled.join(" ") || undefined,
    hints: hints || undefined,
    coached: coached || undefined,
  };
}
