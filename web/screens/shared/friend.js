/** The two sides of a challenge: the friend's game of a deal, and the player's own. */

import { readChallenge } from "../../game/challenge-code.js";
import { isSameLink, linkToPosition } from "../../game/links.js";
import { withNames } from "../../game/names.js";
import { readPosition, writePosition } from "../../game/notation.js";
import { findReceived } from "../../storage/challenges.js";
import { resultOf } from "../../storage/lifecycle.js";
import { findResult, listResults } from "../../storage/results.js";
import { listSaves } from "../../storage/saves.js";

/** @import { Outcome } from "../../game/challenge-code.js" */
/** @import { Deal, Game } from "../../game/game.js" */
/** @import { Result } from "../../game/records.js" */

/** The friend's game of this deal, replayed, or null. @param {Deal} deal */
export function friendsGameOf(deal) {
  const received = findReceived(deal.link);
  return received && readChallenge(deal, received.code);
}

/** A friend has no real cards to look at, so a layout is sent with the names that its cards were given. @param {Deal} deal @returns {Deal} */
export function dealToShare(deal) {
  if (!deal.names) return deal;
  const position = writePosition(withNames(readPosition(deal.position), deal.names));
  return { link: linkToPosition(position), position, difficulty: null };
}

/** @param {Result} result @returns {Outcome} */
export function outcomeOf(result) {
  const { won, moves, milliseconds } = result;
  return { won, help: helpIn(result), moves, seconds: Math.floor(milliseconds / 1000) };
}

/** @param {Result} result @returns {Outcome["help"]} */
function helpIn({ assisted, coached, hints }) {
  if (assisted || coached) return "coach";
  if (hints === undefined) return "unknown";
  return hints > 0 ? "hints" : "none";
}

/**
 * The result that stands against the friend's: that of this game, as it is now. While the game is
 * untouched, it is the deal's shortest earlier win, or else its last loss.
 * @param {Game} game @returns {Result | null}
 */
export function ownResultOf(game) {
  if (game.isTouched) return findResult(game.id) ?? { order: 0, ...resultOf(game) };
  const { link } = game.deal;
  const named = listSaves().filter(
    ({ deal, won }) => won && deal.names && isSameLink(dealToShare(deal).link, link),
  );
  const tries = listResults().filter(
    (result) => isSameLink(result.link, link) || named.some(({ id }) => id === result.id),
  );
  const wins = tries.filter(({ won }) => won).sort((a, b) => a.moves - b.moves);
  return wins.at(0) ?? tries.at(-1) ?? null;
}
