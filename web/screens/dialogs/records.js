/** Records for each rule set, and the export and import of everything stored. */

import { writeTime } from "../../game/clock.js";
import { GameError } from "../../game/errors.js";
import { recordsOf } from "../../game/records.js";
import { RULE_SETS } from "../../game/rule-sets.js";
import { percent, sentence } from "../../locales/sentences.js";
import { importBackup } from "../../storage/backup.js";
import { countUnreadableResults, listResults } from "../../storage/results.js";
import { button, openDialog } from "../../ui/dialog.js";
import { figures, gameLabel, section, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { remark } from "../shared/remarks.js";
import { exportButton, leftOutSentences, tell } from "./export.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Save } from "../../storage/saves.js" */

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
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    tell(status, await importFile(parts, file));
    picker.value = "";
    refresh();
  });
  const about = sentence("backup.about");
  const buttons = [
    exportButton(status),
    button(sentence("backup.import"), () => picker.click(), { icon: "upload" }),
  ];
  return section(
    sentence("backup.title"),
    html("p", { class: "note" }, about),
    html("div", { class: "row" }, ...buttons, picker),
    status,
  );
}

/** @param {Parts<"session" | "games">} parts @param {Save} save */
function offerToResume({ session, games }, save) {
  const text = sentence("notice.imported_game", { game: gameLabel(save.deal.link) });
  const run = () => games.resume(save);
  remark(
    session,
    text,
    [{ label: sentence("recent.resume"), run, primary: true }],
    sentence("notice.imported_game_brief"),
  );
}

/** Returns what to tell the player. @param {Parts<"session" | "settings" | "games">} parts @param {File} file */
async function importFile(parts, file) {
  const { session, settings } = parts;
  try {
    const { games, results, leftOut, underWay } = await importBackup(file);
    settings.update();
    const dropped = session.followImport();
    if (underWay && underWay.id !== session.game.id) offerToResume(parts, underWay);
    return [
      sentence("backup.imported", {
        results: sentence("backup.imported_results", { count: results }),
        games: sentence("backup.imported_games", { count: games }),
      }),
      ...leftOutSentences(leftOut),
      ...(dropped ? [sentence("backup.dropped", { count: dropped })] : []),
    ];
  } catch (error) {
    if (error instanceof GameError) return [error.message, sentence("backup.unchanged")];
    if (error instanceof DOMException)
      return [sentence("backup.unreadable"), sentence("backup.unchanged")];
    throw error;
  }
}
