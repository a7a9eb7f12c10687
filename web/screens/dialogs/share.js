/** A result to share: figures and a link, and not one card or move. */

import { writeTime } from "../../game/clock.js";
import { scoreOf } from "../../game/game.js";
import { starsOf, writeStars } from "../../game/stars.js";
import { sentence } from "../../locales/sentences.js";
import { findPar } from "../../storage/pars.js";
import { button } from "../../ui/dialog.js";
import { addressOf, copy, gameLabel } from "../../ui/dialog-content.js";

/** @import { Result } from "../../game/records.js" */

/** @param {Result} win @param {number} streak */
function shareText(win, streak) {
  const { link, moves, milliseconds, assisted } = win;
  const stars = starsOf(win, findPar(link));
  const how = { score: scoreOf(moves, 4), count: moves, time: writeTime(milliseconds) };
  return [
    `🦂 ${gameLabel(link)}`,
    ...(stars > 0 ? [writeStars(stars)] : []),
    sentence(assisted ? "share.won_assisted" : "share.won", how),
    ...(link.daily && streak > 1 ? [sentence("share.streak", { count: streak })] : []),
    addressOf(link),
  ].join("\n");
}

/** @param {Result} win @param {number} streak Of dailies. @param {HTMLElement} status */
export function shareButton(win, streak, status) {
  async function share() {
    const text = shareText(win, streak);
    // A share sheet is what a phone's user expects, and a surprise anywhere else.
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text, status);
    await navigator.share({ text }).catch((error) => {
      if (error.name !== "AbortError") copy(text, status);
    });
  }
  return button(sentence("share.button"), share, { icon: "share" });
}
