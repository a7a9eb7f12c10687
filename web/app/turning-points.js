/** What the game says by itself: won, out of moves, hopeless, or ready to finish. */

import { outlook } from "../engine/api.js";
import { finishByBuilds, isOutOfMoves } from "../game/endings.js";
import { GameError } from "../game/errors.js";
import { viewOf } from "../game/rules.js";
import { isUnaided } from "../game/stars.js";
import { sentence } from "../locales/sentences.js";
import { dismiss, notify } from "../ui/messages.js";
import { hopeless, outOfMoves } from "./dead-ends.js";

/** @import { Move, Position } from "../game/rules.js" */
/** @import { Notice } from "../ui/messages.js" */
/** @import { Parts } from "./parts.js" */

const FINISH_STEP_MS = 160;

/** @param {Parts<"session" | "settings" | "controller" | "games" | "screens">} parts */
export function watchForTurningPoints(parts) {
  const { session, settings, controller } = parts;
  /** @type {Position | null} */
  let judged = null;
  /** The notice last put up. If the player dismisses it, further moves do not bring it back. */
  let showing = "";
  let finishing = false;
  let warns = false;
  let isJustOpened = false;

  /** @param {Notice | null} notice */
  function show(notice) {
    if (notice?.id === showing) return;
    dismiss(showing);
    showing = notice?.id ?? "";
    if (notice) notify(notice);
  }

  async function judge() {
    const position = controller.mode === "play" && !finishing ? session.game.position : null;
    if (position === judged && warns === settings.current.warnHopeless) return;
    judged = position;
    warns = settings.current.warnHopeless;
    if (!position) return show(null);
    if (isOutOfMoves(position)) return show(outOfMoves(parts));
    // What is said of a game's opening, such as that the last one was given up, comes first.
    const waitsBehind = isJustOpened;
    if (finishByBuilds(position)) return show({ ...offerToFinish(finish), waitsBehind });
    if (!warns || session.game.isWon) return show(null);

    if (showing !== "hopeless") show(null);
    const found = await outlookFor(position);
    if (judged !== position || !warns) return;
    if (!found?.hopeless) return show(null);
    if (showing === "hopeless") return;
    session.markHinted([]);
    controller.table.lightUp(found.knot?.cards ?? []);
    show({ id: "hopeless", ...hopeless(parts, found) });
  }

  async function finish() {
    finishing = true;
    await playOut(parts, finishByBuilds(session.game.position) ?? []);
    finishing = false;
    judge();
  }

  // Judging is queued, so that a move is announced before what follows from it.
  controller.addEventListener("change", () => queueMicrotask(judge));
  settings.addEventListener("change", () => queueMicrotask(judge));
  session.onChange(({ cause }) => {
    if (cause !== "move") show(null);
    isJustOpened = cause === "new" || cause === "resume";
    judged = null;
    if (session.game.isWon) celebrate(parts);
  });
}

/** Returns null without the engine, since a warning is only a courtesy. @param {Position} position */
async function outlookFor(position) {
  try {
    return await outlook(viewOf(position));
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

/** @param {() => void} run @returns {Notice} */
function offerToFinish(run) {
  const text = sentence("notice.only_builds");
  return {
    id: "finish",
    text,
    actions: [{ label: sentence("common.finish"), run, primary: true }],
  };
}

/** Play the finishing moves one by one, until the player does anything else. @param {Parts<"session" | "controller">} parts @param {Move[]} moves */
async function playOut({ session, controller }, moves) {
  const { game } = session;
  for (const move of moves) {
    controller.play(move);
    const counter = game.moves;
    await new Promise((resolve) => setTimeout(resolve, FINISH_STEP_MS));
    if (!session.isRunning || session.game !== game || game.moves !== counter) return;
  }
}

/** @param {Parts<"session" | "controller" | "screens">} parts */
async function celebrate({ session, controller, screens }) {
  const { game, win } = session;
  await controller.table.celebrate(win !== null && !win.practice && isUnaided(win));
  if (session.game === game && controller.mode === "play" && !session.isHeld("dialog"))
    screens.show("win");
}
