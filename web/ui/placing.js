/** Words float over the page, so that no card moves for them. This finds where they hide least. */

import { sharedArea } from "./boxes.js";

/** @import { Box } from "./boxes.js" */

/** `weight` is the harm done by covering one pixel of it. @typedef {Box & {weight: number}} Obstacle */

/** In the window's coordinates, the best area first. @typedef {{areas: Box[], obstacles: Obstacle[]}} Surroundings */

/** The weight of what the words are about. They may also stand just above or below it. */
export const NEVER_COVER = 10_000;
const MARGIN = 4;
/** A later place must be better by this much, so that words keep to their usual one. */
const WORTH_MOVING = 600;

/** Returns the box that it was given. @param {HTMLElement} element @param {Surroundings} surroundings */
export function place(element, { areas, obstacles }) {
  const { style } = element;
  const sizeWithin = measurer(element);
  /** @param {Box} box */
  const harmOf = (box) =>
    obstacles.reduce((sum, obstacle) => sum + sharedArea(box, obstacle) * obstacle.weight, 0);
  let best = { harm: Infinity, box: areas[0] };
  for (const area of areas) {
    const { width, height } = sizeWithin(area.width - 2 * MARGIN);
    for (const y of rowsIn(area, height, obstacles)) {
      const box = { x: area.x + (area.width - width) / 2, y, width, height };
      const harm = harmOf(box);
      if (harm < best.harm - WORTH_MOVING) best = { harm, box };
    }
    if (best.harm <= WORTH_MOVING) break;
  }
  style.setProperty("--room", `${best.box.width}px`);
  style.inset = `${Math.round(best.box.y + scrollY)}px auto auto ${Math.round(best.box.x)}px`;
  return best.box;
}

/** Measuring forces a layout, so each width is tried once. @param {HTMLElement} element */
function measurer(element) {
  /** @type {Map<number, {width: number, height: number}>} */
  const sizes = new Map();
  element.style.inset = "0 auto auto 0";
  return (/** @type {number} */ room) => {
    const known = sizes.get(room);
    if (known) return known;
    element.style.setProperty("--room", `${room}px`);
    const { width, height } = element.getBoundingClientRect();
    const size = { width: Math.ceil(width), height };
    sizes.set(room, size);
    return size;
  };
}

/** The foot of the area first. @param {Box} area @param {number} height @param {Obstacle[]} obstacles */
function rowsIn(area, height, obstacles) {
  const top = area.y + MARGIN;
  const foot = Math.max(top, area.y + area.height - height - MARGIN);
  const beside = obstacles
    .filter(({ weight }) => weight === NEVER_COVER)
    .flatMap((box) => [box.y + box.height + MARGIN, box.y - height - MARGIN])
    .filter((y) => y > top && y < foot);
  // The words scroll away with the game, which is as high as the window.
  const lowest = innerHeight - scrollY - height;
  return [foot, ...beside, top].map((y) => Math.max(-scrollY, Math.min(y, lowest)));
}
