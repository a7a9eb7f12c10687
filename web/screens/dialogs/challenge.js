/** A friend's challenge: taking it from its link, and the notices that lead to the comparison. */

import { dealFor } from "../../app/dealer.js";
import { remember } from "../../app/history-entry.js";
import { offerDaily } from "../../app/notices.js";
import { readChallenge } from "../../game/challenge-code.js";
import { writeTime } from "../../game/clock.js";
import { dateLabel, today } from "../../game/dates.js";
import { isOutOfMoves } from "../../game/endings.js";
import { GameError } from "../../game/errors.js";
import { isSameLink, readLink } from "../../game/links.js";
import { sentence } from "../../locales/sentences.js";
import { findReceived, saveReceived } from "../../storage/challenges.js";
import { statusOf } from "../../storage/lifecycle.js";
import { dismiss, notify } from "../../ui/messages.js";
import { friendsGameOf, ownResultOf } from "../shared/friend.js";
import { openComparison } from "./comparison.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Challenge } from "../../game/challenge-code.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Link } from "../../game/links.js" */
/** @import { Action } from "../../ui/messages.js" */

/** @typedef {Parts<"session" | "games" | "screens">} Needs */

const NOTICE = "friend";

/** @param {Needs} parts @param {string} [query] That of a friend's link, if one was opened. */
export async function followChallenges(parts, query) {
  const { session } = parts;
  const received = query ? await receive(query) : null;
  followTheTable(parts);
  if (!received) return;
  const { link, isSound } = received;
  if (!isSound) {
    notify({ id: NOTICE, text: sentence("challenge.damaged") });
  } else if (link.daily && link.daily > today() && !isSameLink(link, session.game.deal.link)) {
    const date = dateLabel(link.daily, { day: "numeric", month: "short" });
    offerDaily(parts, { rules: link.rules, text: sentence("challenge.too_early", { date }) });
  }
}

/**
 * Store the link's challenge, if its moves bear it out. Returns null if the deal itself did not
 * open, which the player has been told already.
 * @param {string} query @returns {Promise<{link: Link, isSound: boolean} | null>}
 */
async function receive(query) {
  // A chat app may take the punctuation that follows a link for a part of it.
  const [code] = (new URLSearchParams(query).get("friend") ?? "")
    .toLowerCase()
    .split(/[^0-9a-z]/, 1);
  try {
    const link = readLink(query);
    if (!link) return null;
    const isSound = readChallenge(await dealFor(link), code) !== null;
    if (isSound) saveReceived(link, code);
    remember({ friendsLink: undefined });
    return { link, isSound };
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

/** @param {Needs} parts */
function followTheTable(parts) {
  const { session, games } = parts;
  let { link } = session.game.deal;
  /** The games whose end has led to the comparison, which New game then does not open again. */
  const compared = new Set();
  /** A player who closes the offer, and then makes pointless moves, does not get it again. */
  let wasStuck = false;

  /** @param {Game} game */
  function compare(game) {
    compared.add(game.id);
    dismiss(NOTICE);
    openComparison(parts, game);
  }

  /** @param {boolean} hasArrived Whether the deal has just come onto the table. */
  function tell(hasArrived) {
    const { game } = session;
    const isChallenge = !game.isWon && !game.practice && findReceived(game.deal.link) !== null;
    const isStuck = isChallenge && game.isTouched && isOutOfMoves(game.position);
    if (isStuck && wasStuck && !hasArrived) return;
    wasStuck = isStuck;
    dismiss(NOTICE);
    const friend = isChallenge && (isStuck || hasArrived) && friendsGameOf(game.deal);
    if (!friend) return;
    const action = { label: sentence("friend.compare"), run: () => compare(game), primary: true };
    if (isStuck) {
      notify({ id: NOTICE, text: sentence("challenge.out_of_moves"), actions: [action] });
    } else {
      const hasEnded = statusOf(game) !== "open" && ownResultOf(game) !== null;
      announceChallenge(friend, hasEnded ? [action] : []);
    }
  }

  tell(true);
  session.onChange(() => {
    const hasArrived = !isSameLink(link, session.game.deal.link);
    link = session.game.deal.link;
    // The newest notice shows, and the page's own "Out of moves" is put up in a microtask.
    setTimeout(tell, 0, hasArrived);
  });
  games.addEventListener("gave-up", (event) => {
    const old = /** @type {CustomEvent<Game>} */ (event).detail;
    // After Restart the player is still trying, and must not be led to the friend's moves.
    const isRestart = isSameLink(old.deal.link, session.game.deal.link);
    if (isRestart || statusOf(old) !== "lost" || compared.has(old.id)) return;
    if (friendsGameOf(old.deal)) compare(old);
  });
}

/** @param {Challenge} friend @param {Action[]} actions */
function announceChallenge({ won, help, moves, seconds }, actions) {
  const values = { count: moves, time: writeTime(seconds * 1000) };
  const text = sentence(won ? `challenge.won_${help}` : "challenge.lost", values);
  // Beside a button, a phone has no room for the words on hints, which the comparison has too.
  const brief = won && actions.length > 0 ? sentence("challenge.won_unknown", values) : text;
  notify({ id: NOTICE, text, brief, actions });
}
