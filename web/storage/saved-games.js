/** The games that are off the table: which are kept, and which one is meant. No record changes here. */

import { writeLink } from "../game/links.js";
import { statusOf, triesOf } from "./lifecycle.js";
import { listSaves, removeSave } from "./saves.js";

/** @import { Link } from "../game/links.js" */
/** @import { Save } from "./saves.js" */

/** Open games are all kept. */
const LOST_GAMES_KEPT = 20;

/** Of one deal: restarting often must not push other deals out. */
const LOST_TRIES_KEPT = 2;

/** Even if untouched or only practice: it may be brought back, or lie on another tab's table. */
const LATEST_KEPT = 3;

/** An untouched deal can be dealt again, but a typed layout took work. @param {Save} save */
export function isUnfinished(save) {
  const status = statusOf(save);
  if (status === "fresh") return save.deal.link.position !== undefined;
  return !save.won && (status === "open" || status === "lost");
}

/** Whether it can go back on the table with no word from the player, and no change to a record. @param {Save} save */
export function isUnderWay(save) {
  return !save.won && !["lost", "won"].includes(statusOf(save));
}

/** The game that a link to this deal resumes, if any. @param {Link} link */
export function oldGameOf(link) {
  const save = triesOf(link).find(({ practice }) => !practice);
  return save && !save.won && statusOf(save) !== "won" ? save : null;
}

/** @param {Save[]} saves */
const lastOrdinary = (saves) => saves.find(({ deal }) => !deal.link.daily);

/** The game, touched or not, that a daily deal put aside. */
export function otherGame() {
  const save = lastOrdinary(listSaves());
  return save && !save.practice && isUnderWay(save) ? save : null;
}

/** Returns how many lost games made way. @param {string} currentId */
export function pruneSavedGames(currentId) {
  const saves = listSaves();
  const lost = saves.filter((save) => statusOf(save) === "lost");
  const keptLost = firstOfEachDeal(lost, LOST_TRIES_KEPT).slice(0, LOST_GAMES_KEPT);
  const kept = new Set([
    ...keptLost,
    ...saves.filter((save) => save.id === currentId || statusOf(save) === "open"),
    ...firstOfEachDeal(saves, 1).filter((save) => isUnderWay(save) && isUnfinished(save)),
    ...[...saves.slice(0, LATEST_KEPT), lastOrdinary(saves)].filter((s) => s && isUnderWay(s)),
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
