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

/**
 * A touch device opens its share sheet, and any other downloads. The other way is then offered too.
 * @param {HTMLElement} status Says how it went.
 */
export function exportButton(status, { primary = false } = {}) {
  function run() {
    const { text, leftOut } = writeBackup();
    const name = `scorpion-${today()}`;
    // Chrome refuses to share JSON, though its `canShare` says yes. It allows plain text.
    // The file goes alone, since iOS may send a title or a text in place of it.
    const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
    const canSend = navigator.canShare?.({ files }) ?? false;

    /** @param {string} news @param {HTMLElement | false} otherWay */
    function report(news, otherWay) {
      const hadFocus = status.contains(document.activeElement);
      tell(status, [news, ...leftOutSentences(leftOut)], otherWay || undefined);
      if (otherWay && hadFocus) otherWay.focus();
    }

    function save() {
      download(`${name}.json`, text);
      noteReminder();
      const offer = canSend && button(sentence("backup.send"), send, { icon: "share" });
      report(sentence("backup.downloaded", { name: `${name}.json` }), offer);
    }

    async function send() {
      const offer = button(sentence("backup.save"), save, { icon: "download" });
      try {
        await navigator.share({ files });
        noteReminder();
        report(sentence("backup.sent"), offer);
      } catch (error) {
        // A player who closes the sheet wants no download. One whose browser refuses it does.
        const isClosed = error instanceof DOMException && error.name === "AbortError";
        if (isClosed) report(sentence("backup.not_sent"), offer);
        else save();
      }
    }

    return canSend && matchMedia("(pointer: coarse)").matches ? send() : save();
  }
  return button(sentence("backup.export"), run, { icon: "download", primary });
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {LeftOut} leftOut */
export function leftOutSentences({ games, results, others }) {
  return [
    games && sentence("backup.left_out_games", { count: games }),
    results && sentence("backup.left_out_results", { count: results }),
    others && sentence("backup.left_out_others", { count: others }),
  ].filter((line) => line !== 0);
}

/** @param {HTMLElement} status @param {string[]} sentences @param {HTMLElement} [offer] A button to go below them. */
export function tell(status, sentences, offer) {
  status.replaceChildren(sentences.join(" "), offer ?? "");
  status.scrollIntoView({ block: "nearest" });
}
