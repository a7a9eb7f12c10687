/** The win: it loads the cascade, lets a tap or a key skip it, and keeps its last picture in view. */

import { motionAllowed } from "./appearance.js";

/** @import { Box } from "../../ui/boxes.js" */
/** @import { Board } from "./board.js" */
/** @import { Geometry } from "./geometry.js" */

/** The figures of a win wait no longer than this for the cascade's script. */
const PATIENCE_MS = 2000;

/** @param {number} milliseconds @returns {Promise<null>} */
const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds, null));

export class Celebration {
  /** @type {HTMLElement | null} */
  #element = null;
  /** Builds the cascade for the present size of the table. @type {((flying: boolean) => HTMLElement) | null} */
  #build = null;
  /** @type {Box | null} */
  #beside = null;
  /** Stands for the win being celebrated, so that a script that arrives too late shows nothing. @type {object | null} */
  #win = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** It resolves when the cards are at rest. @param {boolean} unaided @param {number} delay In milliseconds. */
  async start(unaided, delay) {
    this.end();
    const win = {};
    this.#win = win;
    // A win is still a win when its cascade cannot be fetched.
    const loading = import("./cascade.js").catch(() => null);
    await wait(delay);
    const module = await Promise.race([loading, wait(PATIENCE_MS)]);
    if (!module || this.#win !== win) return;
    this.#build = (flying) => module.cascade(this.board.geometry, unaided, flying);
    const flights = this.#show(motionAllowed())?.getAnimations({ subtree: true }) ?? [];
    /** @param {Event} event */
    const skip = (event) => {
      // Enter or Space would go on to press the first button of the dialog that follows.
      if (event instanceof KeyboardEvent && [" ", "Enter"].includes(event.key))
        event.preventDefault();
      for (const flight of flights) flight.finish();
    };
    const listening = new AbortController();
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, skip, { capture: true, signal: listening.signal });
    }
    await Promise.allSettled(flights.map(({ finished }) => finished));
    listening.abort();
  }

  resize() {
    this.#show(false);
  }

  /** Shrink the cards to lie beside a box, or with null, let them fill the table. @param {Box | null} box */
  keepBeside(box) {
    this.#beside = box;
    this.#element?.style.setProperty("transform", box && besideBox(this.board.geometry, box));
  }

  end() {
    if (!this.#win) return;
    this.#win = null;
    this.#build = null;
    this.#remove();
    this.board.root.classList.remove("won");
  }

  /** @param {boolean} flying */
  #show(flying) {
    if (!this.#build) return null;
    this.#remove();
    this.#element = this.#build(flying);
    // The tap that skips the cascade is not meant for any cards that stay beneath it.
    this.#element.addEventListener("pointerdown", (event) => event.stopPropagation());
    this.keepBeside(this.#beside);
    this.board.overlay.append(this.#element);
    this.board.root.classList.add("won");
    return this.#element;
  }

  #remove() {
    for (const flight of this.#element?.getAnimations({ subtree: true }) ?? []) flight.cancel();
    this.#element?.remove();
    this.#element = null;
  }
}

/** In less room than this, in pixels, the cards would be specks. They stay behind the box instead. */
const LEAST_ROOM = 200;

/**
 * The transform that shrinks the cards into the larger part of the table that a box leaves free.
 * @param {Geometry} geometry @param {Box} box
 */
function besideBox({ width, height }, box) {
  const right = box.x + box.width;
  const parts = [
    { x: 0, width, height: Math.min(height, box.y) },
    { x: 0, width: Math.min(width, box.x), height },
    { x: right, width: width - right, height },
  ].map((part) => ({ ...part, diameter: Math.min(part.width, part.height) }));
  const [free] = parts.sort((a, b) => b.diameter - a.diameter);
  if (free.diameter < LEAST_ROOM) return "none";
  const scale = free.diameter / Math.min(width, height);
  const [x, y] = [free.x + (free.width - width) / 2, (free.height - height) / 2];
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
