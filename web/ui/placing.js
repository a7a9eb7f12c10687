/** Messages float over the page, so that no card moves for them. This finds where they hide least. */

import { sharedArea } from "./boxes.js";

/** @import { Box } from "./boxes.js" */

/** `weight` is the cost of covering one pixel of it. @typedef {Box & {weight: number}} Obstacle */

/** In the window's coordinates, the best area first. @typedef {{areas: Box[], obstacles: Obstacle[]}} Surroundings */

/** A card that a message names has this weight, and the message may go just above or below that card. */
export const NEVER_COVER = 10_000;
const MARGIN = 4;
/** A later place must be better by this much, so that a message keeps to its usual one. */
const WORTH_MOVING = 600;

/** Move the element to the best place, and return that place. @param {HTMLElement} element @param {Surroundings} surroundings */
export function place(element, { areas, obstacles }) {
  const { style } = element;
  const sizeWithin = measurer(element);
  /** @param {Box} box */
  const costOf = (box) =>
    obstacles.reduce((sum, obstacle) => sum + sharedArea(box, obstacle) * obstacle.weight, 0);
  let best = { cost: Infinity, box: areas[0] };
  for (const area of areas) {
    const { width, height } = sizeWithin(area.width - 2 * MARGIN);
    for (const y of rowsIn(area, height, obstacles)) {
      const box = { x: area.x + (area.width - width) / 2, y, width, height };
      const cost = costOf(box);
      if (cost < best.cost - WORTH_MOVING) best = { cost, box };
    }
    if (best.cost <= WORTH_MOVING) break;
  }
  style.setProperty("--available-width", `${best.box.width}px`);
  style.inset = `${Math.round(best.box.y + scrollY)}px auto auto ${Math.round(best.box.x)}px`;
  return best.box;
}

/** Measuring forces a layout, so each width is tried once. @param {HTMLElement} element */
function measurer(element) {
  /** @type {Map<number, {width: number, height: number}>} */
  const sizes = new Map();
  element.style.inset = "0 auto auto 0";
  return (/** @type {number} */ maxWidth) => {
    const known = sizes.get(maxWidth);
    if (known) return known;
    element.style.setProperty("--available-width", `${maxWidth}px`);
    const { width, height } = element.getBoundingClientRect();
    const size = { width: Math.ceil(width), height };
    sizes.set(maxWidth, size);
    return size;
  };
}

/** The heights at which to try a message, starting from the foot of the area. @param {Box} area @param {number} height @param {Obstacle[]} obstacles */
function rowsIn(area, height, obstacles) {
  const top = area.y + MARGIN;
  const foot = Math.max(top, area.y + area.height - height - MARGIN);
  const beside = obstacles
    .filter(({ weight }) => weight === NEVER_COVER)
    .flatMap((box) => [box.y + box.height + MARGIN, box.y - height - MARGIN])
    .filter((y) => y > top && y < foot);
  // Messages scroll away with the game, which is as high as the window.
  const lowest = innerHeight - scrollY - height;
  return [foot, ...beside, top].map((y) => Math.max(-scrollY, Math.min(y, lowest)));
}
