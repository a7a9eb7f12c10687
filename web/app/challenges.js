/** Loads what follows a friend's challenge, but only once a link or the deal on the table has one. */

import { challengeKey } from "../storage/challenge-key.js";
import { readText } from "../storage/store.js";
import { REMEMBERED, remember } from "./history-entry.js";
import { load } from "./loading.js";

/** @import { Parts } from "./parts.js" */

/** The query of the friend's link that brought the player here, if one did. */
export const FRIENDS_LINK = new URLSearchParams(location.search).has("friend")
  ? location.search
  : REMEMBERED.friendsLink;

/** @param {Parts<"session" | "games" | "screens">} parts */
export function watchForChallenges(parts) {
  const { session } = parts;
  // The link soon leaves the address, and a reload may come before it has been stored.
  if (FRIENDS_LINK) remember({ friendsLink: FRIENDS_LINK });
  async function start() {
    const screen = await load(() => import("../screens/dialogs/challenge.js"), start);
    await screen?.followChallenges(parts, FRIENDS_LINK);
  }
  const stop = session.onChange(() => {
    if (!FRIENDS_LINK && readText(challengeKey(session.game.deal.link)) === null) return;
    stop();
    start();
  });
}
