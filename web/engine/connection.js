/** The connection to the worker. Questions take turns, since there is one arena. */

import { GameError } from "../game/errors.js";
import { sentence } from "../locales/sentences.js";

/** @import { Progress } from "./machine.js" */
/** @import { Question } from "./encoding.js" */

/** WebAssembly is off, or the engine did not load. The next question tries again. */
export class EngineError extends GameError {}

const LOADING_PATIENCE_MS = 30_000;

/** @type {Promise<Worker> | null} */
let loading = null;
/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();
/** How many questions that a player waits for are unanswered. */
let urgent = 0;

/** The worker's next message. If it fails, it is ended. @param {Worker} worker @returns {Promise<Progress>} */
function reply(worker) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.failure ? reject(data.failure) : resolve(data));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message);
    };
  }).catch((cause) => giveUp(worker, cause));
}

/** @param {Worker | null} worker @param {unknown} cause @returns {never} */
function giveUp(worker, cause) {
  worker?.terminate();
  loading = null;
  throw new EngineError(sentence("error.no_engine"), { cause });
}

async function load() {
  // Queued, so that even a failure at once finds `loading` set, and clears it.
  await null;
  if (!globalThis.WebAssembly || !globalThis.Worker) giveUp(null, "WebAssembly is off.");
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const timer = setTimeout(() => worker.dispatchEvent(new Event("error")), LOADING_PATIENCE_MS);
  await reply(worker).finally(() => clearTimeout(timer));
  return worker;
}

export function connect() {
  loading ??= load();
  return loading;
}

/**
 * The answer, or the signal's reason once it is aborted. It is null if the question gave way.
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @param {(answer: any) => void} [onProgress] Gets what there is of the answer after each slice.
 * @returns {Promise<any>}
 */
export function ask(question, signal, onProgress) {
  if (!question.canWait) urgent++;
  const turn = lastInLine.then(async () => {
    signal?.throwIfAborted();
    const worker = await connect();
    for (let first = true; ; first = false) {
      if (question.canWait && urgent > 0) return null;
      worker.postMessage(first ? question : null);
      const { done, answer } = await reply(worker);
      signal?.throwIfAborted();
      if (answer) onProgress?.(answer);
      if (done) return answer;
    }
  });
  lastInLine = turn.catch(() => undefined).then(() => question.canWait || urgent--);
  return turn;
}

/**
 * Ask a question that nobody waits for. It gives way to any other, and then starts again.
 * @param {() => Question} makeQuestion @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function askWhenIdle(makeQuestion, signal) {
  for (;;) {
    const answer = await ask({ ...makeQuestion(), canWait: true }, signal);
    if (answer) return answer;
  }
}
