/** How often a running clock must be advanced. */
export const HEARTBEAT_MS = 1000;
/** A longer gap between heartbeats means that the device slept, which fires no event on some. */
const SLEEP_MS = 15_000;

/** A stopwatch. It uses the monotonic clock, so that setting the date changes nothing. */
export class Clock {
  #counted;
  /** When the clock was last advanced, or null while it stands. @type {number | null} */
  #advancedAt = null;

  constructor(milliseconds = 0) {
    this.#counted = milliseconds;
  }

  get milliseconds() {
    this.advance();
    return Math.round(this.#counted);
  }

  /** Count the time since the last call, unless the device slept through it. */
  advance() {
    if (this.#advancedAt === null) return;
    const now = performance.now();
    if (now - this.#advancedAt < SLEEP_MS) this.#counted += now - this.#advancedAt;
    this.#advancedAt = now;
  }

  /** Mark a change that costs no move, so that this copy of the game is the later one. */
  tick(past = 0) {
    this.#counted = Math.max(past, this.milliseconds) + 1;
  }

  /** @param {boolean} running */
  run(running) {
    this.advance();
    this.#advancedAt = running ? performance.now() : null;
  }
}

/** "4:07" or "1:04:07". @param {number} milliseconds */
export function writeTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
