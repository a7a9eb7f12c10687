/** How to keep records from a browser that clears its storage, and the way out of full storage. */

import { sentence } from "../../locales/sentences.js";
import { clearSavedGames } from "../../storage/quota.js";
import { isSaving } from "../../storage/store.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { say } from "../../ui/messages.js";
import { exportButton, tell } from "./export.js";

/** @import { Session } from "../../app/session.js" */

/** A game on the Home Screen has storage of its own, so the records must be carried over. */
const HOME_SCREEN_STEPS = [
  sentence("keep.step_export"),
  sentence("keep.step_share"),
  sentence("keep.step_import"),
];

/** @param {string} text */
const paragraph = (text) => html("p", {}, text);

export function openKeepRecords() {
  // Only Safari on an iPhone or iPad has both.
  const hasHomeScreen = "standalone" in navigator && navigator.maxTouchPoints > 0;
  const advice = hasHomeScreen
    ? [
        paragraph(sentence("keep.safari")),
        html("ol", {}, ...HOME_SCREEN_STEPS.map((step) => html("li", {}, step))),
      ]
    : [paragraph(sentence("keep.only_here")), paragraph(sentence("keep.how"))];
  const status = statusLine();
  openDialog({
    title: sentence("keep.title"),
    body: [...advice, status],
    footer: [exportButton(status, { primary: true })],
  });
}

/** @param {Session} session */
export function openMakeRoom(session) {
  const status = statusLine();
  function remove() {
    clearSavedGames(session.game.id);
    if (!isSaving()) {
      return tell(status, [sentence("keep.no_room")]);
    }
    closeDialog();
    say(sentence("keep.saving_again"));
  }
  openDialog({
    title: sentence("trouble.make_room"),
    body: [
      paragraph(sentence("keep.remove_question")),
      paragraph(sentence("keep.export_first")),
      status,
    ],
    footer: [exportButton(status), button(sentence("keep.remove"), remove, { primary: true })],
  });
}
