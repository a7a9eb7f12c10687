/** The Export button, and the sentences for what an export or an import left out. */

import { today } from "../../game/dates.js";
import { sentence } from "../../locales/sentences.js";
import { writeBackup } from "../../storage/backup.js";
import { noteReminder } from "../../storage/reminders.js";
import { button } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";

/** @import { LeftOut } from "../../storage/backup.js" */

/** Some browsers read the file only after the click has returned. */
const DOWNLOAD_MS = 60_000;

/** @param {HTMLElement} status Says how it went. */
export function exportButton(status, { primary = false } = {}) {
  function download() {
    const { text, leftOut } = writeBackup();
    const name = `scorpion-${today()}.json`;
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    noteReminder();
    tell(status, [sentence("backup.downloaded", { name }), ...leftOutSentences(leftOut)]);
  }
  return button(sentence("backup.export"), download, { icon: "download", primary });
}

/** @param {LeftOut} leftOut */
export function leftOutSentences({ games, results, others }) {
  return [
    games && sentence("backup.left_out_games", { count: games }),
    results && sentence("backup.left_out_results", { count: results }),
    others && sentence("backup.left_out_others", { count: others }),
  ].filter((line) => line !== 0);
}

/** @param {HTMLElement} status @param {string[]} sentences */
export function tell(status, sentences) {
  status.textContent = sentences.join(" ");
  status.scrollIntoView({ block: "nearest" });
}
