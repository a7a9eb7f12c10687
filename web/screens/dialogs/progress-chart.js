/** The picture and the sentence with which Records opens. */

import { FEWEST_GAMES, gradedGames, progressOf } from "../../game/progress.js";
import { percent, sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";

/** @import { Progress } from "../../game/progress.js" */
/** @import { Result } from "../../game/records.js" */

/** @param {Result[]} results Of one rule set, oldest first. */
export function progressChart(results) {
  const graded = gradedGames(results);
  const progress = progressOf(graded);
  if (!progress) {
    const count = FEWEST_GAMES - graded.length;
    return html("p", { class: "note" }, sentence("progress.too_few", { count }));
  }
  const { shares, games, trend, isAdjusted } = progress;
  const latest = { share: percent(shares[shares.length - 1]), games };
  const caption = [
    sentence("progress.each_bar", { games }),
    ...(isAdjusted ? [sentence("progress.adjusted")] : []),
  ];
  return html(
    "section",
    { class: "progress-chart" },
    html("p", { class: "trend" }, sentence(`progress.${trend}`, latest)),
    bars(shares),
    html("div", { class: "visually-hidden" }, table(progress)),
    html("p", { class: "note" }, caption.join(" ")),
  );
}

/** The bars start at nought, so that chance does not look like change. @param {number[]} shares */
function bars(shares) {
  const all = shares.map((share) => {
    const bar = html("div", { class: "share" }, html("span", {}, percent(share)));
    bar.style.height = `${100 * share}%`;
    return bar;
  });
  const ends = [sentence("progress.earlier"), sentence("progress.latest")];
  return html(
    "div",
    { "aria-hidden": "true" },
    html("div", { class: "bars" }, ...all),
    html("div", { class: "ends" }, ...ends.map((end) => html("span", {}, end))),
  );
}

/** What the bars show, for a screen reader. @param {Progress} progress */
function table({ shares, games }) {
  const headings = [sentence("progress.games"), sentence("progress.right")];
  const rows = shares.map((share, index) => {
    const span = sentence("progress.span", { first: index * games + 1, last: (index + 1) * games });
    return html("tr", {}, html("th", { scope: "row" }, span), html("td", {}, percent(share)));
  });
  return html(
    "table",
    {},
    html("caption", {}, sentence("progress.caption", { games: shares.length * games })),
    html(
      "thead",
      {},
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ),
    html("tbody", {}, ...rows),
  );
}
