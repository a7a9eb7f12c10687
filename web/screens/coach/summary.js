/** A review in a heading and a few sentences. */

import { inWords, sentence } from "../../locales/sentences.js";
import { aboutMove } from "../shared/known-line.js";
import { causeInWords, whatWasPlayed, whyItLoses } from "./show-me.js";

/** @import { Review } from "../../engine/api.js" */
/** @import { Tone } from "./preview.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Loss } from "./show-me.js" */

/** @typedef {{title: string, tone: Tone, text: string}} Summary */

/** Null unless one move is known to have lost the game. @param {Review} review @param {Line} line @returns {Loss | null} */
export function lossOf({ losing_move: index, cause, finding, win }, { positions, moves }) {
  if (index === null) return null;
  const winningPrefix = cause?.way.length ? cause.way : [finding?.winning_move ?? win[0]];
  return { position: positions[index], move: moves[index], cause, winningPrefix };
}

/** Null until enough has arrived. @param {Review} review @param {Line} line @returns {Summary | null} */
export function summaryOf(review, line) {
  const { losing_move: index, finding, cause } = review;
  if (index !== null) {
    if (!review.ready.includes("cause")) return null;
    const played = whatWasPlayed(line.positions[index], line.moves[index]);
    return {
      ...blame(index + 1, finding?.kind),
      text: `${played} ${whyItLoses(cause, line.positions[index + 1])}`,
    };
  }
  if (!finding) return null;
  if (finding.kind === "never_winnable") {
    const text = cause ? causeInWords(cause, line.positions[0]) : inWords(finding.why);
    return { title: sentence("review.no_way"), tone: "", text };
  }
  const text = inWords(finding.why);
  return finding.kind === "still_winnable"
    ? { title: sentence("review.can_still_win"), tone: "good", text }
    : { title: sentence("review.unknown"), tone: "", text };
}

/** @param {number} number @param {string} [kind] @returns {Omit<Summary, "text">} */
function blame(number, kind) {
  if (kind === "mistake") return { title: sentence("review.mistake_on", { number }), tone: "bad" };
  if (kind === "bad_luck") return { title: sentence("review.bad_luck_on", { number }), tone: "" };
  return { title: sentence("review.lost_on", { number }), tone: "" };
}

/** @param {NonNullable<Review["par"]>} par */
export function aboutPar({ moves, proven }) {
  return sentence(proven ? "review.shortest" : "review.shortest_found", { count: moves.length });
}

/** @param {Review | null} review @param {Line} line @param {number} moves As the counter has them. @returns {Summary} */
export function summaryOfWin(review, line, moves) {
  const title = sentence("review.won_in", { count: moves });
  const hardest = review?.hardest ? aboutHardest(review.hardest, line) : [];
  const par = review?.par ? aboutPar(review.par) : sentence("review.looking_for_shortest");
  return { title, tone: "good", text: [...hardest, par].join(" ") };
}

/** @param {NonNullable<Review["hardest"]>} hardest @param {Line} line */
function aboutHardest({ move, winning, of }, { positions, moves }) {
  return [
    aboutMove("review.hardest", positions[move], moves[move], { number: move + 1 }),
    sentence("review.few_won", { count: winning, total: of }),
  ];
}
