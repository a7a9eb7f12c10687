/** The review's step for one choice: its grade, the reason, and what it meant for the game. */

import { judgeMove } from "../../engine/api.js";
import { positionOf } from "../../game/choices.js";
import { DEAL, shapeOf, viewOf } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { aboutMove, cardsOfMove, endOf } from "../shared/known-line.js";
import { aboutLoss } from "./cause-words.js";
import { aboutMistake, aboutRightChoice, isDamage, isTrap } from "./objection-words.js";
import { cardBuriedBy } from "./visible-damage.js";

/** @import { Objection, Review } from "../../engine/api.js" */
/** @import { Choice } from "../../game/choices.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Line } from "../shared/known-line.js" */
/** @import { Reason } from "./objection-words.js" */
/** @import { Step } from "./review-steps.js" */
/** @import { Loss } from "./show-me.js" */

/** Within this many moves, a player takes two positions for much the same. */
const JUST_BEFORE = 4;

/** Whether the choice still stands, and was not undone. @param {Choice} choice @param {Line} line */
export function isOnLine(choice, { positions, moves }) {
  const position = positionOf(choice);
  const isSameMove = position !== null && moves[choice.index] === choice.move;
  return isSameMove && shapeOf(position) === shapeOf(positions[choice.index]);
}

/**
 * A save keeps only the grade, so the engine is asked for the reason.
 * @param {Choice} choice @param {Line} line @param {Review["verdicts"]} verdicts As far as they are known.
 * @param {Loss | null} loss @param {AbortSignal} signal @returns {Promise<Step>}
 */
export async function stepOf(choice, line, verdicts, loss, signal) {
  const { move, grade, index } = choice;
  const position = positionOf(choice) ?? endOf(line);
  const found = await judgeMove(viewOf(position), move, { canWait: false, signal });
  const isMistake = grade === "mistake";
  // A later release of the engine may see a stored choice differently.
  const objection = found && (found.grade === "mistake") === isMistake ? found.mistake : null;
  const wasLost = isOnLine(choice, line) && verdicts[index] === "unwinnable";
  const movesToLoss = verdicts.lastIndexOf("winnable") - index;
  const nextLoss = movesToLoss > 0 && movesToLoss <= JUST_BEFORE ? loss : null;
  const reason =
    objection &&
    (isMistake
      ? aboutMistake(position, [objection.why, objection.lesson], found?.better, wasLost)
      : praiseOf(position, move, objection, wasLost, nextLoss));
  const wasATrap = isMistake && !wasLost && objection && isTrap(objection.why);
  const words = [aboutMove("loss.played", position, move)];
  if (wasATrap) words.push(sentence("review.trap"));
  if (reason) words.push(reason.text);
  if (!isOnLine(choice, line)) words.push(sentence("review.undone"));
  else if (wasLost && isMistake) words.push(aboutLateMistake(position, move, loss));
  else if (wasLost) words.push(sentence("review.right_though_lost"));
  else if (isMistake && verdicts[index + 1] === "winnable") words.push(sentence("review.harmless"));
  const title = `review.${wasATrap ? "trap" : (grade ?? "good")}_on`;
  return {
    title: sentence(title, { number: index + 1 }),
    tone: isMistake ? "bad" : "good",
    text: words.join(" "),
    position,
    move,
    cards: reason?.cards,
    betterCards: reason?.better,
    isAfterMove: reason?.isAfterMove,
    better: isMistake ? found?.better : null,
  };
}

/**
 * Why a choice was right, unless another step of the review would seem to take the words back.
 * @param {Position} position @param {Move} move @param {Objection} objection To the worse move.
 * @param {boolean} wasLost @param {Loss | null} nextLoss One that comes within a few moves. @returns {Reason | null}
 */
function praiseOf(position, move, objection, wasLost, nextLoss) {
  // In a lost game, the weaker move may be the very one that the review has just shown to win earlier.
  if (wasLost && !isDamage(objection.why)) return null;
  const reason = aboutRightChoice(position, move, objection);
  // A right move may bury a card too. It is then no use to light that card, or to warn of burying.
  const buried = cardBuriedBy(position, move);
  if (buried && (reason.cards.includes(buried) || objection.why.code.endsWith("buries")))
    return null;
  if (!nextLoss) return reason;
  const [losingCard] = cardsOfMove(nextLoss.position, nextLoss.move);
  const dealWins = nextLoss.winningPrefix[0] === DEAL || nextLoss.cause?.kind === "left_behind";
  return reason.cards.includes(losingCard) || (objection.move === DEAL && dealWins) ? null : reason;
}

/**
 * The review may have shown this very move as the one that wins.
 * @param {Position} position @param {Move} move @param {Loss | null} loss
 */
function aboutLateMistake(position, move, loss) {
  const winning = loss && aboutLoss(loss).winning;
  const wouldHaveWon =
    winning && `${cardsOfMove(loss.position, winning)}` === `${cardsOfMove(position, move)}`;
  return sentence(wouldHaveWon ? "review.too_late_to_win" : "review.lost_by_then");
}
