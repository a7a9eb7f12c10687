/** The Import button, and the dialog that brings records to a new device. */

import { GameError } from "../../game/errors.js";
import { sentence } from "../../locales/sentences.js";
import { importBackup } from "../../storage/backup.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { gameLabel, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { remark } from "../shared/remarks.js";
import { leftOutSentences, tell } from "./export.js";
import { setAsideSentences } from "./fresh-start.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Save } from "../../storage/saves.js" */

/** @typedef {Parts<"session" | "settings" | "games">} Needs */

/** A download is JSON, and what a share sheet sends is the same text as a .txt file. */
const FILE_TYPES = ".json,.txt,application/json,text/plain";

/** @param {Needs} parts */
export function open(parts) {
  const steps = [
    sentence("backup.step_export"),
    sentence("backup.step_send"),
    sentence("backup.step_import"),
  ];
  const list = html("ol", {}, ...steps.map((step) => html("li", {}, step)));
  const status = statusLine();
  function finish() {
    const done = button(sentence("common.done"), closeDialog, { primary: true });
    list.remove();
    choose.replaceWith(done);
    done.focus();
  }
  const [choose, picker] = importButton(parts, status, finish, { primary: true });
  openDialog({ title: sentence("backup.bring"), body: [list, status, picker], footer: [choose] });
}

/** Returns the button and its hidden input. @param {Needs} parts @param {HTMLElement} status @param {() => void} onImported */
export function importButton(parts, status, onImported, { primary = false } = {}) {
  const picker = html("input", { type: "file", accept: FILE_TYPES, hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const sentences = await importFile(parts, file);
      onImported();
      tell(status, sentences);
    } catch (error) {
      tell(status, [reasonFor(error), sentence("backup.unchanged")]);
    }
    picker.value = "";
  });
  const choose = () => picker.click();
  return [button(sentence("backup.import"), choose, { icon: "upload", primary }), picker];
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof GameError) return error.message;
  if (error instanceof DOMException) return sentence("backup.unreadable");
  throw error;
}

/** Returns what to tell the player. @param {Needs} parts @param {File} file */
async function importFile(parts, file) {
  const { session, settings } = parts;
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
    ...setAsideSentences(),
    ...(dropped ? [sentence("backup.dropped", { count: dropped })] : []),
  ];
}

/** @param {Needs} parts @param {Save} save */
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
