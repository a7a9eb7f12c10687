/** The opening of a review and the step of its loss. Each is one position, and words that are true of it. */

import { tallyOf } from "../../game/choices.js";
import { play } from "../../game/rules.js";
import { allOf, inWords, sentence } from "../../locales/sentences.js";
import { aboutTally, bestFindOf } from "../shared/choice-words.js";
import { aboutMove, endOf } from "../shared/known-line.js";
import { asShownBy } from "./bad-luck-words.js";
import { aboutLoss } from "./cause-words.js";
import { aboutMistake, isDamage, isTrap } from "./objection-words.js";
import { cardBuriedBy } from "./visible-damage.js";

/** @import { Review, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Choice } from "../../game/choices.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Reason } from "./objection-words.js" */
/** @import { Tone } from "./preview.js" */
/** @import { Loss } from "./show-me.js" */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {Tone} tone
 * @property {string} text
 * @property {Position} position
 * @property {Move} [move] It is pointed out, not made, unless `isAfterMove`.
 * @property {boolean} [isAfterMove] The words are about the table that the move leaves.
 * @property {Card[]} [cards] They are lit.
 * @property {Card[]} [betterCards] Those of them that belong to a better move.
 * @property {Move | null} [better]
 */

/** A loss is called well played if this share of at least five choices was right. */
const WELL_PLAYED = 0.8;

/** Null unless one move is known to have lost the game. @param {Review} review @param {Line} line @returns {Loss | null} */
export function lossOf({ losing_move: index, cause, finding, win }, { positions, moves }) {
  if (index === null) return null;
  const winningPrefix = cause?.way.length ? cause.way : [finding?.winning_move ?? win[0]];
  const [reason] = finding?.reason ?? [];
  const better = finding?.better_move;
  const blame =
    finding?.kind === "bad_luck"
      ? { badLuck: reason }
      : { objection: reason, better, betterMoveLoses: better !== finding?.winning_move };
  return { position: positions[index], move: moves[index], cause, winningPrefix, ...blame };
}

/**
 * How many choices were right, and the best find. What became of a game that is not won follows
 * once the engine knows it.
 * @param {Game} game @param {Line} line @param {Review | null} review @returns {Step}
 */
export function openingOf({ conduct: { choices }, moves }, line, review) {
  const tally = tallyOf(choices);
  if (!tally?.choices) {
    const title = sentence("review.won_in", { count: moves });
    return { title, tone: "good", text: sentence("review.no_choices"), position: endOf(line) };
  }
  // The move that lost, or a later one, may have been right, but it is no find to be proud of.
  const finds = choices.filter(({ index }) => index < (review?.losing_move ?? Infinity));
  const lostAt = review?.losing_move ?? line.moves.length;
  const { text, ...shown } = bestFindOf(finds) ?? {
    text: "",
    position: line.positions[lostAt],
    move: line.moves[lostAt],
  };
  const outcome = review ? outcomeOf(review, tally, choices) : "";
  const words = `${text} ${outcome}`.trim() || sentence("review.see_each");
  return { title: aboutTally(tally), tone: text ? "good" : "", text: words, ...shown };
}

/** @param {Review} review @param {{choices: number, right: number}} tally @param {Choice[]} graded */
function outcomeOf({ losing_move: index, finding }, { choices, right }, graded) {
  const isGood = right === choices || (choices >= 5 && right >= WELL_PLAYED * choices);
  const isLost = index !== null || finding?.kind === "never_winnable";
  const praise = isGood && isLost ? `${sentence("review.well_played")} ` : "";
  if (index === null) return finding ? praise + inWords(finding.why) : "";
  const number = index + 1;
  if (finding?.kind !== "bad_luck")
    return sentence(isGood ? "review.lost_by_slip" : "review.move_lost", { number });
  // A player would take a cross among the marks for the move that lost, so each one is named.
  const mistakes = graded.filter(({ grade }) => grade === "mistake");
  const moves = [...new Set(mistakes.map((mistake) => `${mistake.index + 1}`))];
  const luck = praise + sentence("review.lost_by_luck", { number });
  if (moves.length === 0) return luck;
  return `${luck} ${sentence("review.harmless_mistakes", { count: moves.length, moves: allOf(moves) })}`;
}

/** The move that lost the game, or else why none did. @param {Review} review @param {Line} line @returns {Step} */
export function verdictOf(review, line) {
  const { losing_move: index, finding, cause } = review;
  const why = finding ? inWords(finding.why) : "";
  const loss = lossOf(review, line);
  if (loss && index !== null) {
    const { position, move, badLuck } = loss;
    const blame = badLuck
      ? aboutSoundMove(loss, badLuck)
      : aboutMistake(position, finding?.reason ?? [], finding?.better_move);
    const wasRisky = finding?.why.code === "finding.small_risk" || cardBuriedBy(position, move);
    const byLuck = wasRisky ? "review.risky_and_lost" : "review.sound_but_lost";
    const outcome = sentence(badLuck ? byLuck : outcomeOfMistake(loss));
    const title = badLuck ? "review.bad_luck_on" : titleOfMistake(loss.objection);
    return {
      title: sentence(title, { number: index + 1 }),
      tone: badLuck ? "" : "bad",
      text: [aboutMove("loss.played", position, move), outcome, blame.text].join(" "),
      position,
      move,
      cards: blame.cards,
      betterCards: blame.better,
      isAfterMove: blame.isAfterMove,
    };
  }
  if (finding?.kind === "never_winnable") {
    const position = (cause?.lead ?? []).reduce((at, move) => play(at, move), line.positions[0]);
    const text = cause ? inWords(...cause.why) : why;
    const title = sentence("review.no_way");
    return { title, tone: "", text, position, cards: cause?.cards };
  }
  const canWin = finding?.kind === "still_winnable";
  const title = sentence(canWin ? "review.can_still_win" : "review.unknown");
  return { title, tone: canWin ? "good" : "", text: why, position: endOf(line) };
}

/** A player is not scolded for harm that the table does not show yet. @param {Statement} [why] */
function titleOfMistake(why) {
  return why && isTrap(why) ? "review.trap_on" : "review.mistake_on";
}

/** Damage that Show me does not bear out may not be what lost the game. @param {Loss} loss */
function outcomeOfMistake(loss) {
  const { objection } = loss;
  if (objection && isTrap(objection)) return "review.trap_lost";
  const { cards } = aboutLoss(loss);
  const isUnproven = objection && isDamage(objection) && !cards.includes(objection.cards[0]);
  return isUnproven ? "review.that_lost_one_danger" : "review.that_lost";
}

/** The words promise only what Show me goes on to show. @param {Loss} loss @param {Statement} badLuck @returns {Reason} */
function aboutSoundMove(loss, badLuck) {
  const story = aboutLoss(loss);
  const luck = asShownBy(badLuck, story);
  const next = sentence(story.winning ? "review.see_what_wins" : "review.see_what_fails");
  return { text: `${inWords(luck)} ${next}`, cards: luck.cards, better: [] };
}
