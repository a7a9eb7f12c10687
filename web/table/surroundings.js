/** Where messages may lie on the page, and how much it matters if they cover each thing. */

import { boxOf } from "../ui/boxes.js";
import { byId } from "../ui/elements.js";
import { NEVER_COVER } from "../ui/placing.js";
import { STOCK } from "./draw/marks.js";

/** @import { Scene } from "./draw/scene.js" */
/** @import { Box } from "../ui/boxes.js" */
/** @import { Obstacle, Surroundings } from "../ui/placing.js" */

const WEIGHTS = { buttons: 200, numbers: 60, rank: 4, masthead: 0.2, picture: 0.3 };
/** A message narrower than this many pixels would be too tall to read. */
const NARROWEST = 190;

/** @param {Scene} scene @param {string[]} about The pieces that the message names. @returns {Surroundings} */
export function surroundings(scene, about) {
  const { root, geometry, piles, openers } = scene.board;
  const table = boxOf(root);
  const masthead = boxOf(byId("masthead"));
  /** @template {Box} B @param {B} box */
  const inWindow = (box) => ({ ...box, x: box.x + table.x, y: box.y + table.y });
  const numbers = { ...table, height: geometry.columns[0].y, weight: WEIGHTS.numbers };
  const buttons = [
    byId("toolbar"),
    byId("ways-out"),
    byId("title"),
    byId("dock"),
    ...openers.filter(({ hidden }) => !hidden),
  ];
  return {
    areas: [table, masthead, ...spans(scene).map(inWindow)].filter(({ width }) => width > 0),
    obstacles: [
      ...pieces(scene, about).map(inWindow),
      ...buttons.map((element) => ({ ...boxOf(element), weight: WEIGHTS.buttons })),
      { ...boxOf(piles.stock), weight: about.includes(STOCK) ? NEVER_COVER : WEIGHTS.buttons },
      { ...masthead, weight: WEIGHTS.masthead },
      numbers,
    ],
  };
}

/** Every run of neighbouring columns that is wide enough, the widest first. @param {Scene} scene */
function spans({ board }) {
  const { columns, cardWidth, gap, height } = board.geometry;
  return [6, 5, 4, 3, 2]
    .flatMap((count) =>
      columns
        .slice(0, columns.length - count + 1)
        .map(({ x }) => ({ x: x - gap, y: 0, width: count * (cardWidth + gap) + gap, height })),
    )
    .filter(({ width }) => width >= NARROWEST);
}

/** @param {Scene} scene @param {string[]} about @returns {Obstacle[]} */
function pieces({ layout, board }, about) {
  return [...layout.spots.values()].flatMap(({ x, y, width, height, key, kind }) => {
    const box = { x, y, width, height };
    if (about.includes(key)) return [{ ...box, weight: NEVER_COVER }];
    const band = { ...box, height: Math.min(height, board.geometry.band), weight: WEIGHTS.rank };
    return [{ ...box, weight: WEIGHTS.picture }, ...(kind === "back" ? [] : [band])];
  });
}
