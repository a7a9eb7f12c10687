/** Where each card lies in its column. Pure arithmetic, in CSS pixels. */

import { isInSequence } from "../../game/changes.js";
import { clamp } from "./geometry.js";

/** @import { View } from "../../game/rules.js" */
/** @import { Box } from "../../ui/boxes.js" */
/** @import { Geometry } from "./geometry.js" */

/**
 * @typedef {object} Placing
 * @property {string} key A card, a `backKey` or a `spaceKey`.
 * @property {number} column
 * @property {"card" | "back" | "space"} kind
 * @property {boolean} linked Whether it continues a sequence.
 * @property {boolean} pictured Whether there is room for more than its rank and suit.
 * @property {number} length Of the whole card, which stops where its column does.
 */

/** The place of one piece. Its height is that of the part that shows. @typedef {Box & Placing} Spot */

/**
 * @typedef {object} Layout
 * @property {Map<string, Spot>} spots By key; lower pieces come first.
 * @property {boolean[]} cramped Which columns are squeezed enough to be worth opening.
 */

export const OPENER_HEIGHT = 30;

/** The strip of a covered card: as high as a fingertip, easy to hit, and only just legible. */
const STRIP = { roomy: 44, easy: 28, cramped: 17 };
/** Inside a sequence, a card can be told from its neighbours, so in the end only its edge shows. */
const EDGE = 4;
/** The face-down card that turns next must show beyond the outline of a marked card that lies on it. */
const NEXT_TO_TURN = 8;
const OPENED_STRIP = 34;
/** A table counts as upright when its height is more than this share of its width. */
const UPRIGHT = 0.9;
/** A picture needs this much of a card's width, below the band. */
const LEAST_PICTURE = 0.4;

/** @param {number} column @param {number} depth */
export const backKey = (column, depth) => `back-${column}-${depth}`;

/** @param {number} column */
export const spaceKey = (column) => `space-${column}`;

/**
 * @param {Geometry} geometry @param {View["columns"]} columns
 * @param {object} [needs]
 * @param {number | null} [needs.opened] A column to spread out over the table.
 * @param {string[]} [needs.lit] Pieces that must stay easy to read.
 * @param {number | null} [needs.landing] A column whose last card must have room for a hint's outline.
 * @returns {Layout}
 */
export function arrange(geometry, columns, { opened = null, lit = [], landing = null } = {}) {
  const fans = columns.map((column, index) => fan(geometry, column, index, lit, index === landing));
  const spots = fans.flatMap(({ spots }, index) =>
    index === opened ? spreadOut(geometry, spots) : spots,
  );
  return {
    spots: new Map(spots.map((spot) => [spot.key, spot])),
    cramped: fans.map(({ cramped }) => cramped),
  };
}

/**
 * How much shows of the face-down card that turns next, of any other, of a card between two others
 * of its sequence, of a sequence's last card, of any other covered card, of a lit one, and of the
 * column's last card.
 * @typedef {Record<"turning" | "back" | "inner" | "linked" | "loose" | "lit" | "last", number>} Steps
 */

/** From roomy to tight: what tells the player least gives way first. @param {Geometry} geometry @param {number} leastLast @returns {Steps[]} */
function spacings({ width, height, cardWidth, cardHeight, band }, leastLast) {
  const { easy, cramped } = STRIP;
  const roomy = Math.min(Math.max(STRIP.roomy, Math.round(band * 1.1)), cardHeight);
  const whole = clamp(band, easy, roomy);
  const sliver = Math.max(5, cardWidth * 0.07);
  const cropped = Math.min(band + cardWidth / 2, cardHeight);
  // Short columns spread out to use the height, most of all on an upright tablet.
  const rows = height > width * UPRIGHT ? 10.5 : 15;
  const spread = Math.max(roomy, Math.round(Math.min(height / rows, cardWidth * 0.78)));
  const back = 8 + cardWidth / 10;
  const usual = [
    {
      back: Math.max(back, (spread - roomy) * 1.3),
      linked: spread,
      loose: spread,
      last: cardHeight,
    },
    { back, linked: roomy, loose: roomy, last: cardHeight },
    { back: sliver, linked: whole, loose: roomy, last: cardHeight },
    { back: sliver, linked: whole, loose: roomy, last: cropped },
    { back: sliver, linked: Math.max(easy, whole * 0.8), loose: whole, last: cropped },
    { back: 4, linked: easy, loose: easy, last: easy },
    { back: 3, linked: cramped, loose: cramped, last: easy },
  ];
  return usual.map((steps) => ({
    ...steps,
    turning: Math.max(NEXT_TO_TURN, steps.back),
    inner: steps.linked,
    lit: Math.max(easy, steps.loose),
    last: Math.max(leastLast, steps.last),
  }));
}

