/** How the player likes the table. Storing the choices is someone else's job. */

import { keepJQK } from "../../locales/cards.js";

/**
 * @typedef {object} Preferences
 * @property {"move" | "select"} tap Whether a tap moves a card or picks it up.
 * @property {boolean} fourColour
 * @property {boolean} largePrint
 * @property {boolean} keepJQK Whether court cards have the English letters in any language.
 * @property {boolean} markMovable
 * @property {string} felt
 * @property {string} back
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} leftHanded
 * @property {"system" | "reduced" | "full"} motion
 * @property {boolean} sound
 * @property {boolean} finder Whether to mark a card's home and the card that goes on it.
 * @property {boolean} shortcuts Whether single keys work while the focus is outside the table.
 */

/** @type {Readonly<Preferences>} */
export const DEFAULT_PREFERENCES = {
  tap: "move",
  fourColour: false,
  largePrint: false,
  keepJQK: false,
  markMovable: false,
  felt: "green",
  back: "red",
  theme: "system",
  leftHanded: false,
  motion: "system",
  sound: false,
  finder: true,
  shortcuts: true,
};

const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Hand the style sheets their share. @param {Preferences} preferences */
export function applyPreferences(preferences) {
  const { theme, motion, felt, back, fourColour, largePrint, leftHanded } = preferences;
  const root = document.documentElement;
  keepJQK(preferences.keepJQK);
  Object.assign(root.dataset, { theme, motion, felt, back });
  root.classList.toggle("large-print", largePrint);
  root.classList.toggle("four-colour", fourColour);
  root.classList.toggle("left-handed", leftHanded);
}

/** Whether things on the page may glide, turn and fly. */
export function motionAllowed() {
  const { motion } = document.documentElement.dataset;
  return motion === "full" || (motion !== "reduced" && !systemReducesMotion.matches);
}
