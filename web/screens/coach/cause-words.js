/** The cause of a loss as the player sees it: the words, and the cards that they name. */

import { homeOf, nextLowerOf } from "../../game/cards.js";
import { DEAL, isSpace, partsOf } from "../../game/rules.js";
import { inWords, sentence } from "../../locales/sentences.js";
import { aboutMove, cardsOfMove, endOf, lineFrom } from "../shared/known-line.js";
import { aboutBadLuck, MOST_CARD_NAMES } from "./bad-luck-words.js";
import { aboutLaterDamage, upToHome } from "./later-damage-words.js";
import { isDamage } from "./objection-words.js";

/** @import { Cause, Statement } from "../../engine/api.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Loss } from "./show-me.js" */

/** @typedef {{text: string, cards: Card[]}} Words Each card is listed as often as it is named. */

const TOOK_THE_SPACE = ["wrong_king", "last_space"];
/** In these causes, the cards after the first belong to the move that should have had the space. */
const ABOUT_A_SPACE = [...TOOK_THE_SPACE, "deal_took_space"];
/** In these causes, the first sentence says what the losing move did. */
const DIRECT = [...ABOUT_A_SPACE, "buried", "buried_face_down", "deal_covered", "left_to_the_deal"];

/**
 * `line` starts with the losing move, and ends in the position that the words are about.
 * @param {Loss} loss
 */
export function aboutLoss(loss) {
  const { position, move, cause, badLuck, objection } = loss;
  const line = lineFrom(position, [move, ...(cause?.lead ?? [])]);
  const shown = endOf(line);
  const harm = cause && aboutHarm(loss, cause, line.positions[1], shown);
  if (!harm) return aboutTooSoon(loss);
  // The damage of a sound move can be seen, and alone it would read like a mistake.
  const luck =
    badLuck && aboutBadLuck(badLuck, harm.cards, shown, cardsThatCouldPart(cause, shown));
  const isOtherHarm = objection && isDamage(objection) && !cause.cards.includes(objection.cards[0]);
  const remedy = aboutRemedy(loss, harm.cards);
  const words = [
    isOtherHarm && sentence("loss.more_harm"),
    harm.text,
    luck?.text,
    // A player who sees a space takes it for the way out.
    (!badLuck || cause.kind === "buried") &&
      shown.columns.some(isSpace) &&
      sentence("loss.space_is_no_help"),
    remedy?.text,
  ];
  const cards = [harm, luck, remedy].flatMap((part) => part?.cards ?? []);
  const [filler, ...others] = ABOUT_A_SPACE.includes(cause.kind) ? cause.why[0].cards : [];
  const forTheSpace = others.filter((card) => card !== filler);
  const better = [...forTheSpace.filter((card) => cards.includes(card)), ...(remedy?.cards ?? [])];
  return { line, text: words.filter(Boolean).join(" "), cards, better };
}

/**
 * Null if a player could not see what the move had to do with the damage, and can see the win instead.
 * @param {Loss} loss @param {Cause} cause @param {Position} after The losing move.
 * @param {Position} shown @returns {Words | null}
 */
function aboutHarm({ move, badLuck, betterMoveLoses, winningPrefix }, cause, after, shown) {
  if (betterMoveLoses && TOOK_THE_SPACE.includes(cause.kind)) return aboutLastSpace(cause);
  if (cause.kind === "left_behind") return aboutLeftBehind(cause, shown, badLuck);
  if (DIRECT.includes(cause.kind)) return aboutDirectCause(cause, badLuck);
  return (
    aboutLaterDamage(cause, move, after, shown) ??
    (winningPrefix.length > 0 ? null : aboutExample(cause, move))
  );
}

/**
 * The step before may only have named a better move. Null unless the cause leaves that move out.
 * @param {Loss} loss @param {Card[]} named @returns {Words | null}
 */
function aboutRemedy({ objection, better, betterMoveLoses }, named) {
  if (!objection || isDamage(objection) || !better || betterMoveLoses) return null;
  if (better === DEAL) return { text: sentence("loss.avoids_deal"), cards: [] };
  const { card } = partsOf(better);
  if (named.includes(card) || named.length >= MOST_CARD_NAMES) return null;
  return { text: sentence("loss.avoids_card", { card }), cards: [card] };
}

