/** Which rule set the words around a layout name. A rule set is its name here: "wasp-stay". */

import { GAMES, ruleSetName } from "../game/rule-sets.js";
import { excerpt, fault } from "./faults.js";
import { pattern } from "./words.js";

/** @typedef {{number: number, text: string}} Title */

const { raw } = String;
const GAME = raw`(scorpion|wasp)(?: *(2|ii)\b)?`;
const HOUSE_RULES = raw`[ ,(]+(?:deal when stuck|runs stay)\)?`;
const RULES = pattern(
  raw`^${GAME}((?:[- ](?:stuck|stay)|${HOUSE_RULES})*)(?=[ \t,;|:/.]|$)[ \t,;|:.]*`,
);
const IN_PROSE = pattern(raw`\b${GAME}\b((?:-stuck\b|-stay\b|${HOUSE_RULES})*)`, "g");
const RULES_LABEL = /^[ \t,;|]*(?:(rule ?set|rules?|variant|game) *[:=][ \t,;|]*)?/i;
const PRODUCT = /scorpion solitaire(?! *(?:2|ii)\b)/gi;
const OTHER_GAMES = pattern(
  raw`\b(?:scorpion s? ?(?:tail|head|towers|iii)|(?:double|triple|chinese|open) (?:scorpion|wasp)` +
    "|spider(?:ette)?|klondike|free ?cell(?! solver)|yukon|three blind mice|farmer ?s wife" +
    "|chelicera|applegate|simple simon|forty thieves|seahaven|easthaven|baker ?s (?:game|dozen)" +
    "|(?:russian|chinese|australian|alaska|golf|pyramid|canfield|gypsy|tarantula|black widow)" +
    raw`(?: solitaire| patience|(?=\W*(?:deal|game|\d|$))))\b`,
  "g",
);

/** @param {string} rules */
export const gameOf = (rules) => rules.split("-")[0];

/** The rule set that the text begins with, and the text after it. @param {string} text */
export function splitRules(text) {
  const rest = text.replace(RULES_LABEL, "");
  const match = RULES.exec(rest);
  return match ? [rulesOf(match), rest.slice(match[0].length)] : ["", text];
}

/** The rule set that stands on a line of its own. A misspelt one is an error. @param {Title[]} titles */
export function namedRules(titles) {
  let named = "";
  for (const { number, text } of titles) {
    const [rules, rest] = splitRules(text);
    if (rules && !rest) named = rules;
    if (!rules && wasMeantAsRules(text)) {
      throw fault("not_a_rule_set", number, { word: excerpt(withoutLabel(text)) });
    }
  }
  return named;
}

/**
 * The games that the titles speak of. They keep the chosen house rules unless they name any.
 * @param {Title[]} titles @param {string} chosen
 */
export function mentionedRules(titles, chosen) {
  const texts = titles.map(({ text }) => text.replace(OTHER_GAMES, ""));
  // "Scorpion Solitaire: Wasp, deal 1" names one game.
  const besides = mentions(texts.map((text) => text.replace(PRODUCT, "")));
  const mentioned = besides.length ? besides : mentions(texts);
  for (const { number, text } of mentioned.length ? [] : titles) {
    const game = text.match(OTHER_GAMES)?.[0];
    if (game) throw fault("other_game", number, { game });
  }
  const houseRules = chosen.slice(gameOf(chosen).length);
  return mentioned.map((rules) => (rules === gameOf(rules) ? rules + houseRules : rules));
}

/** One for each game: the mention that says most about its house rules. @param {string[]} texts */
function mentions(texts) {
  const found = texts.flatMap((text) => [...text.matchAll(IN_PROSE)].map(rulesOf));
  return [...new Map(found.sort().map((rules) => [gameOf(rules), rules])).values()];
}

/** @param {string} text */
const withoutLabel = (text) => text.replace(RULES_LABEL, "").replace(/[ \t,;|]+$/, "");

/** @param {string} text */
function wasMeantAsRules(text) {
  if (/^rule/i.test(RULES_LABEL.exec(text)?.[1] ?? "")) return true;
  const word = withoutLabel(text).toLowerCase();
  const stem = gameOf(word);
  return Boolean(stem) && !word.includes(" ") && GAMES.some(({ game }) => resembles(stem, game));
}

/** Cut short, or with a letter wrong or out of place. @param {string} word @param {string} game */
function resembles(word, game) {
  const differences = 2 * new Set(word + game).size - new Set(word).size - new Set(game).size;
  const isClose = Math.abs([...word].length - game.length) <= 1 && differences <= 2;
  return game.startsWith(word) || (word[0] === game[0] && isClose);
}

/** @param {RegExpExecArray} match */
function rulesOf([, name, second, suffixes]) {
  const game = name.toLowerCase() + (second ? "2" : "");
  return ruleSetName({ game, stuck: /stuck/i.test(suffixes), stay: /stay/i.test(suffixes) });
}
