/**
 * The browser's Back closes whatever lies over the game, the topmost first.
 *
 * One history entry serves them all and outlives them, since going back by script would race with
 * whatever the player does next. With nothing open, Back steps over that entry.
 */

/** @type {Set<() => void>} */
const closers = new Set();

function addEntry() {
  if (!history.state?.overlay) history.pushState({ ...history.state, overlay: true }, "");
}

/** Returns the function to call when it closes in any other way. @param {() => void} close */
export function onBack(close) {
  closers.add(close);
  addEntry();
  return () => void closers.delete(close);
}

addEventListener("popstate", ({ state }) => {
  if (state?.overlay) return;
  const close = [...closers].at(-1);
  if (!close) return history.back();
  closers.delete(close);
  close();
  if (closers.size > 0) addEntry();
});
