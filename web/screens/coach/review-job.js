/** The engine at work on a review. It goes on while any of the review's panels is open. */

import { writePosition } from "../../game/notation.js";
import { excuseFor, reviewInParts } from "./solver.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Part, Review } from "../../engine/api.js" */
/** @import { Line } from "../shared/known-line.js" */

/** The last job is kept, so that a finished review is not worked out twice. @type {ReviewJob | null} */
let latest = null;

/** @param {Parts<"session" | "settings" | "controller">} parts @param {Line} line */
export function reviewJobFor(parts, line) {
  const subject = [writePosition(line.positions[0]), ...line.moves].join(" ");
  if (latest?.subject !== subject) latest = new ReviewJob(parts, line, subject);
  return latest;
}

export class ReviewJob extends EventTarget {
  /** What has arrived so far. @type {Review | null} */
  review = null;
  isComplete = false;
  /** Why the last try failed, if it did. */
  trouble = "";
  #parts;
  /** @type {AbortController | null} */
  #work = null;

  /** @param {Parts<"session" | "settings" | "controller">} parts @param {Line} line @param {string} subject */
  constructor(parts, line, subject) {
    super();
    this.#parts = parts;
    this.line = line;
    this.subject = subject;
  }

  /** Call `draw` now, and whenever more is known. @param {() => void} draw @param {AbortSignal} signal */
  follow(draw, signal) {
    this.addEventListener("change", draw, { signal });
    this.ask();
    draw();
  }

  async ask() {
    if (this.isComplete || (this.#work && !this.#work.signal.aborted)) return;
    const { controller } = this.#parts;
    const work = new AbortController();
    const { signal } = work;
    this.#work = work;
    this.trouble = "";
    controller.addEventListener("change", () => controller.mode === "watch" || work.abort(), {
      signal,
    });
    this.#changed();
    try {
      const options = { ...whatToAsk(this.#parts), signal };
      await reviewInParts(this.line, options, (review) => this.#take(review));
      this.isComplete = true;
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = excuseFor(error, signal);
    }
    work.abort();
    this.#changed();
  }

  /** A review that was cut short is worked out again, but what it showed stays. @param {Review} review */
  #take(review) {
    if (review.ready.length <= (this.review?.ready.length ?? 0)) return;
    this.review = review;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {Parts<"session" | "settings">} parts @returns {{parts?: Part[], dealtWinnable: boolean}} */
function whatToAsk({ session, settings }) {
  const { deal, isWon } = session.game;
  // These are the deals of which the masthead says whether they can be won.
  const isGraded = Boolean(deal.link.deal) && settings.current.deals === "winnable";
  const dealtWinnable = Boolean(deal.winnable) || isGraded;
  return { parts: isWon ? ["chances", "hardest", "par"] : undefined, dealtWinnable };
}
