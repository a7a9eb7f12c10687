/** The Hint button. The engine is given the view and nothing else. */

import { advise, outlook } from "../engine/api.js";
import { isOutOfMoves } from "../game/endings.js";
import { GameError } from "../game/errors.js";
import { viewOf } from "../game/rules.js";
import { inWords, sentence } from "../locales/sentences.js";
import { say } from "../ui/messages.js";
import { dismissEngineTrouble, showEngineTrouble } from "./engine-trouble.js";
import { load } from "./loading.js";

/** @import { Advice, Hint, Outlook } from "../engine/api.js" */
/** @import { Position } from "../game/rules.js" */
/** @import { Parts } from "./parts.js" */

/** Returns the function that the Hint button runs. @param {Parts<"session" | "controller">} parts @param {(thinking: boolean) => void} showThinking */
export function createHints({ session, controller }, showThinking) {
  /** @type {Advice | null} */
  let advice = null;
  /** @type {AbortController | null} */
  let request = null;
  let idea = 0;

  function stopWaiting() {
    request?.abort();
    request = null;
    showThinking(false);
  }

  session.onChange(() => {
    stopWaiting();
    advice = null;
  });

  return async () => {
    if (session.game.isWon) return say(sentence("refusal.won"));
    if (request) return;
    session.markHinted();
    if (!advice) {
      request = new AbortController();
      const { signal } = request;
      showThinking(true);
      const answer = await adviceFor(session.game.position, signal);
      if (signal.aborted) return;
      stopWaiting();
      if (!answer) return;
      advice = answer;
    }
    // Once the hint's message has been closed, the player starts again from the best idea.
    idea = controller.table.explainsHint ? (idea + 1) % advice.hints.length : 0;
    if (controller.mode === "play") showAdvice({ session, controller }, advice, idea);
  };
}

/** Returns null if the request is aborted or the engine is missing. @param {Position} position @param {AbortSignal} signal */
async function adviceFor(position, signal) {
  try {
    const advice = await advise(viewOf(position), signal);
    dismissEngineTrouble();
    return advice;
  } catch (error) {
    if (!signal.aborted) showEngineTrouble(error);
    return null;
  }
}

/** Returns null without the engine, since a warning is only a courtesy. @param {Position} position */
export async function outlookFor(position) {
  try {
    return await outlook(viewOf(position));
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

/** @param {Parts<"session" | "controller">} parts @param {Advice} advice @param {number} idea */
function showAdvice(parts, advice, idea) {
  const { table } = parts.controller;
  const { hints, hopeless, knot } = advice;
  const before = hopeless ? hopelessText(advice) : "";
  const knotted = knot?.cards ?? [];
  // Pointless moves may remain, but a hint would contradict the notice.
  const stuck = isOutOfMoves(parts.session.game.position);
  const hint = stuck ? undefined : hints.at(idea);
  if (hint) {
    const notes = { before, after: countOf(idea, hints.length) };
    const run = () => showPlan(parts, hint, () => showAdvice(parts, advice, idea));
    const action = hint.line.length > 1 ? { label: sentence("common.show_me"), run } : undefined;
    table.showHint(hint.move, inWords(...hint.why), { ...notes, cards: knotted, action });
  } else {
    const verdict = stuck ? sentence("advice.out_of_moves") : sentence("advice.no_help");
    say(`${before} ${verdict}`.trim(), { about: knotted });
  }
  table.lightUp(knotted);
}

/** @param {Parts<"session" | "controller">} parts @param {Hint} hint @param {() => void} onReturn */
async function showPlan({ session, controller }, { line, why }, onReturn) {
  const { position } = session.game;
  const plan = await load(() => import("../screens/coach/plan.js"));
  if (position !== session.game.position) return;
  plan?.showPlan(controller, position, line, inWords(...why), onReturn);
}

/** @param {number} idea From 0. @param {number} ideas */
function countOf(idea, ideas) {
  if (ideas === 1) return "";
  const count = sentence("advice.idea", { number: idea + 1, total: ideas });
  return idea === 0 ? `${count} ${sentence("advice.next_idea")}` : count;
}

/** @param {Outlook} outlook */
export function hopelessText({ knot }) {
  const reason = knot ? inWords(...knot.why) : sentence("advice.proven_hopeless");
  return `${sentence("advice.hopeless")} ${reason}`;
}
