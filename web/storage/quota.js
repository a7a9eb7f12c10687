/** Frees storage when the browser's quota is reached. No record changes. */

import { packResults } from "./results.js";
import { damagedKey, listSaves, removeSave } from "./saves.js";
import * as store from "./store.js";

/** Free what can be freed with nothing lost. */
export function compactStorage() {
  if (store.isBlocked()) return;
  packResults();
  store.retry();
}

/** Remove every saved game but one. @param {string} currentId */
export function clearSavedGames(currentId) {
  for (const { id } of listSaves()) if (id !== currentId) removeSave(id);
  for (const id of store.namesUnder(damagedKey(""))) store.remove(damagedKey(id));
  compactStorage();
}
