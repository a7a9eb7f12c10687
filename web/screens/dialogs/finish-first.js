/** Asked before New game throws away a certain win. */

import { certainWin } from "../../game/certain-win.js";
import { sentence } from "../../locales/sentences.js";
import { closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";

/** @import { Session } from "../../app/session.js" */

/** @param {Session} session @param {() => unknown} deal */
export function open(session, deal) {
  function win() {
    const moves = certainWin(session.game.position);
    if (moves) session.finish(moves);
  }
  const finish = exitButton(sentence("common.finish"), win, { primary: true });
  openDialog({
    title: sentence("finish.title"),
    body: [html("p", {}, sentence("finish.why"))],
    footer: [exitButton(sentence("finish.leave"), deal), finish],
    // Another tab may play on.
    onClose: session.onChange(closeDialog),
  });
  finish.focus();
}
