/**
 * Show me, for a hint: its plan played on the table, with steps and a pause in the place for words.
 * It is given no hidden card, so it can show none.
 */

import { UNKNOWN } from "../../game/cards.js";
import { DEAL, masked } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { pace } from "../../table/draw/appearance.js";
import { isForGame } from "../../table/input/key-events.js";
import { onBack } from "../../ui/back.js";
import { openModal } from "../../ui/elements.js";
import { dismiss, notify } from "../../ui/messages.js";
import { proposal } from "../../ui/sentences.js";
import { lineFrom } from "../shared/known-line.js";
import { changeBetween } from "./change-between.js";
import { pieceOf, viewWithoutUnknowns } from "./masked-view.js";

/** @import { TableController } from "../../app/table-controller.js" */
/** @import { Move, Position } from "../../game/rules.js" */
/** @import { Action } from "../../ui/messages.js" */

const NOTICE = "plan";
/** This is time enough to see the cards come to rest, and then the next move pointed out. */
const STEP_MS = 1700;

/**
 * @param {TableController} controller @param {Position} position @param {Move[]} line
 * @param {string} reason @param {() => void} onReturn Called when the player closes it.
 */
export function showPlan(controller, position, line, reason, onReturn) {
  const { table } = controller;
  // The stock's cards are hidden, so a deal is pointed out but not made.
  const deals = line.includes(DEAL);
  const moves = deals ? line.slice(0, line.indexOf(DEAL)) : line;
  const { positions } = lineFrom(masked(position), moves);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let index = 0;
  let timer = 0;

  /** @param {number} next How many moves have been made. @param {boolean} isPlaying */
  function show(next, isPlaying) {
    const change = changeBetween(index, next, moves);
    const isAtEnd = next === moves.length;
    index = next;
    table.show({ view: viewWithoutUnknowns(positions[index]), moves: [], ...change });
    table.pointOut(moves[index] ?? (deals ? DEAL : null));
    if (isAtEnd && !deals) table.lightUp([pieceOf(positions[index], UNKNOWN)]);
    setPlaying(isPlaying && !isAtEnd);
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearTimeout(timer);
    timer = isPlaying ? setTimeout(advance, STEP_MS * pace()) : 0;
    notify({
      id: NOTICE,
      ...words(),
      actions: [
        { label: sentence("timeline.previous"), icon: "previous", run: () => step(-1) },
        { ...playOrPause(), primary: true },
        { label: sentence("timeline.next"), icon: "next", run: () => step(1) },
      ],
      closeLabel: sentence("plan.back"),
      onEnd: leave,
    });
  }

  function advance() {
    if (document.hidden || openModal()) setPlaying(false);
    else show(index + 1, true);
  }

  function words() {
    if (index === moves.length) {
      const brief = sentence("plan.end");
      return { text: `${reason} ${brief}`, brief };
    }
    const text = sentence("plan.step", { number: index + 1, total: moves.length });
    return { headline: proposal(table.view, moves[index]), text };
  }

  /** @returns {Action} */
  function playOrPause() {
    if (timer)
      return { label: sentence("playback.pause"), icon: "pause", run: () => setPlaying(false) };
    if (index < moves.length)
      return { label: sentence("playback.play"), icon: "play", run: () => show(index + 1, true) };
    return { label: sentence("coach.replay"), icon: "restart", run: () => show(0, true) };
  }

  /** @param {number} by */
  function step(by) {
    if (positions[index + by]) show(index + by, false);
    else setPlaying(false);
  }

  function leave() {
    if (signal.aborted) return;
    controller.stopWatching();
    onReturn();
  }

  /** @type {Record<string, () => void>} */
  const keys = { Escape: leave, ArrowLeft: () => step(-1), ArrowRight: () => step(1) };
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || !isForGame(event) || !keys[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  }

  controller.watch(() => {
    lifetime.abort();
    clearTimeout(timer);
    dismiss(NOTICE);
  });
  signal.addEventListener("abort", onBack(leave));
  addEventListener("keydown", press, { signal, capture: true });
  show(0, true);
}
