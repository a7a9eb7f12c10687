/** Cuts a text into passages: the lines of one layout, with the titles and notes around them. */

import { DECK, RANKS, UNKNOWN } from "../game/cards.js";
import { COLUMNS } from "../game/rules.js";
import { withoutJson } from "./boards.js";
import { cardsOf, linesOf, slashesOf } from "./lines.js";
import { VOCABULARY } from "./vocabulary.js";
import { isMistyped, isNamed } from "./words.js";

/** @import { Line } from "./lines.js" */
/** @import { Word } from "./words.js" */
/**
 * `others` are its titles. A row of headings is one too, since its corner may name the game.
 * @typedef {{lines: Line[], others: Line[]}} Passage
 */

/** No layout has this many lines of cards, so a longer run of them is cut here and refused. */
const MOST_LINES = 3 * DECK.length;

/** @param {Passage} passage */
export const headingRowsOf = ({ others }) => others.filter(({ headings }) => headings);

/** The last passage may have titles and no lines. @param {string[]} texts */
export function* passages(texts) {
  /** @type {Passage} */
  let current = { lines: [], others: [] };
  /** @type {Line[]} */
  const others = [];
  for (const { number, text } of withoutJson(texts)) {
    for (const line of linesOf(number, text)) {
      if (line.kind !== "cards") {
        if (line.kind !== "nothing") others.push(line);
        continue;
      }
      if (current.lines.length && beginsAnother(line, current.lines)) {
        yield completed(current);
        current = { lines: [], others: [] };
      }
      current.others.push(...others.splice(0));
      current.lines.push(line);
      if (slashesOf(line) === COLUMNS) {
        yield completed(current);
        current = { lines: [], others: [] };
      }
    }
  }
  yield completed({ ...current, others: [...current.others, ...others] });
}

/** Whether the lines before hold whole suits, and this one stands apart. @param {Line} line @param {Line[]} before */
function beginsAnother(line, before) {
  if (line.rules || slashesOf(line) === COLUMNS || before.length >= MOST_LINES) return true;
  const [cards, size] = [cardsIn(before), cardsOf(line).length];
  if (!cards.length || !areWholeSuits(cards)) return false;
  if (cards.length === DECK.length && size >= COLUMNS) return true;
  const followsAGap = line.place === null && line.number > before[before.length - 1].number + 1;
  const standsApart = line.label === "stock" ? size > 0 : line.place === 1 || followsAGap;
  return standsApart && before.length >= COLUMNS;
}

/** @param {Line[]} lines */
function cardsIn(lines) {
  return lines.flatMap(({ words }) => words.filter((word) => word.card || isMistyped(word)));
}

/** @param {Word[]} cards */
function areWholeSuits(cards) {
  const suits = new Set(cards.filter(isNamed).map(({ card }) => card?.[1]));
  return cards.length % RANKS.length === 0 && suits.size * RANKS.length <= cards.length;
}

/**
 * `# 5H 8H` may be a comment and `--` an empty place. They are cards if the deck needs them.
 * @param {Passage} passage @returns {Passage}
 */
function completed(passage) {
  const { lines, others } = passage;
  const cards = cardsIn(lines);
  if (cards.length && areWholeSuits(cards)) return passage;
  const doubtful = others.filter(({ kind }) => kind === "perhaps");
  if (doubtful.length && areWholeSuits([...cards, ...cardsIn(doubtful)])) {
    return {
      lines: [...lines, ...doubtful].sort((a, b) => a.number - b.number),
      others: others.filter(({ kind }) => kind !== "perhaps"),
    };
  }
  const words = lines.flatMap((line) => (line.words.length > 1 ? line.words : []));
  const backs = VOCABULARY.blanks_or_backs
    .map((text) => words.filter((word) => word.text === text))
    .find((blanks) => blanks.length && areWholeSuits([...cards, ...blanks]));
  for (const word of backs ?? []) word.card = UNKNOWN;
  return passage;
}