/**
 * To name the card that the win puts there would take back the advice of the step before.
 * @param {Cause} cause @returns {Words}
 */
function aboutLastSpace({ why: [damage, proof] }) {
  const [card1] = damage.cards;
  const isAboutSpace = ["wall.no_space", "wall.keeps_space"].includes(proof.code);
  const rest = isAboutSpace ? inWords(proof) : sentence("wall.no_other_way");
  const text = `${sentence("loss.took_last_space", { card1 })} ${rest}`;
  return { text, cards: [card1, ...(isAboutSpace ? proof.cards : [])] };
}

/** @param {Cause} cause @param {Statement} [badLuck] @returns {Words} */
function aboutDirectCause({ kind, why, lead, cards }, badLuck) {
  // The words about a card that the cause does not name take the place of the proof.
  const isLuckApart = namesAnotherCard(badLuck, cards);
  // A later position is only an example, and the proof is too long to follow it.
  const isLater = lead.length > 0;
  const [damage] = why;
  // After a sound move, what the space was for would only crowd out the luck.
  const isCrowded = isLuckApart && damage.code.endsWith(".lets");
  const first = isCrowded ? { ...damage, code: `cause.${kind}`, cards: cards.slice(0, 2) } : damage;
  const told = isLater || isLuckApart ? [first] : why;
  return { text: inWords(...told), cards: told.flatMap((statement) => statement.cards) };
}

/**
 * Where the dealt card lands does not look fatal, so the words say who needs the covered card. That
 * would mislead if the card in need could go there before the deal, or never could.
 * @param {Cause} cause @param {Position} shown @param {Statement} [badLuck] @returns {Words}
 */
function aboutLeftBehind({ why: [damage] }, shown, badLuck) {
  const [card1, card2, card3] = damage.cards;
  const cards = [card2, card3, card1, card2];
  if (homeOf(card3) === card2)
    return { text: sentence("loss.left_on_its_card", { card1, card2, card3 }), cards };
  const card = nextLowerOf(card3);
  const isCutOff =
    card && shown.columns.some(({ down, up }) => down.includes(card) && !up.includes(card3));
  // An unlucky card that is none of these needs the fifth name.
  if (!isCutOff || namesAnotherCard(badLuck, damage.cards)) return { text: inWords(damage), cards };
  const text = sentence("loss.left_behind", { card, card1, card2, card3 });
  return { text, cards: [...cards, card] };
}

/**
 * The chain from the move to the damage is too long to tell, so the words give its two ends.
 * @param {Cause} cause @param {Move} move @returns {Words}
 */
function aboutExample({ why: [damage], lead }, move) {
  const moved = move === DEAL ? [] : [partsOf(move).card];
  const words = [
    sentence(move === DEAL ? "loss.all_lose_deal" : "loss.all_lose_card", { card: moved[0] }),
    ...(lead.length > 0 ? [sentence("loss.later", { count: lead.length })] : []),
    inWords(damage),
  ];
  return { text: words.join(" "), cards: [...moved, ...damage.cards] };
}

/** What is true of every losing move: another had to come first. @param {Loss} loss */
function aboutTooSoon(loss) {
  const { position, move, badLuck, betterMoveLoses, winningPrefix } = loss;
  // The prefix is a reordered win, and may start with another move than the one just called better.
  const winning = betterMoveLoses ? null : (loss.better ?? winningPrefix[0]);
  const better = winning ? cardsOfMove(position, winning) : [];
  const named = [...cardsOfMove(position, move), ...better];
  const luck = badLuck && aboutBadLuck(badLuck, named, position);
  const words = [
    aboutMove("loss.too_soon", position, move),
    sentence("loss.hard_to_see"),
    luck?.text,
    winning && aboutMove("loss.first", position, winning),
  ];
  const [line, text] = [lineFrom(position, [move]), words.filter(Boolean).join(" ")];
  return { line, text, cards: [...named, ...(luck?.cards ?? [])], better };
}

/** @param {Statement | undefined} badLuck @param {Card[]} cards */
function namesAnotherCard(badLuck, cards) {
  return badLuck?.cards.some((unlucky) => !cards.includes(unlucky)) ?? false;
}

/** @param {Cause} cause @param {Position} shown */
function cardsThatCouldPart({ kind, cards }, shown) {
  return kind === "buried" ? upToHome(cards[0], shown) : [];
}
