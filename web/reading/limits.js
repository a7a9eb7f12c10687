/** Refuses a text that is far too long for one layout, before time and memory go into it. */

import { fault } from "./faults.js";
import { VOCABULARY } from "./vocabulary.js";

const { most_characters: characters, most_lines: lines } = VOCABULARY;
const LINE_END = /\r\n|[\n\r\v\f\x85\u2028\u2029]/;

/** The lines of a text that is within the limits. @param {string} text */
export function limitedLines(text) {
  const all = text.length <= characters && text.split(LINE_END);
  if (!all || all.length > lines) throw fault("too_long", 0, { characters, lines });
  return all;
}
