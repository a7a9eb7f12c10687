/** "Warn me of mistakes": the warning itself, and the offer to turn it on. */

import { judgeMove } from "../engine/api.js";
import { GameError } from "../game/errors.js";
import { viewOf } from "../game/rules.js";
import { sentence } from "../locales/sentences.js";
import { listResults } from "../storage/results.js";
import { dismiss, notify, say } from "../ui/messages.js";
import { load } from "./loading.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Parts } from "./parts.js" */

const OFFER = "offer-warnings";
const LOSSES_BEFORE_OFFER = 3;
/** The offer goes by itself after this many moves. */
const MOVES_ON_OFFER = 5;

/** @param {Parts<"session" | "settings" | "controller" | "games">} parts */
export function watchForMistakes(parts) {
  const { session, settings, games } = parts;
  let isOfferDue = false;
  games.addEventListener("gave-up", () => {
    if (settings.current.warningsOffered) return;
    const latest = listResults().slice(-LOSSES_BEFORE_OFFER);
    isOfferDue = latest.filter(({ won }) => !won).length === LOSSES_BEFORE_OFFER;
  });
  session.onChange(({ cause, move }) => {
    if (cause !== "move" || !move) return;
    if (settings.current.warnHopeless) return void warnOf(parts, move);
    // Until the first move, the place for words offers to bring the lost game back.
    if (isOfferDue) offerWarnings(parts);
    isOfferDue = false;
  });
}

/** @param {Parts<"session" | "settings">} parts */
export function offerWarnings({ session, settings }) {
  if (settings.current.warnHopeless) return;
  settings.update({ warningsOffered: true });
  const { id, moves } = session.game;
  function run() {
    dismiss(OFFER);
    settings.update({ warnHopeless: true });
    say(sentence("notice.warnings_on"));
  }
  notify({
    id: OFFER,
    text: sentence("notice.offer_warnings"),
    actions: [{ label: sentence("notice.warn_me"), run, primary: true }],
    onEnd: session.onChange(() => {
      if (session.game.id !== id || session.game.moves > moves + MOVES_ON_OFFER) dismiss(OFFER);
    }),
  });
}

/** The engine is given the view and nothing else. @param {Parts<"session" | "controller">} parts @param {Move} move */
async function warnOf(parts, move) {
  const { session, controller } = parts;
  const [before, after] = session.game.positions.slice(-2);
  const choice = await judgeMove(viewOf(before), move, { canWait: false }).catch((error) => {
    if (!(error instanceof GameError)) throw error;
  });
  if (choice?.grade !== "mistake") return;
  const screen = await load(() => import("../screens/coach/why.js"));
  const isStillThere = session.game.position === after && controller.mode === "play";
  if (screen && isStillThere && !session.isHeld("dialog")) screen.warn(parts, choice.mistake);
}
