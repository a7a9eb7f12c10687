/** The words, patterns and limits that both readers share. _text/reading/vocabulary.py has the syntax. */

import variants from "../../src/scorpion/_game/variants.json";
import vocabulary from "../../src/scorpion/_text/reading/vocabulary.json";

/** @typedef {keyof typeof vocabulary.patterns} Name */

export const VOCABULARY = vocabulary;

/** The game that each name in a title means, in small letters. */
export const GAME_NAMES = new Map(
  Object.entries(variants.games).flatMap(([game, { names }]) =>
    names.map((name) => [name.toLowerCase(), game]),
  ),
);

/** @type {Record<string, string | string[]>} */
const SOURCES = {
  ...vocabulary.patterns,
  stuck: variants.house_rules.stuck.join("|"),
  stay: variants.house_rules.stay.join("|"),
  game_name: [...new Set([...GAME_NAMES.keys()].map((name) => name.split(" ")[0]))].join("|"),
};

/** @param {string} name @returns {string} */
function expanded(name) {
  const source = [SOURCES[name]].flat().join("");
  return source.replace(/\{([a-z_]+)\}/g, (_, part) => `(?:${expanded(part)})`);
}

/** Each pattern is compiled on first use. @param {string} before @param {string} after */
function compiler(before, after, flags = "") {
  /** @type {Record<string, RegExp>} */
  const compiled = {};
  return (/** @type {Name} */ name) => {
    compiled[name] ??= new RegExp(`${before}(?:${expanded(name)})${after}`, `iu${flags}`);
    return compiled[name];
  };
}

export const anywhere = compiler("", "");
export const everywhere = compiler("", "", "g");
export const atStart = compiler("^", "");
export const whole = compiler("^", "$");
