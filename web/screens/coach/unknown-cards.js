/** What the coach says in place of an answer while some cards of a layout are unknown. */

import { unknownPlaces } from "../../game/names.js";
import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { paragraph } from "../shared/remarks.js";

/** @import { Parts } from "../../app/parts.js" */

/** @param {Parts<"session" | "screens">} parts */
export function explainUnknown({ session, screens }) {
  const unknown = unknownPlaces(session.game.position).length;
  openDialog({
    title: sentence("frame.coach"),
    body: [
      paragraph(sentence("coach.unknown_cards", { count: unknown })),
      paragraph(sentence("coach.hint_works")),
    ],
    footer: [
      button(sentence("coach.name_cards"), () => screens.show("names")),
      button(sentence("coach.keep_playing"), closeDialog, { primary: true }),
    ],
  });
}
