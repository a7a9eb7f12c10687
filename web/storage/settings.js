/** The player's settings. One that is missing or damaged takes its default; the rest stand. */

import { DIFFICULTIES } from "../game/game.js";
import { GAMES } from "../game/rule-sets.js";
import { isObject, VERSION } from "./fields.js";
import * as store from "./store.js";

export const SETTINGS_KEY = "settings";

export const DEFAULTS = {
  game: "scorpion",
  stuck: false,
  stay: false,
  deals: "winnable",
  difficulty: "any",
  tap: /** @type {"move" | "select"} */ ("move"),
  finder: true,
  shortcuts: true,
  warnHopeless: false,
  showClock: true,
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  motion: /** @type {"system" | "reduced" | "full"} */ ("system"),
  fourColour: false,
  largePrint: false,
  keepJQK: false,
  markMovable: false,
  felt: "green",
  back: "red",
  leftHanded: false,
  sound: false,
  introSeen: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** Every other setting is a switch. @type {Record<string, unknown[]>} */
const CHOICES = {
  game: GAMES.map(({ game }) => game),
  deals: ["winnable", "any"],
  difficulty: ["any", ...DIFFICULTIES],
  tap: ["move", "select"],
  theme: ["system", "light", "dark"],
  motion: ["system", "reduced", "full"],
  felt: ["green", "blue", "wine", "slate"],
  back: ["red", "blue", "green", "plum"],
};

/** @param {string} name @param {unknown} value */
export function isValidSetting(name, value) {
  return Object.hasOwn(DEFAULTS, name) && (CHOICES[name] ?? [true, false]).includes(value);
}

function storedSettings() {
  const stored = store.read(SETTINGS_KEY);
  return isObject(stored) ? stored : {};
}

/** @returns {Settings} */
export function loadSettings() {
  const valid = Object.entries(storedSettings()).filter((entry) => isValidSetting(...entry));
  return { ...DEFAULTS, ...Object.fromEntries(valid) };
}

/**
 * Only the changes are written, which leaves alone those of other tabs and releases.
 * @param {Partial<Settings>} changes
 */
export function saveSettings(changes) {
  store.write(SETTINGS_KEY, { version: VERSION, ...storedSettings(), ...changes });
}
