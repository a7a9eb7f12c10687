/**
 * Where each card of a cascade flies, and where it comes to rest. Pure arithmetic. A pose places a
 * card's middle, in pixels from the middle of the table, and its turn is in radians.
 */

/** @typedef {{x: number, y: number, turn: number, scale: number}} Pose */
/** The suit counts from 0 to 3 and the rank from 0 to 12. @typedef {{suit: number, rank: number}} Place */
/**
 * @typedef {object} Stage
 * @property {number} across How far a card's middle can go to either side and stay on the table.
 * @property {number} down The same, up or down.
 * @property {number} side Of the largest square on the table, in which the cards come to rest.
 * @property {number} cardWidth
 */
/** The time runs from 0 to 1. @typedef {(stage: Stage, place: Place, time: number) => Pose} Path */

const { abs, cos, max, min, PI, sin } = Math;
export const FULL_TURN = 2 * PI;

/** Goes to and fro between -1 and 1, as between two walls. @param {number} distance */
const rebound = (distance) => abs(((((distance - 1) % 4) + 4) % 4) - 2) - 1;

/** Each suit bounces across the table behind its King, lower each time. @type {Path} */
function bounce({ across, down }, { suit, rank }, time) {
  const own = max(0, time - (12 - rank) * 0.011);
  const phase = ((own * (3.1 + suit * 0.35) + 0.5) % 1) * 2 - 1;
  const height = (1 - phase ** 2) * (1 - own * 0.6);
  const x = rebound((suit - 1.5) * 0.5 + own * (suit % 2 ? -1 : 1) * (3.4 + suit * 0.5));
  return { x: across * x, y: down * (1 - 2 * height), turn: 0, scale: 1 };
}

/** The deck rises from the foot of the table and tumbles down on both sides. @type {Path} */
function fountain({ across, down }, { suit, rank }, time) {
  const flights = time * 2.4 + (rank * 4 + suit) / 52;
  const own = flights % 1;
  const reach = [-1, 0.55, -0.55, 1][suit];
  return {
    x: across * reach * sin(PI * own ** 2),
    y: down * (1 - (8 - 2 * abs(reach)) * own * (1 - own) * 1.12),
    turn: Math.sign(reach) * flights * FULL_TURN,
    scale: 0.6 + 0.4 * sin(PI * own),
  };
}

/** The suits are the four arms of a spiral that turns. @type {Path} */
function spiral({ across, down }, { suit, rank }, time) {
  const out = (rank + 2) / 14;
  const angle = (suit / 4 + time * 1.5) * FULL_TURN + out * 2.6 * cos(time * PI * 1.5);
  return {
    x: across * out * sin(angle),
    y: -down * out * cos(angle),
    turn: angle,
    scale: 0.45 + 0.55 * out,
  };
}

/** The whole deck follows the last King round a figure of eight. @type {Path} */
function ribbon({ across, down }, { suit, rank }, time) {
  const angle = (time * 1.4 + (suit * 13 + rank) / 60) * FULL_TURN;
  const [slow, quick] = [sin(angle), sin(2 * angle) * 0.85];
  const [x, y] = across > down ? [slow, quick] : [quick, slow];
  return { x: across * x, y: down * y, turn: 0.45 * cos(angle), scale: 0.9 };
}

export const PATHS = { bounce, fountain, spiral, ribbon };

/** Where a suit's firework bursts, and when. @param {Stage} stage @param {number} suit */
export function burstOf({ across, down }, suit) {
  const [x, y] = [suit % 2 ? 0.5 : -0.5, suit < 2 ? -0.55 : 0.4];
  return { x: across * x, y: down * y, time: 0.2 + suit * 0.11 };
}

/** For a win with no help and no undo, each suit climbs like a rocket and bursts into a wheel. @type {Path} */
export function fireworks(stage, { suit, rank }, time) {
  const burst = burstOf(stage, suit);
  const climb = 1 - min(1, max(0, (burst.time - time) / 0.12)) ** 2;
  const since = max(0, time - burst.time);
  const open = 1 - Math.exp(-since * 22);
  const angle = (rank / 13 + since * (suit % 2 ? -0.9 : 0.9)) * FULL_TURN;
  const radius = open * stage.side * 0.19;
  return {
    x: burst.x * (0.4 + 0.6 * climb) + radius * sin(angle),
    y: stage.down + (burst.y - stage.down) * climb - radius * cos(angle),
    turn: angle * open,
    scale: 0.4 + 0.25 * open,
  };
}

/** Four fans, one for each suit, around the title. @param {Stage} stage @param {Place} place @returns {Pose} */
export function fans({ side, cardWidth }, { suit, rank }) {
  const turn = (rank - 6) * 0.135;
  return {
    x: side * (suit % 2 ? 0.25 : -0.25) + cardWidth * sin(turn),
    y: side * (suit < 2 ? -0.29 : 0.22) + cardWidth * (1 - cos(turn)),
    turn,
    scale: 1,
  };
}

/** A ring of four arcs, each of which ends in its King. @param {Stage} stage @param {Place} place @returns {Pose} */
export function ring({ side, cardWidth }, { suit, rank }) {
  const turn = ((suit * 17 + rank - 12) / 68) * FULL_TURN;
  const radius = side * 0.48 - cardWidth * 0.75;
  return { x: radius * sin(turn), y: -radius * cos(turn), turn, scale: 1 };
}
