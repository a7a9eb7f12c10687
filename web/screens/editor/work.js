/** The layout that is being entered. It is stored, so that closing the dialog or the page loses nothing. */

import { DECK, UNKNOWN } from "../../game/cards.js";
import { RULE_SETS } from "../../game/rule-sets.js";
import { STOCK } from "../../game/rules.js";
import { damaged, fieldsOf, unlessRefused, VERSION } from "../../storage/fields.js";
import * as store from "../../storage/store.js";
import { Draft } from "./draft.js";

/**
 * @typedef {object} Work
 * @property {Draft} draft
 * @property {string | null} text What was typed, and null once the cards have been changed since.
 * @property {boolean} isUnread Whether the text is newer than the cards.
 * @property {boolean} typing Whether the text is on show, and not the picker.
 * @property {string} rules
 */

const KEY = "draft";

/** @type {Work} */
export const work = unlessRefused(readWork) ?? {
  draft: new Draft(),
  text: null,
  isUnread: false,
  typing: false,
  rules: "",
};

/** @param {Partial<Work>} changes */
export function updateWork(changes) {
  const { draft, text, isUnread, typing, rules } = Object.assign(work, changes);
  if (!text && draft.cards.length === 0) return forgetStoredWork();
  const piles = draft.piles.map(({ down, up }) => `${down.join(" ")}|${up.join(" ")}`).join("/");
  store.write(KEY, { version: VERSION, rules, piles, text: text ?? undefined, isUnread, typing });
}

/** A layout that is played is saved as a game. */
export function forgetStoredWork() {
  store.remove(KEY);
}

/** @returns {Work} */
function readWork() {
  const fields = fieldsOf(store.read(KEY));
  const piles = fields
    .text("piles")
    .split("/")
    .map((pile) => {
      const [down, up = []] = pile.split("|").map((cards) => cards.split(" ").filter(Boolean));
      return { down, up };
    });
  const [draft, rules] = [new Draft(piles), fields.text("rules")];
  const areCards = draft.cards.every((card) => card === UNKNOWN || DECK.includes(card));
  if (piles.length !== STOCK + 1 || !areCards || !RULE_SETS.has(rules)) throw damaged("piles");
  const text = fields.has("text") ? fields.text("text") : null;
  return { draft, text, isUnread: fields.flag("isUnread"), typing: fields.flag("typing"), rules };
}
