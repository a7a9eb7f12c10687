/** "Solve it", for a layout that was just entered: the answer at once, and the moves of a win. */

import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { endOf, knownLine } from "../shared/known-line.js";
import { endRemark, paragraph } from "../shared/remarks.js";
import { showWin } from "./playback.js";
import { excuseFor, solve } from "./solver.js";
import { explainUnknown } from "./unknown-cards.js";

/** @import { Parts } from "../../app/parts.js" */

/** @param {Parts<"session" | "controller" | "screens">} parts */
export async function open(parts) {
  const { session } = parts;
  const line = knownLine(session.game);
  if (!line) return explainUnknown(parts);
  const looking = sentence("coach.looking");
  const progress = html("progress", { "aria-label": looking });
  const reply = html("div", { role: "status" }, paragraph(looking), progress);
  const asking = new AbortController();
  // Another tab can take the game further, and the answer would then be about the wrong position.
  asking.signal.addEventListener("abort", session.onChange(closeDialog));
  endRemark();
  openDialog({
    title: sentence("solution.title"),
    body: [reply],
    footer: [button(sentence("common.done"), closeDialog, { primary: true })],
    onClose: () => asking.abort(),
  });

  /** @param {string} head @param {string} text */
  function answer(head, text) {
    reply.replaceChildren(html("p", {}, html("strong", {}, head), " ", text));
  }

  try {
    const { verdict, win } = await solve(endOf(line), asking.signal);
    if (asking.signal.aborted) return;
    if (verdict === "unknown")
      return answer(sentence("coach.could_not_tell"), sentence("coach.too_tangled"));
    session.markAssisted(win?.positions);
    if (!win) return answer(sentence("solution.unwinnable"), sentence("solution.check_cards"));
    closeDialog();
    showWin(parts, win, sentence("solution.winnable", { count: win.moves.length }));
  } catch (error) {
    answer("", excuseFor(error, asking.signal));
  }
}
