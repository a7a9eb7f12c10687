import { sentence } from "../locales/sentences.js";

/** An error whose message is fit to show to the player. */
export class GameError extends Error {}

/** A piece of untrusted text, short enough to name in a message. @param {unknown} text */
export function quoted(text) {
  const whole = String(text);
  return sentence("error.quoted", { text: whole.length > 24 ? `${whole.slice(0, 24)}…` : whole });
}
