/** A hint's arrow. It runs between the columns and around their ends, so that it hides no rank. */

import { svg } from "../../ui/elements.js";

/** @import { Box, Point } from "../../ui/boxes.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Layout, Spot } from "./layout.js" */

/** In card widths. */
const HEAD = 0.2;
const CLEARANCE = 0.11;

/** The arrow's corners, from tail to tip. @param {Geometry} geometry @param {Layout} layout @param {Spot} from @param {Spot} to @returns {Point[]} */
export function route({ cardWidth, band, gap, height, columns }, { spots }, from, to) {
  const direction = Math.sign(to.x - from.x);
  /** The gutter on one side of a card. @param {Spot} spot @param {number} side */
  const gutter = (spot, side) => spot.x + cardWidth / 2 + (side * (cardWidth + gap)) / 2;
  const start = { x: gutter(from, direction), y: from.y + Math.min(from.height, band) / 2 };
  const middle = to.x + cardWidth / 2;
  const open = to.pictured || to.kind === "space";
  const tip = open
    ? { x: middle - direction * cardWidth * 0.1, y: to.y + (band + to.height) / 2 }
    : { x: middle - (direction * cardWidth) / 2, y: to.y + to.height };
  const clearance = cardWidth * CLEARANCE;
  const ends = [...spots.values()]
    .filter(({ x }) => (x - from.x) * (x - to.x) < 0)
    .map(({ y, height }) => y + height + clearance);
  if (open && ends.every((end) => end <= tip.y)) return [start, { ...start, y: tip.y }, tip];

  const foot = to.y + to.height;
  const below = Math.max(...ends, foot + cardWidth * HEAD + clearance);
  if (below < height - clearance / 2) {
    return [start, { ...start, y: below }, { x: middle, y: below }, { x: middle, y: foot }];
  }
  const x = gutter(to, -direction);
  const over = ends.length > 0 ? [start.x, x].map((x) => ({ x, y: columns[0].y })) : [];
  return [start, ...over, { x, y: tip.y }, ...(open ? [tip] : [])];
}

/** @param {Point[]} corners @param {number} cardWidth */
export function drawArrow(corners, cardWidth) {
  const [before, tip] = corners.slice(-2);
  const heading = Math.atan2(tip.y - before.y, tip.x - before.x);
  /** @param {number} turn */
  const barb = (turn) => ({
    x: tip.x - cardWidth * HEAD * Math.cos(heading + turn),
    y: tip.y - cardWidth * HEAD * Math.sin(heading + turn),
  });
  /** @param {Point[]} points */
  const line = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const head = `${line([barb(0.6), tip, barb(-0.6)])}Z`;
  const d = line(corners) + head;
  const parts = [svg("path", { d }), svg("path", { d }), svg("path", { d: head })];
  return svg("svg", { class: "arrow" }, ...parts);
}

/** A box around each stretch. @param {Point[]} corners @param {number} cardWidth @returns {Box[]} */
export function boxesAlong(corners, cardWidth) {
  const margin = (cardWidth * CLEARANCE) / 2;
  return corners.slice(1).map((end, index) => {
    const start = corners[index];
    return {
      x: Math.min(start.x, end.x) - margin,
      y: Math.min(start.y, end.y) - margin,
      width: Math.abs(start.x - end.x) + 2 * margin,
      height: Math.abs(start.y - end.y) + 2 * margin,
    };
  });
}
