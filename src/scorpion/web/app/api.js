/** Requests to the server, by relative URL so that the game works under any path. */

import { GameError } from "../game/errors.js";
import { isObject } from "../storage/fields.js";

/** The server is busy or out of reach, as opposed to refusing what was asked. */
export class UnavailableError extends GameError {}

const TRY_LATER = [429, 502, 503, 504];

/**
 * The JSON answer. A busy server is asked again when it says to, for as long as patience lasts.
 * Throws a GameError fit to show, or the signal's reason once it is aborted.
 * @param {string} route "hint" for api/hint.
 * @param {object} [options]
 * @param {Record<string, string>} [options.query]
 * @param {unknown} [options.body] Makes it a POST.
 * @param {AbortSignal} [options.signal]
 * @param {number} [options.patience] Seconds.
 * @returns {Promise<any>}
 */
export async function ask(route, { query, body, signal, patience = 30 } = {}) {
  const url = `api/${route}?${new URLSearchParams(query)}`;
  const deadline = performance.now() + patience * 1000;
  for (;;) {
    const { response, answer } = await send(url, body, deadline, signal);
    if (response.ok && answer) return answer;
    if (response.status < 500 && response.status !== 429 && typeof answer?.detail === "string") {
      throw new GameError(answer.detail);
    }
    if (!TRY_LATER.includes(response.status)) {
      throw new UnavailableError("The server gave no answer.");
    }
    // The random part keeps refused players from all coming back at the same moment.
    const wait = (Number(response.headers.get("Retry-After")) || 1) * 1000 + Math.random() * 250;
    if (performance.now() + wait > deadline) {
      throw new UnavailableError("The server is busy. Try again in a moment.");
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * @param {string} url
 * @param {unknown} body
 * @param {number} deadline
 * @param {AbortSignal} [signal]
 */
async function send(url, body, deadline, signal) {
  signal?.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, deadline - performance.now());
  signal?.addEventListener("abort", abort);
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(url, { ...(post ?? {}), signal: request.signal });
    const answer = await response.json().catch(() => null);
    signal?.throwIfAborted();
    return { response, answer: isObject(answer) ? answer : null };
  } catch {
    signal?.throwIfAborted();
    throw new UnavailableError(
      navigator.onLine ? "The server cannot be reached." : "You are offline.",
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
