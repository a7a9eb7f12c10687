/** Ways out of full storage. Neither changes a record. */

import { packResults } from "./results.js";
import { damagedKey, listSaves, removeSave } from "./saves.js";
import * as store from "./store.js";

/** Make what room can be made with nothing lost. */
export function squeeze() {
  if (store.isBlocked()) return;
  packResults();
  store.retry();
}

/** Remove every saved game but one. @param {string} currentId */
export function clearSavedGames(currentId) {
  for (const { id } of listSaves()) if (id !== currentId) removeSave(id);
  for (const id of store.namesUnder(damagedKey(""))) store.remove(damagedKey(id));
  squeeze();
}
