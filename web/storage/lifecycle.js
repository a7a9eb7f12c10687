/**
 * The lifecycle of a game. Results are written here and by an import, and nowhere else.
 *
 *     fresh ── a move ──▶ open ── the last run ──▶ won, for good
 *                         │  ▲
 *       New game, Restart ▼  │ Resume, or a move in another tab
 *                         lost
 *
 * Only the player ends a game, and its result takes its place in the records at that moment.
 * Going over a won game again is practice, which never has a result.
 */

import { tallyOf } from "../game/choices.js";
import { isSameLink } from "../game/links.js";
import { joinNames } from "../game/names.js";
import { addResult, findResult, isAssisted, listResults, removeResult } from "./results.js";
import { listSaves, loadGame, removeSave, saveAsLatest } from "./saves.js";

/** @import { Game } from "../game/game.js" */
/** @import { Link } from "../game/links.js" */

/** @typedef {"fresh" | "open" | "lost" | "won" | "practice"} Status */

/** The status of a game or of its save. @param {{id: string, moves: number, practice: boolean}} game @returns {Status} */
export function statusOf({ id, moves, practice }) {
  if (practice) return "practice";
  const result = findResult(id);
  if (result) return result.won ? "won" : "lost";
  return moves > 0 ? "open" : "fresh";
}

/** The game's result, if it ended now. @param {Game} game */
export function resultOf(game) {
  const { id, deal, isWon: won, moves, played, clock, conduct } = game;
  return {
    id,
    link: deal.link,
    won,
    assisted: isAssisted(deal.position),
    moves,
    milliseconds: clock.milliseconds,
    endedAt: Date.now(),
    level: deal.difficulty ?? undefined,
    hints: conduct.hints,
    coached: conduct.coached,
    // The move counter counts each undo too.
    undid: moves > played,
    firstTry: isFirstTry(game),
    ...tallyOf(conduct.choices),
  };
}

/** A deal that the coach has seen before this try is not new to the player either. @param {Game} game */
function isFirstTry({ id, deal, conduct }) {
  const isSeen = isAssisted(deal.position) && !conduct.coached;
  return (
    !isSeen &&
    !listSaves().some(
      (save) => save.id !== id && save.moves > 0 && save.deal.position === deal.position,
    ) &&
    !listResults().some((result) => result.id !== id && isSameLink(result.link, deal.link))
  );
}

/** After a move or Resume, and at no other time, a game that was given up is open again. @param {Game} game */
export function withdrawLoss(game) {
  const result = findResult(game.id);
  if (!result || result.won) return;
  // An import tells by these two figures that the loss is the older news.
  game.moves = Math.max(game.moves, result.moves);
  game.clock.tick(result.milliseconds);
  removeResult(game.id);
}

/** Store a game in which the player has moved, and count it if it is won. @param {Game} game @param {string} page */
export function saveProgress(game, page) {
  saveAsLatest(game, page);
  if (game.isWon && statusOf(game) === "open") win(game);
}

/** The losses of earlier tries stand, but those tries can no longer be resumed. @param {Game} game */
function win(game) {
  addResult(resultOf(game));
  for (const save of triesOf(game.deal.link)) {
    if (statusOf(save) === "lost") removeSave(save.id);
  }
}

/** @param {Game} game */
export function giveUp(game) {
  if (statusOf(game) === "open") addResult(resultOf(game));
}

/** The saved games of a deal, the latest first. @param {Link} link */
export function triesOf(link) {
  return listSaves().filter(({ deal }) => isSameLink(deal.link, link));
}

/** A card that was named in a later try is known in this one, unless its moves say otherwise. @param {Game} game */
export function learnFromOtherTries(game) {
  const [latest] = game.hasUnknownCards && !game.isWon ? triesOf(game.deal.link) : [];
  const other = latest && latest.id !== game.id && loadGame(latest);
  const names = other && joinNames(game.names, other.names);
  if (names && game.movesLostTo(names) === 0) game.rename(names);
}
