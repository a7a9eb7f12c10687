/** Records for each rule set, and the export and import of everything stored. */

import { writeTime } from "../../game/clock.js";
import { recordsOf } from "../../game/records.js";
import { RULE_SETS } from "../../game/rule-sets.js";
import { percent, sentence } from "../../locales/sentences.js";
import { countUnreadableResults, listResults } from "../../storage/results.js";
import { openDialog } from "../../ui/dialog.js";
import { figures, section, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { exportButton } from "./export.js";
import { importButton } from "./import.js";

/** @import { Parts } from "../../app/parts.js" */

/** @param {Parts<"session" | "settings" | "games">} parts */
export function open(parts) {
  const { session } = parts;
  const options = [...RULE_SETS.values()].map(({ name, title }) => new Option(title, name));
  const chooser = html("select", { "aria-label": sentence("common.rule_set") }, ...options);
  chooser.value = session.game.position.rules.name;
  const panel = html("div", {});
  const refresh = () => panel.replaceChildren(...recordFigures(chooser.value));
  chooser.addEventListener("change", refresh);
  refresh();

  openDialog({
    title: sentence("records.title"),
    className: "records",
    body: [chooser, panel, countingNote(), backupSection(parts, refresh)],
  });
}

function countingNote() {
  const rule = sentence("records.what_counts");
  const lost = countUnreadableResults();
  const gap = lost > 0 ? [sentence("records.left_out", { count: lost })] : [];
  return html("p", { class: "note" }, [rule, ...gap].join(" "));
}

/** @param {string} rules */
function recordFigures(rules) {
  const { played, won, streak, longestStreak, bests } = recordsOf(listResults(), rules);
  return [
    figures({
      [sentence("records.best_score")]: bests?.score ?? "–",
      [sentence("records.fastest")]: bests ? writeTime(bests.milliseconds) : "–",
      [sentence("records.fewest")]: bests?.moves ?? "–",
    }),
    figures({
      [sentence("records.played")]: played,
      [sentence("records.won")]: won,
      [sentence("records.rate")]: played > 0 ? percent(won / played) : "–",
    }),
    figures({
      [sentence("records.streak")]: streak,
      [sentence("records.longest_streak")]: longestStreak,
    }),
  ];
}

/** @param {Parts<"session" | "settings" | "games">} parts @param {() => void} refresh */
function backupSection(parts, refresh) {
  const status = statusLine();
  const about = sentence("backup.about");
  const buttons = [exportButton(status), ...importButton(parts, status, refresh)];
  return section(
    sentence("backup.title"),
    html("p", { class: "note" }, about),
    html("div", { class: "row" }, ...buttons),
    status,
  );
}
