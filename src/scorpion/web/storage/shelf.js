/** Which saved games are kept when another game takes the table. */

import { writeLink } from "../game/links.js";
import { recordResult } from "./results.js";
import { listSaves, removeSave } from "./saves.js";

/** @import { Save } from "./saves.js" */

const GAMES_KEPT = 20;

/** The latest try, and the one before a Restart: restarting often must not push other deals out. */
const TRIES_KEPT = 2;

/** An untouched deal can be dealt again, but a typed layout took work. @param {Save} save */
export function isUnfinished({ won, moves, deal }) {
  return !won && (moves > 0 || deal.link.position !== undefined);
}

/**
 * A game that drops off the shelf counts as given up. A win ends the earlier tries of its deal.
 * @param {string} currentId
 */
export function tidyShelf(currentId) {
  /** @type {Map<string, number>} */
  const tries = new Map();
  let kept = 0;
  for (const save of listSaves()) {
    const link = writeLink(save.deal.link);
    const newer = tries.get(link) ?? 0;
    const hasRoom = kept < GAMES_KEPT && newer < TRIES_KEPT;
    if (save.id === currentId || (isUnfinished(save) && hasRoom)) {
      tries.set(link, newer + 1);
      if (save.id !== currentId) kept++;
    } else {
      recordResult(save);
      removeSave(save.id);
    }
    if (save.won) tries.set(link, TRIES_KEPT);
  }
}
