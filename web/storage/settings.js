/**
 * The player's settings. To add one, declare it in `SETTINGS` and write its sentences:
 * `settings.NAME`, and `settings.NAME.VALUE` for each choice. Storage, export, the Settings dialog
 * and the style sheets all follow from the declaration.
 */

import { DIFFICULTIES } from "../game/game.js";
import { GAMES } from "../game/rule-sets.js";
import { isObject, VERSION } from "./fields.js";
import * as store from "./store.js";

export const SETTINGS_KEY = "settings";

/** The language has a key of its own, which pages/language-redirect.js reads and writes too. */
export const LANGUAGE_KEY = "language";

/**
 * @typedef {object} Display
 * @property {"common" | "cards_and_table" | "playing"} [section] The part of the Settings dialog that lists it.
 * @property {boolean} [help] Whether it has a line of help, `settings.NAME.help`.
 * @property {boolean} [styled] Whether <html> shows it to the style sheets: a choice as
 *   `data-NAME`, and a switch as a class such as `large-print`.
 */

/**
 * The first of the choices is the default.
 * @template {string} Value @param {Value[]} choices @param {Display} [display]
 */
const choice = (choices, display) => ({ default: choices[0], choices, ...display });

/** @param {boolean} isOn The default. @param {Display} [display] */
const toggle = (isOn, display) => ({ default: isOn, choices: [true, false], ...display });

/** @type {Display} */
const COMMON = { section: "common" };
/** @type {Display} */
const LOOK = { section: "cards_and_table", styled: true };
/** @type {Display} */
const PLAYING = { section: "playing" };

/** The dialog lists the settings of a section in this order. */
export const SETTINGS = {
  // screens/dialogs/game-choice.js asks for these five, which decide the next game.
  game: choice(GAMES.map(({ game }) => game)),
  deals: choice(["winnable", "any"]),
  difficulty: choice(["any", ...DIFFICULTIES]),
  stuck: toggle(false),
  stay: toggle(false),

  largePrint: toggle(false, { ...COMMON, styled: true, help: true }),
  sound: toggle(false, COMMON),
  showScore: toggle(true, COMMON),
  showClock: toggle(true, COMMON),
  speed: choice(["normal", "slow", "fast"], COMMON),
  felt: choice(["green", "blue", "wine", "slate"], { ...COMMON, styled: true }),

  fourColour: toggle(false, LOOK),
  keepJQK: toggle(false, { section: "cards_and_table", help: true }),
  back: choice(["red", "blue", "green", "plum"], LOOK),
  theme: choice(["system", "light", "dark"], LOOK),
  motion: choice(["system", "reduced", "full"], LOOK),
  leftHanded: toggle(false, LOOK),

  tap: choice(["move", "select"], PLAYING),
  markMovable: toggle(false, PLAYING),
  finder: toggle(true, { ...PLAYING, help: true }),
  // This is "Warn me of mistakes". The name is the one that players have stored.
  warnHopeless: toggle(false, { ...PLAYING, help: true }),
  shortcuts: toggle(true, { ...PLAYING, help: true }),

  introSeen: toggle(false),
  ideasSeen: toggle(false),
  warningsOffered: toggle(false),
};

/** @typedef {{[Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["default"]}} Settings */
/** @typedef {Display & {name: keyof Settings, default: unknown, choices: unknown[]}} Declaration */

export const DECLARATIONS = /** @type {Declaration[]} */ (
  Object.entries(SETTINGS).map(([name, setting]) => ({ name, ...setting }))
);

/** @param {string} name @param {unknown} value */
export function isValidSetting(name, value) {
  return DECLARATIONS.some((each) => each.name === name && each.choices.includes(value));
}

function storedSettings() {
  const stored = store.read(SETTINGS_KEY);
  return isObject(stored) ? stored : {};
}

/** A setting that is missing or damaged takes its default, and the others stand. */
export function loadSettings() {
  const stored = storedSettings();
  const entries = DECLARATIONS.map(({ name, choices, default: fallback }) => [
    name,
    choices.includes(stored[name]) ? stored[name] : fallback,
  ]);
  return /** @type {Settings} */ (Object.fromEntries(entries));
}

/**
 * Only the changes are written, which leaves alone those of other tabs and releases.
 * @param {Partial<Settings>} changes
 */
export function saveSettings(changes) {
  store.write(SETTINGS_KEY, { version: VERSION, ...storedSettings(), ...changes });
}
