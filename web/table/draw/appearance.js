/** Applies the player's settings to the look of the page. */

import { keepJQK } from "../../locales/cards.js";
import { DECLARATIONS } from "../../storage/settings.js";

/** @import { Settings } from "../../storage/settings.js" */

const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** How long motion takes at each speed. @type {Record<Settings["speed"], number>} */
const PACES = { normal: 1, slow: 1.7, fast: 0.55 };
let currentPace = PACES.normal;

/** @param {Settings} settings */
export function applyAppearance(settings) {
  const root = document.documentElement;
  keepJQK(settings.keepJQK);
  currentPace = PACES[settings.speed];
  root.style.setProperty("--pace", `${currentPace}`);
  for (const { name } of DECLARATIONS.filter(({ styled }) => styled)) {
    const value = settings[name];
    if (typeof value === "string") root.dataset[name] = value;
    else root.classList.toggle(name.replace(/[A-Z]/g, "-$&").toLowerCase(), value);
  }
}

/** Whether things on the page may glide, turn and fly. */
export function motionAllowed() {
  const { motion } = document.documentElement.dataset;
  return motion === "full" || (motion !== "reduced" && !systemReducesMotion.matches);
}

/** What the player's choice of speed multiplies every duration by. */
export const pace = () => currentPace;

/**
 * Animate an element at the speed that the player chose.
 * @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions & {duration: number}} timing
 */
export function animate(element, keyframes, { duration, delay = 0, ...rest }) {
  const timing = { ...rest, duration: duration * currentPace, delay: delay * currentPace };
  return element.animate(keyframes, timing);
}
