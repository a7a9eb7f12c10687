/** Which rule set the words around a layout name. A rule set is its name here: "wasp-stay". */

import { readRules } from "../game/notation.js";
import { GAMES, ruleSetName } from "../game/rule-sets.js";
import { excerpt, fault } from "./faults.js";
import { anywhere, atStart, everywhere, GAME_NAMES } from "./vocabulary.js";
import { trimmedEnd } from "./words.js";

/** @typedef {{number: number, text: string}} Title */

/** @param {string} rules */
const gameOf = (rules) => readRules(rules).game;

/** The rule set that the text begins with, and the text after it. @param {string} text */
export function splitRules(text) {
  const rest = text.replace(atStart("rules_label"), "");
  const match = atStart("rules").exec(rest);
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
  const texts = titles.map(({ text }) => text.replace(everywhere("other_games"), ""));
  // "Scorpion Solitaire: Wasp, deal 1" names one game.
  const besides = mentions(
    texts.map((text) => text.replace(everywhere("product"), "")),
    chosen,
  );
  const mentioned = besides.length ? besides : mentions(texts, chosen);
  for (const { number, text } of mentioned.length ? [] : titles) {
    const game = text.match(everywhere("other_games"))?.[0];
    if (game) throw fault("other_game", number, { game });
  }
  if (!chosen) return mentioned;
  const { stuck, stay } = readRules(chosen);
  return mentioned.map((game) =>
    game === gameOf(game) ? ruleSetName({ game, stuck, stay }) : game,
  );
}

/** One for each game: the mention that says most about its house rules. @param {string[]} texts @param {string} chosen */
function mentions(texts, chosen) {
  const matches = texts.flatMap((text) => [...text.matchAll(everywhere("rules_in_prose"))]);
  const found = matches.map((match) => {
    // The 2 of "Scorpion 2 March" is no part of the name, unless Scorpion II was chosen.
    const second = rulesOf(match, true);
    const isChosen = match.groups?.figure && chosen && gameOf(chosen) === gameOf(second);
    return isChosen ? second : rulesOf(match);
  });
  return [...new Map(found.sort().map((rules) => [gameOf(rules), rules])).values()];
}

/** @param {string} text */
const withoutLabel = (text) => trimmedEnd(text.replace(atStart("rules_label"), ""), " \t,;|");

/** @param {string} text */
function wasMeantAsRules(text) {
  if (/^rule/i.test(atStart("rules_label").exec(text)?.[1] ?? "")) return true;
  const word = withoutLabel(text).toLowerCase();
  const [stem] = word.split("-");
  const couldBeOne = !anywhere("no_rule_set").test(word);
  return Boolean(stem) && couldBeOne && GAMES.some(({ game }) => resembles(stem, game));
}

/** Cut short, or with a letter wrong or out of place. @param {string} word @param {string} game */
function resembles(word, game) {
  const differences = 2 * new Set(word + game).size - new Set(word).size - new Set(game).size;
  const isClose = Math.abs([...word].length - game.length) <= 1 && differences <= 2;
  return game.startsWith(word) || (word[0] === game[0] && isClose);
}

/** @param {RegExpExecArray} match */
function rulesOf({ groups = {} }, isSecond = false) {
  const name = groups.name.toLowerCase() + (isSecond || groups.two ? " ii" : "");
  return ruleSetName({
    game: GAME_NAMES.get(name) ?? name,
    stuck: anywhere("says_stuck").test(groups.house),
    stay: anywhere("says_stay").test(groups.house),
  });
}
