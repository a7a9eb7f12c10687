/** The chart of a game: the player's chances, over a band that says whether a win was left. */

import { percent, sentence } from "../../locales/sentences.js";
import { html, svg } from "../../ui/elements.js";
import "./chart.css";

/** @import { Review, Verdict } from "../../engine/api.js" */

/** The top of the scale is the first of these that holds the game. */
const CEILINGS = [0.2, 0.5, 1];

/** A lost game has no chances, however it looked. @param {Review} review */
export function chancesOf({ chances, verdicts }) {
  return chances?.map((chance, index) => (verdicts[index] === "unwinnable" ? 0 : chance));
}

/**
 * A picture only: the timeline's slider lies over it and says the same in words.
 * @param {Review | null} review @param {number} last The number of moves.
 */
export function drawChart(review, last) {
  /** @param {number} index */
  const across = (index) => (100 * index) / Math.max(1, last);
  const chart = html("div", { class: "chart", "aria-hidden": "true" });
  if (!review) return chart;
  const { verdicts, losing_move: losing } = review;
  const chances = chancesOf(review);
  if (chances) chart.append(...curve(chances, across));
  chart.append(band(verdicts, across));
  if (losing !== null) {
    const mark = html("span", { class: "losing-mark" });
    mark.style.left = `${across(losing)}%`;
    chart.append(mark);
  }
  return chart;
}

/** @param {number[]} chances @param {(index: number) => number} across */
function curve(chances, across) {
  const ceiling = CEILINGS.find((top) => chances.every((chance) => chance <= top)) ?? 1;
  const depths = chances.map((chance) => 100 - (100 * chance) / ceiling);
  const points = depths.map((depth, index) => `${across(index)},${depth}`);
  const path = `M${points.join(" ")}H100`;
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "area", d: `${path}V100H0Z` }),
    svg("path", { class: "grid", d: "M0 0H100M0 50H100" }),
    svg("path", { class: "curve", d: path }),
  );
  const ticks = [ceiling, ceiling / 2, 0].map((tick) => html("span", {}, percent(tick)));
  const name = html(
    "span",
    { class: depths[0] < 45 ? "chart-name low" : "chart-name" },
    sentence("review.chances"),
  );
  return [picture, name, html("div", { class: "ticks" }, ...ticks)];
}

/** Each stretch takes the verdict of the position that its moves lead to. @param {Verdict[]} verdicts @param {(index: number) => number} across */
function band(verdicts, across) {
  const after = verdicts.length > 1 ? verdicts.slice(1) : verdicts;
  const stretches = after.flatMap((verdict, index) => {
    if (verdict === after[index - 1]) return [];
    const stretch = html("span", { class: verdict });
    stretch.style.left = `${across(index)}%`;
    return [stretch];
  });
  return html("div", { class: "band" }, ...stretches);
}

export function drawLegend() {
  /** @param {string} name @param {string} label */
  const entry = (name, label) => html("li", {}, html("span", { class: name }), label);
  return html(
    "ul",
    { class: "legend", "aria-hidden": "true" },
    entry("chances", sentence("review.chances")),
    entry("winnable", sentence("review.winnable")),
    entry("unwinnable", sentence("review.unwinnable")),
  );
}
