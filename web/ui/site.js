/** Which of the site's pages this is, and where the others are. The links at its foot know. */

import { RULE_SETS } from "../game/rule-sets.js";

/** "scorpion", "wasp", "scorpion2", "daily" or "solver". */
export const PAGE = document.documentElement.dataset.page ?? "scorpion";

/** It is read at once, since a browser that translates the page changes the attribute. */
export const LANGUAGE = document.documentElement.lang;

/** In this page's language. @param {string} page @param {string} [query] */
export function pageAddress(page, query = "") {
  const link = document.querySelector(`#pages [data-page="${page}"]`);
  const address = new URL(link?.getAttribute("href") ?? "./", location.href);
  return Object.assign(address, { search: query, hash: "" }).href;
}

/**
 * The game that the address asks for. The site's bare address asks for none: it is where a player
 * comes back to, so the site's own links to Scorpion add "#scorpion".
 */
export function gameOfPage() {
  if (PAGE === "scorpion") return location.hash === "#scorpion" ? PAGE : undefined;
  return RULE_SETS.has(PAGE) ? PAGE : undefined;
}
