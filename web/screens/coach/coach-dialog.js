/** The Coach dialog: the questions that a player can ask during a game. */

import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { endOf, knownLine, lineFrom } from "../shared/known-line.js";
import { paragraph, remark } from "../shared/remarks.js";
import { showWin } from "./playback.js";
import { excuseFor, solve, verdictsOf } from "./solver.js";
import { explainUnknown } from "./unknown-cards.js";
import "./coach-dialog.css";

/** @import { Games } from "../../app/games.js" */
/** @import { Parts } from "../../app/parts.js" */
/** @import { Session } from "../../app/session.js" */
/** @import { Line } from "../shared/known-line.js" */

/** Null when the answer has been given on the table. @typedef {{head: string, text: string, tone?: string, action?: Node} | null} Answer */
/** @typedef {(parts: Parts<"session" | "controller" | "games">, line: Line, signal: AbortSignal) => Promise<Answer>} Question */

/** @type {Answer} */
const COULD_NOT_TELL = {
  head: sentence("coach.could_not_tell"),
  text: sentence("coach.too_tangled"),
};

/** @param {Parts<"session" | "settings" | "controller" | "games" | "screens">} parts */
export function openCoach(parts) {
  const { session, controller } = parts;
  // "Here" must be what the table shows.
  controller.stopWatching();
  const line = knownLine(session.game);
  if (!line) return explainUnknown(parts);
  const reply = html("div", { class: "reply", role: "status" });
  const note = paragraph(noteOnAssistance(session), "note");
  let asking = new AbortController();

  /** @param {Question} question */
  const put = async (question) => {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    reply.dataset.tone = "";
    reply.replaceChildren(
      paragraph(sentence("coach.looking")),
      html("progress", { "aria-label": sentence("coach.looking") }),
    );
    const answer = await question(parts, line, signal).catch((error) => ({
      head: "",
      text: excuseFor(error, signal),
    }));
    if (signal.aborted || !answer) return;
    showAnswer(reply, answer);
    note.textContent = noteOnAssistance(session);
  };

  // Another tab can take the game further, and an answer would then be about the wrong position.
  const stopListening = session.onChange(closeDialog);
  openDialog({
    title: sentence("frame.coach"),
    className: "coach",
    body: [note, reply, listQuestions(parts, put)],
    onClose() {
      asking.abort();
      stopListening();
    },
  });
}

/** @param {Parts<"session" | "settings" | "controller" | "games" | "screens">} parts @param {(question: Question) => void} put */
function listQuestions(parts, put) {
  const { session } = parts;
  const { isWon, canUndo } = session.game;
  const still = button(sentence("coach.can_i_win"), () => put(canStillWin), { icon: "hint" });
  const back = button(sentence("coach.go_back"), () => put(goBack), { icon: "undo" });
  const here = button(sentence("coach.from_here"), () => put(winFromHere));
  const start = button(sentence("coach.from_start"), () => put(winFromStart));
  const review = exitButton(sentence("coach.review"), () => parts.screens.show("review"), {
    icon: "coach",
  });
  here.setAttribute("aria-label", sentence("coach.show_win_from_here"));
  start.setAttribute("aria-label", sentence("coach.show_win_from_start"));
  still.disabled = isWon;
  here.disabled = isWon;
  back.disabled = !canUndo;
  const wins = html("div", { class: "wins" }, paragraph(sentence("coach.show_win")), here, start);
  return html("div", { class: "questions" }, still, back, review, wins);
}

/** @param {Session} session */
function noteOnAssistance({ game, isAssisted }) {
  if (game.isWon) return sentence("coach.note_won");
  if (isAssisted) return `${sentence("coach.has_looked")} ${sentence("coach.no_record")}`;
  return sentence("coach.will_look");
}

/** @param {HTMLElement} reply @param {NonNullable<Answer>} answer */
function showAnswer(reply, { head, text, tone = "", action }) {
  reply.dataset.tone = tone;
  reply.replaceChildren(html("p", {}, html("strong", {}, head), " ", text), action ?? "");
  reply.scrollIntoView({ block: "nearest" });
}

/** @type {Question} */
async function canStillWin({ session, games }, line, signal) {
  const { verdict } = await solve(endOf(line), signal);
  if (verdict === "unknown") return COULD_NOT_TELL;
  session.markAssisted();
  if (verdict === "unwinnable") return noWinFromHere(games, line);
  return { head: sentence("coach.yes"), text: sentence("coach.win_left"), tone: "good" };
}

/** @param {Games} games @param {Line} line @returns {Answer} */
function noWinFromHere(games, { moves }) {
  if (moves.length === 0) return neverWinnable(games);
  return { head: sentence("coach.no"), text: sentence("coach.no_win_left"), tone: "bad" };
}

/** @param {Games} games @returns {Answer} */
function neverWinnable(games) {
  const action = exitButton(sentence("frame.new_game"), () => games.newGame());
  return {
    head: sentence("coach.no"),
    text: sentence("coach.never_winnable"),
    tone: "bad",
    action,
  };
}

/** @type {Question} */
async function goBack({ session, games }, line, signal) {
  const verdicts = await verdictsOf(line, signal);
  const last = verdicts.lastIndexOf("winnable");
  if (last < 0 && verdicts[0] === "unknown") {
    if (verdicts.at(-1) === "unknown") return COULD_NOT_TELL;
    session.markAssisted();
    return {
      head: sentence("coach.could_not_tell"),
      text: sentence("coach.no_earlier_win"),
    };
  }
  session.markAssisted();
  if (last < 0) return neverWinnable(games);
  const count = line.moves.length - last;
  if (count === 0)
    return { head: sentence("coach.no_need"), text: sentence("coach.win_left"), tone: "good" };
  const undo = () => undoTo(session, count, verdicts[last + 1] === "unwinnable");
  if (verdicts.at(-1) === "unknown") {
    const text = sentence("coach.earlier_is_winnable");
    const action = button(sentence("coach.go_back_by", { count }), undo);
    return { head: sentence("coach.could_not_tell"), text, action };
  }
  undo();
  return null;
}

/** @param {Session} session @param {number} count @param {boolean} proven Whether the next position is lost for certain. */
function undoTo(session, count, proven) {
  closeDialog();
  session.undo(count);
  const brief = sentence(proven ? "coach.went_back" : "coach.went_back_to_known", { count });
  remark(session, `${brief} ${sentence("coach.redo_returns")}`, [], brief);
}

/** @type {Question} */
function winFromHere(parts, line, signal) {
  return playWin(parts, line, sentence("playback.from_here"), signal);
}

/** @type {Question} */
function winFromStart(parts, { positions }, signal) {
  return playWin(parts, lineFrom(positions[0], []), sentence("playback.from_start"), signal);
}

/** @param {Parts<"session" | "controller" | "games">} parts @param {Line} line @param {string} title @param {AbortSignal} signal @returns {Promise<Answer>} */
async function playWin(parts, line, title, signal) {
  const { session, games } = parts;
  const { verdict, win } = await solve(endOf(line), signal);
  if (verdict === "unknown") return COULD_NOT_TELL;
  session.markAssisted(win?.positions);
  if (!win) return noWinFromHere(games, line);
  closeDialog();
  showWin(parts, win, title);
  return null;
}
