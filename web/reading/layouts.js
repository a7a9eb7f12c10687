/** Reads a layout as people write it, as _text/reading/ does. */

import { UNKNOWN } from "../game/cards.js";
import { readPosition, readRules, writePiles } from "../game/notation.js";
import { gameTitle } from "../game/rule-sets.js";
import { STOCK_SIZE } from "../game/rules.js";
import { checkDeck } from "./deck.js";
import { excerpt, fault, LayoutError, remark } from "./faults.js";
import { limitedLines } from "./limits.js";
import { passages } from "./passages.js";
import { readShape } from "./shapes.js";
import { mentionedRules, namedRules } from "./titles.js";
import { anywhere, whole } from "./vocabulary.js";

/** @import { Position } from "../game/rules.js" */
/** @import { Passage } from "./passages.js" */
/** @import { Reading } from "./shapes.js" */
/** @import { Title } from "./titles.js" */

/**
 * @typedef {object} Layout
 * @property {Position} position
 * @property {string[]} notes On how it was read.
 * @property {Layout} [other] The other reading, if the text has two.
 * @property {string} [advice] The note that says how to type the other reading.
 */

/** @param {string} rules */
const titleOf = (rules) => gameTitle(readRules(rules).game);

/** The one layout in the text. `chosen` serves if it names no game. @param {string} text */
export function readLayout(text, chosen = "") {
  const [first, second] = layoutsIn(limitedLines(text), chosen);
  if (second) throw fault("second_layout", second.line);
  return first.layout;
}

/** @param {string[]} lines @param {string} chosen */
function* layoutsIn(lines, chosen) {
  let found = false;
  for (const passage of passages(lines)) {
    const titles = passage.others;
    const named = namedRules(titles);
    if (!passage.lines.length) return checkTheEnd(titles, named, found);
    const { rules: own, number: line } = passage.lines[0];
    if (own && named && found) {
      // Among whole positions, a rule set alone is one that was cut off.
      throw fault("slashes", titles.find((title) => namedRules([title]))?.number, { count: 0 });
    }
    const { rules, notes } = own ? { rules: own, notes: [] } : rulesInTitles(titles, named, chosen);
    [found, chosen] = [true, named || chosen];
    yield { line, layout: layoutOf(passage, rules || "scorpion", notes) };
  }
}

/** @param {Title[]} titles @param {string} named @param {boolean} found */
function checkTheEnd([title], named, found) {
  if (!found && title) throw fault("not_a_layout", title.number, { text: excerpt(title.text) });
  if (!found) throw fault("empty");
  if (named) throw fault("rules_last", 0, { rules: named });
}

/** @param {Title[]} titles @param {string} named @param {string} chosen */
function rulesInTitles(titles, named, chosen) {
  // A line of its own needs no note, but "Scorpion 2" could also be somebody's second game.
  if (named && !titles.some(({ text }) => whole("title_with_two").test(text)))
    return { rules: named, notes: [] };
  const mentioned = named ? [named] : mentionedRules(titles, chosen);
  const [rules = chosen, other] = mentioned;
  if (other && mentioned.includes(chosen))
    return { rules: chosen, notes: [remark("game_chosen", { game: titleOf(chosen) })] };
  if (other) throw fault("two_games", 0, { one: titleOf(rules), other: titleOf(other) });
  const notes = [];
  if (chosen && readRules(rules).game !== readRules(chosen).game)
    notes.push(remark("game_in_title", { game: titleOf(rules), chosen: titleOf(chosen) }));
  if (rules !== chosen && titles.some(({ text }) => anywhere("unclear_two").test(text)))
    notes.push(remark("two_ignored"));
  return { rules, notes };
}

/** @param {Passage} passage @param {string} rules @param {string[]} notes */
function layoutOf(passage, rules, notes) {
  const { lines } = passage;
  const chosen = readShape(passage, rules);
  try {
    checkDeck(chosen.piles, rules, lines[0].number, lines[lines.length - 1].number);
  } catch (error) {
    if (error instanceof LayoutError) error.piles = pilesOf(chosen);
    throw error;
  }
  /** @param {Reading} reading @returns {Layout} */
  const layout = (reading) => ({
    position: readPosition(writePiles(rules, pilesOf(reading))),
    notes: [...notes, ...reading.notes],
    advice: reading.advice,
    other: reading.other && layout(reading.other),
  });
  return layout(chosen);
}

/** @param {Reading} reading */
function pilesOf({ piles, down }) {
  return piles.map((pile, index) => {
    const cards = pile.map(({ card }) => card ?? UNKNOWN);
    return { down: cards.splice(0, down[index] ?? STOCK_SIZE), up: cards };
  });
}
