/** What the browser's current history entry remembers. It outlasts a reload, Back and Forward. */

/**
 * @typedef {object} Entry
 * @property {string} [id] The game on the table.
 * @property {string} [link] That game's deal, since an untouched game is not stored for long.
 * @property {string} [day] The date on which the game was last opened here.
 * @property {string} [friendsLink] The query of a friend's link, until its challenge is stored.
 * @property {boolean} [hasChosenGame] Whether the player chose a game in Settings on this page.
 * @property {number} [lessonStep] The step of the lesson that is open, from 1.
 */

/** Following a link to the address that is already open is a new visit, though a browser may keep the state. */
function isReturn() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}

/** What the entry held when the page loaded. On a new visit it is empty. @type {Entry} */
export const REMEMBERED = (isReturn() && history.state?.table) || {};

let current = REMEMBERED;
/** The page's own path. An earlier entry of this page may still have that of another language. */
const PATH = location.pathname;

/** @param {Entry} changes */
export function remember(changes = {}) {
  current = { ...current, ...changes };
  const address = location.origin + PATH + location.search + location.hash;
  try {
    history.replaceState({ ...history.state, table: current }, "", address);
  } catch {
    // Browsers limit how often this may be called. The next call writes these changes too.
  }
}

// A dialog adds an entry (see ui/back.js), so the one that Back returns to may be out of date.
addEventListener("popstate", () => remember());
