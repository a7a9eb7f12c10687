/** What the coach says in place of an answer while some cards of a layout are unknown. */

import { unknownPlaces } from "../../game/names.js";
import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { paragraph } from "../shared/remarks.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Game } from "../../game/game.js" */

/** @param {Parts<"session" | "screens">} parts @param {Game} [game] */
export function explainUnknown({ session, screens }, game = session.game) {
  const unknown = unknownPlaces(game.position).length;
  const naming = button(sentence("coach.name_cards"), () => screens.show("names"));
  openDialog({
    title: sentence("frame.coach"),
    body: [
      paragraph(sentence("coach.unknown_cards", { count: unknown })),
      paragraph(sentence("coach.hint_works")),
    ],
    footer: [
      ...(game === session.game ? [naming] : []),
      button(sentence("coach.keep_playing"), closeDialog, { primary: true }),
    ],
  });
}
