/** The Hint button. The engine is given the view and nothing else. */

import { advise } from "../engine/api.js";
import { isOutOfMoves } from "../game/endings.js";
import { DEAL, play, viewOf } from "../game/rules.js";
import { inWords, sentence } from "../locales/sentences.js";
import { ROOMY } from "../ui/message-view.js";
import { dismiss, dismissToast, notify, say } from "../ui/messages.js";
import { hopeless, outOfMoves } from "./dead-ends.js";
import { dismissEngineTrouble, showEngineTrouble } from "./engine-trouble.js";
import { load } from "./loading.js";

/** @import { Advice, Hint, Objection } from "../engine/api.js" */
/** @import { Position } from "../game/rules.js" */
/** @import { Parts } from "./parts.js" */

/** @typedef {Parts<"session" | "settings" | "controller" | "games" | "screens">} HintParts */

/** Returns the function that the Hint button runs. @param {HintParts} parts @param {(thinking: boolean) => void} showThinking */
export function createHints(parts, showThinking) {
  const { session, controller } = parts;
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
    const isRepeat = advice !== null;
    if (!advice) {
      request = new AbortController();
      const { signal } = request;
      showThinking(true);
      const answer = await adviceFor(session.game.position, signal);
      if (signal.aborted) return;
      stopWaiting();
      if (!answer) return;
      advice = answer;
      session.markHinted([session.game.position]);
    }
    // Pointless moves may remain, but a hint would contradict the notice.
    if (isOutOfMoves(session.game.position)) return repeatWaysOut(parts, advice);
    // Once the hint's message has been closed, the player starts again from the best idea.
    idea = controller.table.explainsHint ? (idea + 1) % advice.hints.length : 0;
    if (controller.mode === "play") showAdvice(parts, advice, idea, isRepeat);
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

/** The notice comes to the front and is spoken again, even if it was dismissed. @param {HintParts} parts @param {Advice} advice */
function repeatWaysOut(parts, advice) {
  if (parts.controller.mode !== "play") return;
  const notice = outOfMoves(parts);
  if (advice.knot) notice.text += ` ${hopeless(parts, advice).text}`;
  parts.controller.table.lightUp(advice.knot?.cards ?? []);
  dismissToast();
  dismiss(notice.id);
  notify(notice);
}

/** @param {HintParts} parts @param {Advice} advice @param {number} idea From 0. */
function showAdvice(parts, advice, idea, isRepeat = false) {
  const { table } = parts.controller;
  const hint = advice.hints.at(idea);
  const verdict = advice.hopeless ? hopeless(parts, advice) : null;
  const gains = verdict ? [] : (hint?.why.flatMap(({ cards }) => cards) ?? []);
  table.lightUp(advice.knot?.cards ?? gains, { better: gains });
  if (hint) {
    const onReturn = () => showAdvice(parts, advice, idea);
    const run = () => showPlan(parts, hint, onReturn);
    const why = hint.instead_of ? [whyAction(parts, hint.instead_of, onReturn)] : [];
    const showMe = hint.line.length > 1 ? [{ label: sentence("common.show_me"), run }] : [];
    const total = verdict ? 1 : advice.hints.length;
    const { text, brief } = reasonFor(hint, { idea, total, isRepeat }, parts);
    // No ghost shows the deal, so a phone says it in words.
    const dealing = hint.move === DEAL ? `${sentence("advice.press_deal")} ` : "";
    table.showHint(hint.move, text, {
      before: verdict?.text,
      brief: verdict ? sentence("advice.hopeless_move") : dealing + brief,
      actions: [...(verdict?.actions ?? why), ...showMe],
    });
  } else {
    say(`${verdict?.text ?? ""} ${sentence("advice.no_help")}`.trim(), verdict ?? {});
  }
}

/**
 * A phone has room for one sentence, and the last one says what the move gains. How to get the
 * next idea is said once: on a phone, only when the player asks again for a hint already read.
 * @param {Hint} hint @param {{idea: number, total: number, isRepeat: boolean}} turn @param {Parts<"settings">} parts
 */
function reasonFor({ why }, { idea, total, isRepeat }, { settings }) {
  const [reason, gain] = [inWords(...why), inWords(...why.slice(-1))];
  const count = sentence("advice.idea", { number: idea + 1, total });
  const teaches = total > 1 && !settings.current.ideasSeen && (isRepeat || ROOMY.matches);
  if (teaches) settings.update({ ideasSeen: true });
  if (total > 1 && idea > 0) return { text: `${reason} ${count}`, brief: gain };
  if (!teaches) return { text: reason, brief: gain };
  const tip = `${count} ${sentence("advice.next_idea")}`;
  return { text: `${reason} ${tip}`, brief: isRepeat ? tip : gain };
}

/** @param {Parts<"session" | "controller">} parts @param {Objection} objection @param {() => void} onReturn */
function whyAction({ session, controller }, objection, onReturn) {
  const { position } = session.game;
  async function run() {
    const screen = await load(() => import("../screens/coach/why.js"));
    if (position === session.game.position)
      screen?.whyNot(controller, position, objection, onReturn);
  }
  return { label: sentence("advice.why"), run };
}

/** @param {Parts<"session" | "controller">} parts @param {Hint} hint @param {() => void} onReturn */
async function showPlan({ session, controller }, { line, why }, onReturn) {
  const { position } = session.game;
  const plan = await load(() => import("../screens/coach/plan.js"));
  if (position !== session.game.position) return;
  // The plan's later moves are then no choices of the player's own either.
  const shown = [position];
  for (const move of line.slice(0, -1)) shown.push(play(shown[shown.length - 1], move));
  session.markHinted(shown, 0);
  plan?.showPlan(controller, position, line, inWords(...why), onReturn);
}
