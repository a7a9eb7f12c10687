/** Applies the player's settings to the look of the page. */

import { keepJQK } from "../../locales/cards.js";
import { DECLARATIONS } from "../../storage/settings.js";

/** @import { Settings } from "../../storage/settings.js" */

const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Settings} settings */
export function applyAppearance(settings) {
  const root = document.documentElement;
  keepJQK(settings.keepJQK);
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
