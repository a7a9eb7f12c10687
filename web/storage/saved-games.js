/** The games that are off the table: which are kept, and which one is meant. No record changes here. */

import { isSameLink, writeLink } from "../game/links.js";
import { statusOf, triesOf } from "./lifecycle.js";
import { listSaves, removeSave } from "./saves.js";

/** @import { Link } from "../game/links.js" */
/** @import { Save } from "./saves.js" */

/** Open games have no such limit. */
const LOST_GAMES_KEPT = 20;

/** A won game is kept so that it can be reviewed and shared. */
const WON_GAMES_KEPT = 20;

/** This is the limit for one deal: restarting often must not push other deals out. */
const LOST_TRIES_KEPT = 2;

/** The latest games stay even if untouched or practice, since another tab may show them. */
const LATEST_KEPT = 3;

/** An untouched deal can be dealt again, but a typed layout took work. @param {Save} save */
export function isUnfinished(save) {
  const status = statusOf(save);
  if (status === "fresh") return save.deal.link.position !== undefined;
  return !save.won && (status === "open" || status === "lost");
}

/** Whether it is neither won nor given up. @param {Save} save */
function isUnderWay(save) {
  return !save.won && !["lost", "won"].includes(statusOf(save));
}

/**
 * Of the games that fit, the unfinished one in which the player last moved, or else the latest
 * untouched one. It is never one that was given up, since only Resume may withdraw a loss.
 * @param {(save: Save) => boolean} fits
 */
export function gameToContinue(fits, all = listSaves()) {
  const saves = all.filter((save) => !save.practice && isUnderWay(save) && fits(save));
  return saves.find(({ moves }) => moves > 0) ?? saves.at(0) ?? null;
}

/** The game that a link to this deal continues, if any. @param {Link} link */
export function oldGameOf(link) {
  return gameToContinue(({ deal }) => isSameLink(deal.link, link));
}

/** The deal's latest try, if that was given up and no other is under way. @param {Link} link */
export function givenUpTryOf(link) {
  const [save] = oldGameOf(link)?.moves ? [] : triesOf(link);
  return save && statusOf(save) === "lost" ? save : null;
}

/** The game to go back to after a daily deal. */
export function otherGame(all = listSaves()) {
  return gameToContinue(({ deal }) => !deal.link.daily, all);
}

/** Returns how many lost games made way. @param {string} currentId */
export function pruneSavedGames(currentId) {
  const saves = listSaves();
  const lost = saves.filter((save) => statusOf(save) === "lost");
  const keptLost = firstOfEachDeal(lost, LOST_TRIES_KEPT).slice(0, LOST_GAMES_KEPT);
  const kept = new Set([
    ...keptLost,
    ...saves.filter((save) => save.won && !save.practice).slice(0, WON_GAMES_KEPT),
    ...saves.filter((save) => save.id === currentId || statusOf(save) === "open"),
    ...firstOfEachDeal(saves, 1).filter((save) => isUnderWay(save) && isUnfinished(save)),
    ...saves.slice(0, LATEST_KEPT).filter(isUnderWay),
    otherGame(saves),
  ]);
  for (const save of saves) if (!kept.has(save)) removeSave(save.id);
  return lost.filter((save) => !kept.has(save)).length;
}

/** @param {Save[]} saves @param {number} most */
function firstOfEachDeal(saves, most) {
  /** @type {Map<string, number>} */
  const tries = new Map();
  return saves.filter(({ deal }) => {
    const link = writeLink(deal.link);
    const count = (tries.get(link) ?? 0) + 1;
    tries.set(link, count);
    return count <= most;
  });
}
