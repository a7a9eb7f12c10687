/** Points and rectangles, in CSS pixels. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The distance is zero for a point inside the box. @param {Point} point @param {Box} box */
export function distanceToBox({ x, y }, box) {
  const across = Math.max(box.x - x, 0, x - box.x - box.width);
  return Math.hypot(across, Math.max(box.y - y, 0, y - box.y - box.height));
}

/** @param {Element} element @param {Point} [origin] A point of the window. @returns {Box} */
export function boxOf(element, origin = { x: 0, y: 0 }) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x - origin.x, y: y - origin.y, width, height };
}