/** @param {Geometry} geometry @param {(keyof Steps)[]} roles @param {number} available @param {number} leastLast */
function stepsThatFit(geometry, roles, available, leastLast) {
  /** @param {Steps} steps */
  const length = (steps) => roles.reduce((sum, role) => sum + steps[role], 0);
  const usual = spacings(geometry, leastLast);
  const tightest = usual[usual.length - 1];
  const cramped = length(tightest) > available;
  const room = available - (cramped ? OPENER_HEIGHT : 0);
  const nothing = {
    turning: NEXT_TO_TURN,
    back: 0,
    inner: 0,
    linked: 0,
    loose: 0,
    lit: STRIP.cramped,
    last: tightest.last,
  };
  const all = [...usual, { ...tightest, inner: EDGE }, nothing];
  const fitting = all.findIndex((steps) => steps === nothing || length(steps) <= room);
  if (fitting === 0) return { steps: all[0], cramped };
  const [loose, tight] = [all[fitting - 1], all[fitting]];
  const spare = room - length(tight);
  const share = clamp(spare / (length(loose) - length(tight) || 1), 0, 1);
  /** @param {keyof Steps} role */
  const mix = (role) => tight[role] + share * (loose[role] - tight[role]);
  const steps = {
    turning: mix("turning"),
    back: mix("back"),
    inner: mix("inner"),
    linked: mix("linked"),
    loose: mix("loose"),
    lit: mix("lit"),
    last: mix("last"),
  };
  return { steps, cramped };
}

/**
 * @param {Geometry} geometry @param {View["columns"][number]} pile @param {number} column @param {string[]} lit @param {boolean} isLanding
 * @returns {{spots: Spot[], cramped: boolean}}
 */
function fan(geometry, { hidden, cards }, column, lit, isLanding) {
  const { cardWidth, cardHeight, band } = geometry;
  const box = geometry.columns[column];
  const plain = { ...box, column, linked: false, pictured: false, length: cardHeight };
  if (hidden + cards.length === 0) {
    const key = spaceKey(column);
    return { spots: [{ ...plain, height: cardHeight, key, kind: "space" }], cramped: false };
  }
  const backs = Array.from({ length: hidden }, (_, depth) => backKey(column, depth));
  const keys = [...backs, ...cards];
  const links = keys.map((key, depth) => depth > hidden && isInSequence(keys[depth - 1], key));
  const roles = keys.map((key, depth) => {
    if (depth === keys.length - 1) return "last";
    if (lit.includes(key)) return "lit";
    if (depth < hidden) return depth === hidden - 1 ? "turning" : "back";
    if (!links[depth]) return "loose";
    return links[depth + 1] ? "inner" : "linked";
  });
  const { steps, cramped } = stepsThatFit(
    geometry,
    roles,
    box.height,
    isLanding ? Math.min(2 * band + 1, cardHeight) : 0,
  );
  let reached = box.y;
  const edges = [box.y];
  for (const role of roles) {
    reached += steps[role];
    edges.push(Math.round(reached));
  }
  /** @type {Spot[]} */
  const spots = keys.map((key, depth) => {
    const [y, height] = [edges[depth], edges[depth + 1] - edges[depth]];
    const kind = depth < hidden ? "back" : "card";
    const pictured = roles[depth] === "last" && height >= band + cardWidth * LEAST_PICTURE;
    const length = Math.min(cardHeight, edges[keys.length] - y);
    return { ...plain, y, height, key, kind, linked: links[depth], pictured, length };
  });
  return { spots, cramped };
}

/** Lay a column out in lanes, side by side, like columns of text. @param {Geometry} geometry @param {Spot[]} spots */
function spreadOut({ width, cardWidth, band, gap, columns }, spots) {
  const [{ y: top, height }] = columns;
  const available = height - OPENER_HEIGHT - 2 * gap;
  const strip = Math.max(OPENED_STRIP, band);
  const lanes = Math.min(
    Math.ceil(spots.length / Math.max(1, Math.floor(available / strip))),
    columns.length,
  );
  const perLane = Math.ceil(spots.length / lanes);
  const step = Math.floor(Math.min(Math.max(STRIP.roomy, band), available / perLane));
  const pitch = Math.min(cardWidth * 1.3, width / lanes);
  const left = (width - (lanes - 1) * pitch - cardWidth) / 2;
  return spots.map((spot, depth) => {
    const x = Math.round(left + Math.floor(depth / perLane) * pitch);
    const y = top + (depth % perLane) * step;
    return { ...spot, x, y, height: step, length: step, pictured: false };
  });
}
