/** Telling the player that something could not be done. */

import { NetworkError } from "../game/dailies.js";
import { GameError } from "../game/errors.js";
import { sentence } from "../locales/sentences.js";
import { detailsAction } from "../ui/dialog.js";
import { notify } from "../ui/messages.js";

/**
 * Anything but a GameError is a fault of ours, and is thrown on.
 * @param {string} what
 * @param {unknown} error
 * @param {() => void} [tryAgain] Offered if the cause was the network.
 */
export function showFailure(what, error, tryAgain) {
  if (!(error instanceof GameError)) throw error;
  const mayPass = tryAgain && error instanceof NetworkError;
  const actions = mayPass
    ? [{ label: sentence("frame.try_again"), run: tryAgain, primary: true }]
    : [];
  const text = `${what} ${error.message}`;
  notify({
    id: "failure",
    tone: "warning",
    text,
    brief: what,
    actions: [...actions, detailsAction(text)],
  });
}
