/** In a game from real cards, a name outlasts Undo. So Undo shows the way to change it. */

import { sentence } from "../locales/sentences.js";
import { dismiss, notify } from "../ui/messages.js";
import { load } from "./loading.js";

/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session">} parts */
export function offerToCorrect({ session }) {
  const run = async () =>
    (await load(() => import("../screens/editor/name-cards.js")))?.open({ session });
  session.onChange(({ cause }) => {
    dismiss("named");
    const { steps, played } = session.game;
    const named = cause === "undo" ? steps[played].split("=").slice(1) : [];
    if (named.length === 0) return;
    const text =
      named.length === 1
        ? sentence("notice.still_named", { card: named[0] })
        : sentence("notice.still_named_many");
    notify({ id: "named", text, actions: [{ label: sentence("notice.correct_name"), run }] });
  });
}
