/**
 * The cascade of a win. Every flight is worked out beforehand and changes only transform and
 * opacity, so the browser plays it without the page's script.
 */

import { RANKS, SUITS } from "../../game/cards.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { face, pip } from "../../ui/faces.js";
import { animate } from "./appearance.js";
import { burstOf, FULL_TURN, fans, fireworks, PATHS, ring } from "./cascade-paths.js";
import { clamp } from "./geometry.js";
import "./cascade.css";

/** @import { Path, Place, Pose, Stage } from "./cascade-paths.js" */
/** @import { Geometry } from "./geometry.js" */

const CASCADE_MS = 5200;
const KEYFRAMES = 90;
/** A card's width, as a share of the square in which the cards come to rest. */
const CARD_SHARE = 0.145;
/** The shares of the time in which a card leaves its foundation, and in which it settles. */
const [LEAVING, SETTLING] = [0.1, 0.14];
/** The share of the time between the first card of a suit and its last. */
const STAGGER = 0.07;
const SPARKS = 10;

const paths = Object.entries(PATHS);
/** The cascades take turns, from a random start, so that no two wins in a row have the same. */
let turn = Math.floor(Math.random() * paths.length);

/** @param {Geometry} geometry @param {boolean} unaided @param {boolean} flying Or already at rest. */
export function cascade({ width, height, foundations }, unaided, flying) {
  const side = Math.min(width, height);
  const cardWidth = Math.round(side * CARD_SHARE);
  const across = width / 2 - cardWidth * 0.55;
  const stage = { across, down: height / 2 - cardWidth * 0.72, side, cardWidth };
  if (flying && !unaided) turn = (turn + 1) % paths.length;
  const [name, path] = unaided ? ["fireworks", fireworks] : paths[turn];
  const element = html("div", { class: "cascade", "data-cascade": name });
  element.style.setProperty("--card-width", `${cardWidth}px`);

  for (const [suit, letter] of SUITS.entries()) {
    const pile = foundations[suit];
    const [x, y] = [pile.x + (pile.width - width) / 2, pile.y + (pile.height - height) / 2];
    const start = { x, y, turn: 0, scale: pile.width / cardWidth };
    for (const rank of RANKS.keys()) {
      const place = { suit, rank };
      const end = (unaided ? ring : fans)(stage, place);
      const front = face(RANKS[rank] + letter, "full");
      // In a fan only the left edge of a card shows, so its suit stands there too.
      front.append(pip(letter, "edge-pip"));
      const card = html("div", { class: "flier" }, front);
      card.style.transform = transformOf(end);
      if (flying) animate(card, flight(stage, place, path, start, end), { duration: CASCADE_MS });
      element.append(card);
    }
    if (flying && unaided) element.append(...sparks(stage, suit));
  }

  const title = html("p", {}, sentence(unaided ? "table.won_unaided" : "table.won"));
  const arriving = { duration: CASCADE_MS * SETTLING, delay: CASCADE_MS * (1 - SETTLING) };
  if (flying) {
    const keyframes = { opacity: [0, 1], scale: [0.6, 1] };
    animate(title, keyframes, { ...arriving, easing: "ease-out", fill: "backwards" });
  }
  element.append(title);
  return element;
}

/** From the foundation onto the path, and from the path to rest. @param {Stage} stage @param {Place} place @param {Path} path @param {Pose} start @param {Pose} end */
function flight(stage, place, path, start, end) {
  const lag = (1 - place.rank / (RANKS.length - 1)) * STAGGER;
  const settlesAt = 1 - SETTLING - lag;
  // A card settles by the shorter way round, however often it has turned.
  const turns = Math.round(
    (path(stage, place, settlesAt + SETTLING / 2).turn - end.turn) / FULL_TURN,
  );
  const rest = { ...end, turn: end.turn + turns * FULL_TURN };
  return Array.from({ length: KEYFRAMES + 1 }, (_, step) => {
    const time = step / KEYFRAMES;
    const flying = between(start, path(stage, place, time), (time - lag) / LEAVING);
    const pose = between(flying, rest, (time - settlesAt) / SETTLING);
    return { transform: transformOf(pose), opacity: time > lag ? 1 : 0 };
  });
}

/** Gold sparks fly from the place where a suit bursts. @param {Stage} stage @param {number} suit */
function sparks(stage, suit) {
  const { x, y, time } = burstOf(stage, suit);
  return Array.from({ length: SPARKS }, (_, index) => {
    const angle = (index / SPARKS) * FULL_TURN;
    const reach = stage.side * (index % 2 ? 0.42 : 0.32);
    const end = {
      x: x + reach * Math.sin(angle),
      y: y - reach * Math.cos(angle),
      turn: 3,
      scale: 1,
    };
    const spark = html("div", { class: "spark" }, pip(SUITS[suit], ""));
    const transform = [{ x, y, turn: 0, scale: 0.3 }, end].map(transformOf);
    const timing = { duration: CASCADE_MS / 4, delay: CASCADE_MS * time, easing: "ease-out" };
    animate(spark, { transform, opacity: [1, 1, 1, 0] }, timing);
    return spark;
  });
}

/** It eases in and out as the share goes from 0 to 1. @param {Pose} from @param {Pose} to @param {number} share @returns {Pose} */
function between(from, to, share) {
  const eased = (1 - Math.cos(clamp(share, 0, 1) * Math.PI)) / 2;
  /** @param {keyof Pose} key */
  const mix = (key) => from[key] + (to[key] - from[key]) * eased;
  return { x: mix("x"), y: mix("y"), turn: mix("turn"), scale: mix("scale") };
}

/** @param {Pose} pose */
function transformOf({ x, y, turn, scale }) {
  return `translate(${x}px, ${y}px) rotate(${turn}rad) scale(${scale})`;
}
