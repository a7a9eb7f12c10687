/** Notices midnight, also on a page that slept through it. */

import { today } from "../game/dates.js";

const CHECK_MS = 30_000;

/** @param {(lastDay: string) => void} listener @param {AbortSignal} [signal] Stops the watch. */
export function onNewDay(listener, signal) {
  let day = today();
  function check() {
    const lastDay = day;
    day = today();
    if (day !== lastDay) listener(lastDay);
  }
  const timer = setInterval(check, CHECK_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
}
