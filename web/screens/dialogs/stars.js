/** A daily win's stars, and what earned them. */

import { parOf } from "../../app/daily-par.js";
import { limitsOf, MOST_STARS, starsOf } from "../../game/stars.js";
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

/** The panel fills itself in once par is known, and has its height from the start. @param {Result} win */
export function starsPanel(win) {
  const panel = html(
    "div",
    { class: "award", role: "status" },
    html("p", {}, sentence("stars.counting")),
  );
  parOf(win.link).then((par) => {
    if (par === null) panel.replaceChildren(html("p", {}, sentence("stars.later")));
    else panel.replaceChildren(drawStars(starsOf(win, par)), html("p", {}, whatEarns(win, par)));
  });
  return panel;
}

/** @param {Result} win @param {number} par */
function whatEarns(win, par) {
  if (win.assisted) return sentence("stars.assisted");
  const { two, three } = limitsOf(par);
  const stars = starsOf(win, par);
  if (stars === 1) return sentence("stars.for_two", { two, three });
  if (stars === 2) return sentence("stars.for_three", { three });
  return win.moves <= par ? sentence("stars.shortest") : sentence("stars.close", { par });
}
