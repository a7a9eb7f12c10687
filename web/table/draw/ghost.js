/** A hint's ghost: a faint copy of the cards glides to an outline of the place where they would go. */

import { cardAndPassengers } from "../../game/changes.js";
import { DEAL, partsOf } from "../../game/rules.js";
import { html, svg } from "../../ui/elements.js";
import { back, face } from "../../ui/faces.js";
import { animate } from "./appearance.js";
import { OPENER_HEIGHT } from "./layout.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Box, Point } from "../../ui/boxes.js" */
/** @import { Scene } from "./scene.js" */

/** It glides twice, since the eyes may still be on the Hint button the first time. */
const GLIDE = { duration: 1400, iterations: 2 };
const OPACITY = 0.82;
const POINTER = "M50 4 94 54H66v42H34V54H6Z";

/**
 * @param {Scene} scene @param {Move} move
 * @param {number | null} glideTime How many milliseconds into its glide it begins. With null it does not glide.
 */
export function ghostOf(scene, move, glideTime) {
  const ghost = html("div", { class: "ghost" });
  if (move === DEAL) {
    if (glideTime !== null) ghost.append(...dealtCards(scene, glideTime));
    return ghost;
  }
  const { card, to } = partsOf(move);
  const place = landingPlace(scene, to);
  if (place.height > 0) ghost.append(outline(scene, card, place));
  if (glideTime !== null) ghost.append(movingCards(scene, card, place, glideTime));
  return ghost;
}

/** Null once the glide is over. @param {HTMLElement} ghost */
export function timeInGlide(ghost) {
  const [animation] = ghost.querySelector(":scope > :not(.landing)")?.getAnimations() ?? [];
  return animation?.playState === "running" ? Number(animation.currentTime) : null;
}

/**
 * The bare cloth below a column, or failing that the picture of its last card, but never that
 * card's rank. The height is 0 where neither has room.
 * @param {Scene} scene @param {number} column @returns {Box & {isSpace: boolean}}
 */
function landingPlace(scene, column) {
  const { band, cardHeight, cardWidth, columns } = scene.board.geometry;
  const end = scene.spotOf(scene.endOf(column));
  if (end.kind === "space") return { ...end, isSpace: true };
  const box = columns[column];
  const foot = box.y + box.height - (scene.layout.cramped[column] ? OPENER_HEIGHT : 0);
  const below = end.y + end.height + Math.max(6, cardWidth * 0.08);
  const y = below + band <= foot ? below : end.y + band;
  const height = foot - y < band ? 0 : Math.min(foot - y, cardHeight);
  return { x: end.x, y, width: cardWidth, height, isSpace: false };
}

/** @param {Scene} scene @param {Card} card @param {Box & {isSpace: boolean}} place */
function outline({ board }, card, place) {
  const side = face(card, "large-print");
  side.querySelector(".picture")?.remove();
  const { band, cardWidth } = board.geometry;
  if (!place.isSpace && place.height > band + cardWidth / 3) {
    side.append(
      svg("svg", { class: "pointer", viewBox: "0 0 100 100" }, svg("path", { d: POINTER })),
    );
  }
  const element = html("div", { class: "piece landing" }, side);
  element.style.transform = at(place);
  element.style.height = `${place.height}px`;
  return element;
}

/** The passengers come too, as far as the table has room for them. @param {Scene} scene @param {Card} card @param {Point} place @param {number} time */
function movingCards(scene, card, place, time) {
  const { deck, height, cardHeight } = scene.board.geometry;
  const from = scene.spotOf(card);
  const spots = cardAndPassengers(scene.view, card)
    .map((each) => scene.spotOf(each))
    .filter(({ y }) => y === from.y || Math.max(y, place.y + y - from.y) + cardHeight < height);
  const pieces = spots.map(({ key, y }, index) => {
    const look = index === spots.length - 1 ? "piece pictured whole" : "piece";
    const piece = html("div", { class: look }, face(key, deck));
    piece.style.top = `${y - from.y}px`;
    return piece;
  });
  return glide(html("div", {}, ...pieces), at(from), at(place), time);
}

/** @param {Scene} scene @param {number} time */
function dealtCards(scene, time) {
  const { stock, cardWidth } = scene.board.geometry;
  // A panel may have taken the place of the stock.
  if (stock.width === 0) return [];
  const start = at(stock, stock.width / cardWidth);
  return Array.from({ length: scene.view.stock }, (_, column) =>
    glide(html("div", { class: "piece" }, back()), start, at(landingPlace(scene, column)), time),
  );
}

/** It fades at the end and is removed, so it never comes to rest on a card. @param {HTMLElement} element @param {string} start @param {string} end @param {number} time */
function glide(element, start, end, time) {
  const keyframes = [
    { transform: start, opacity: 0 },
    { transform: start, opacity: OPACITY, offset: 0.1, easing: "ease-in-out" },
    { transform: end, opacity: OPACITY, offset: 0.66 },
    { transform: end, opacity: OPACITY, offset: 0.76 },
    { transform: end, opacity: 0 },
  ];
  const animation = animate(element, keyframes, { ...GLIDE, fill: "both" });
  animation.currentTime = time;
  animation.addEventListener("finish", () => element.remove());
  return element;
}

/** @param {Point} point */
const at = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;
