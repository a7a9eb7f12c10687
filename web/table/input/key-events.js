/** Which key presses are for the game, and what each key is called on any keyboard layout. */

import { byId, openModal } from "../../ui/elements.js";

const TYPING = "textarea, select, input:not([type=range], [type=checkbox]), [contenteditable]";

/** Once a third of the window shows the article, the player is reading and not playing. */
function isScrolledAway() {
  return scrollY > 0 && byId("game").getBoundingClientRect().bottom < (innerHeight * 2) / 3;
}

/**
 * Whether a key press is meant for the game, and not for a dialog, a text box, the article or the browser.
 * @param {KeyboardEvent} event
 */
export function isForGame({ target, altKey, defaultPrevented }) {
  const typing = target instanceof Element && target.matches(TYPING);
  return !(typing || altKey || defaultPrevented || openModal() || isScrolledAway());
}

/** A focused column or button takes keys by itself, so it has the focus only while the game is in view. */
export function keepFocusInView() {
  const game = byId("game");
  addEventListener("scroll", () => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && game.contains(focused) && isScrolledAway())
      focused.blur();
  });
  game.addEventListener("focusin", () => {
    if (isScrolledAway() && game.querySelector(":focus-visible")) scrollTo(0, 0);
  });
}

/**
 * A key's name, with letters in capitals. Where a key types no character that the game knows, its
 * place on the keyboard decides.
 * @param {KeyboardEvent} event
 */
export function typedKey({ key, code, shiftKey }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  // The top row types no digits with Shift or on AZERTY. On a Russian layout, Shift+7 types "?".
  if (digit) return digit;
  if (/^[a-z?]$/i.test(key)) return key.toUpperCase();
  if (code === "Slash" && shiftKey) return "?";
  // Greek and Hebrew have punctuation on Q. On other letters it means a layout such as Dvorak.
  const isPunctuation = /^[ -~]$/.test(key) && letter !== "Q";
  return letter && !isPunctuation ? letter : key.toUpperCase();
}
