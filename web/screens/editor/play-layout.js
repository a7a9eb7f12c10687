/** Put a layout on the table, asking first if a game on it is under way. */

import { isSameLink } from "../../game/links.js";
import { sentence } from "../../locales/sentences.js";
import { oldGameOf } from "../../storage/saved-games.js";
import { closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { knownLine } from "../shared/known-line.js";
import { remark } from "../shared/remarks.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Link } from "../../game/links.js" */

/** @param {Parts<"session" | "games" | "screens">} parts @param {Link} link */
export function playLayout(parts, link) {
  closeDialog();
  if (!oldGameOf(link)?.moves) return void start(parts, link, false);
  const question = sentence("editor.under_way");
  openDialog({
    title: sentence("editor.played_before"),
    body: [html("p", {}, question)],
    footer: [
      exitButton(sentence("editor.start_again"), () => start(parts, link, true)),
      exitButton(sentence("recent.resume"), () => parts.games.openLink(link), { primary: true }),
    ],
  });
}

/** @param {Parts<"session" | "games" | "screens">} parts @param {Link} link @param {boolean} afresh */
async function start({ session, games, screens }, link, afresh) {
  await games.openLink(link, { afresh });
  if (!isSameLink(session.game.deal.link, link)) return;
  if (knownLine(session.game)) {
    const solve = { label: sentence("editor.solve"), run: () => screens.show("solution") };
    const text = sentence("editor.all_known");
    remark(session, text, [solve]);
  } else {
    remark(session, sentence("editor.some_unknown"));
  }
}
