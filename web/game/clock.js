/** A stopwatch. It uses the monotonic clock, so that setting the date changes nothing. */
export class Clock {
  #banked;
  /** @type {number | null} */
  #runningSince = null;

  constructor(milliseconds = 0) {
    this.#banked = milliseconds;
  }

  get milliseconds() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** Mark a change that costs no move, so that this copy of the game is the later one. */
  tick(past = this.milliseconds) {
    this.#banked += Math.max(0, past - this.milliseconds) + 1;
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.milliseconds;
    this.#runningSince = running ? performance.now() : null;
  }
}

/** "4:07" or "1:04:07". @param {number} milliseconds */
export function writeTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
