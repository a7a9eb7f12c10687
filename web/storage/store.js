/**
 * JSON in localStorage, one key for each game and each result: tabs then never write over each
 * other, and damage stays where it is. What cannot be written is kept in memory, so play goes on.
 */

const PREFIX = "scorpion.";

/** Writes that the browser refused. @type {Map<string, string>} */
const unsaved = new Map();

/** Fires "saving" when `isSaving()` changes, and "elsewhere" when another tab has written. */
export const storeEvents = new EventTarget();
addEventListener("storage", () => storeEvents.dispatchEvent(new Event("elsewhere")));
// A page in the back-forward cache hears of no writes, so it must assume some when it returns.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) storeEvents.dispatchEvent(new Event("elsewhere"));
});

export function isSaving() {
  return unsaved.size === 0;
}

/** Even reading `localStorage` throws where it is blocked. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {string} key */
export function readText(key) {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));
}

/** Null if absent or not JSON. @param {string} key @returns {unknown} */
export function read(key) {
  return attempt(() => JSON.parse(readText(key) ?? "null"));
}

/** What follows `prefix` in each key that starts with it. @param {string} prefix */
export function namesUnder(prefix) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));
  const waiting = [...unsaved.keys()].filter((key) => key.startsWith(prefix));
  return [...new Set([...stored, ...waiting])].map((key) => key.slice(prefix.length));
}

/** @param {string} key @param {string} text */
function put(key, text) {
  return attempt(() => localStorage.setItem(PREFIX + key, text)) !== null;
}

/** Each write also retries those that failed before. @param {string} key @param {unknown} value */
export function write(key, value) {
  const text = JSON.stringify(value);
  const wasSaving = isSaving();
  if (put(key, text)) unsaved.delete(key);
  else unsaved.set(key, text);
  retry(wasSaving);
}

/** Try again the writes that failed. */
export function retry(wasSaving = isSaving()) {
  for (const [waiting, text] of unsaved) {
    if (put(waiting, text)) unsaved.delete(waiting);
  }
  if (wasSaving !== isSaving()) storeEvents.dispatchEvent(new Event("saving"));
}

/** Write every entry or none, and say which. @param {[key: string, value: unknown][]} entries */
export function writeAll(entries) {
  let growth = 0;
  for (const [key, value] of entries) {
    const replaced = readText(key)?.length ?? -(PREFIX + key).length;
    growth += Math.max(0, JSON.stringify(value).length - replaced);
  }
  // One trial write of the whole size proves that there is room, so nothing needs taking back.
  if (!isSaving() || !put("trial", " ".repeat(growth))) return false;
  remove("trial");
  for (const [key, value] of entries) write(key, value);
  return true;
}

/** Whether the browser lets the page store nothing at all, as against being full. */
export function isBlocked() {
  return attempt(() => localStorage.length) === null;
}

/** @param {string} key */
export function remove(key) {
  const wasUnsaved = unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  if (wasUnsaved && isSaving()) storeEvents.dispatchEvent(new Event("saving"));
}
