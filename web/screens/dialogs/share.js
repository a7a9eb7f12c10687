/** A result to share: its figures, and a link that carries the moves but spells out no card. */

import { writeChallenge } from "../../game/challenge-code.js";
import { writeTime } from "../../game/clock.js";
import { scoreOf } from "../../game/game.js";
import { writeSharedLink } from "../../game/links.js";
import { starsOf, writeStars } from "../../game/stars.js";
import { sentence } from "../../locales/sentences.js";
import { findReceived } from "../../storage/challenges.js";
import { unlessRefused } from "../../storage/fields.js";
import { findPar } from "../../storage/pars.js";
import { findSave, replay } from "../../storage/saves.js";
import { button } from "../../ui/dialog.js";
import { addressOf, copy, gameLabel } from "../../ui/dialog-content.js";
import { dealToShare, outcomeOf } from "../shared/friend.js";

/** @import { Result } from "../../game/records.js" */

const WON = {
  none: "share.won",
  hints: "share.won_hinted",
  coach: "share.won_assisted",
  unknown: "share.won",
};

/** The link is that of the deal alone if the game's moves are no longer kept. @param {Result} result */
function challengeAddress(result) {
  const save = findSave(result.id);
  const game = save && unlessRefused(() => replay(save));
  if (!game) return addressOf(result.link, writeSharedLink(result.link));
  const deal = dealToShare(game.deal);
  const code = writeChallenge(deal, { ...outcomeOf(result), line: game.line });
  return addressOf(deal.link, writeSharedLink(deal.link) + (code ? `&friend=${code}` : ""));
}

/** @param {Result} result @param {number} streak */
function shareText(result, streak) {
  const { link, won, moves, milliseconds } = result;
  const stars = won ? starsOf(result, findPar(link)) : 0;
  const how = { score: scoreOf(moves, 4), count: moves, time: writeTime(milliseconds) };
  return [
    `🦂 ${gameLabel(link)}`,
    ...(stars > 0 ? [writeStars(stars)] : []),
    sentence(won ? WON[outcomeOf(result).help] : "share.lost", how),
    ...(link.daily && streak > 1 ? [sentence("share.streak", { count: streak })] : []),
    challengeAddress(result),
  ].join("\n");
}

/** @param {Result} result @param {number} streak Of dailies. @param {HTMLElement} status */
export function shareButton(result, streak, status, { primary = false } = {}) {
  async function share() {
    const text = shareText(result, streak);
    // A share sheet is what a phone's user expects, and a surprise anywhere else.
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text, status);
    await navigator.share({ text }).catch((error) => {
      if (error.name !== "AbortError") copy(text, status);
    });
  }
  const label = sentence(findReceived(result.link) ? "share.reply" : "share.button");
  return button(label, share, { icon: "share", primary });
}
