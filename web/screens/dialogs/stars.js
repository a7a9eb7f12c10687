/** A win's stars, and what earned them. */

import { hadHelp, MOST_STARS, starsOf } from "../../game/stars.js";
import { sentence } from "../../locales/sentences.js";
import { html, svg } from "../../ui/elements.js";
import "./calendar.css";

/** @import { Result } from "../../game/records.js" */

const STAR = "m12 1.5 3.2 7 7.6.8-5.7 5.2 1.6 7.5-6.7-3.8L5.3 22l1.6-7.5-5.7-5.2 7.6-.8Z";

/** @param {number} stars */
export function nameOfStars(stars) {
  return sentence("stars.name", { count: stars });
}

/** @param {number} stars */
export function drawStars(stars) {
  const all = Array.from({ length: MOST_STARS }, (_, index) => {
    const attributes = { viewBox: "0 0 24 24", class: index < stars ? "earned" : "missed" };
    return svg("svg", attributes, svg("path", { d: STAR }));
  });
  return html("span", { class: "stars", role: "img", "aria-label": nameOfStars(stars) }, ...all);
}

/** @param {Result} win */
export function starsPanel(win) {
  return html("div", { class: "award" }, drawStars(starsOf(win)), html("p", {}, whatEarned(win)));
}

/** @param {Result} win */
function whatEarned(win) {
  if (hadHelp(win)) return sentence("stars.helped");
  if (!win.firstTry) return sentence("stars.later_try");
  return win.undid ? sentence("stars.undid") : sentence("stars.unaided");
}
