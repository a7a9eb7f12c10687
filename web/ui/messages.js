/** What the page tells the player: spoken only, in a toast about the last action, or in a notice. */

import { sentence } from "../locales/sentences.js";
import { boxOf, sharedArea } from "./boxes.js";
import { byId, html, openModal } from "./elements.js";
import { icon } from "./icons.js";
import { place } from "./placing.js";
import { inWords, withCards } from "./small-cards.js";

/** @import { Surroundings } from "./placing.js" */

/** @typedef {{label: string, run: () => void, primary?: boolean}} Action */

/**
 * @typedef {object} Notice
 * @property {string} id A new notice replaces the one with the same id.
 * @property {string} text
 * @property {"info" | "warning"} [tone]
 * @property {Action[]} [actions]
 * @property {string[]} [about] The cards that it names, which it will not cover.
 * @property {() => void} [onEnd] Called when it is dismissed.
 */

const LINES_KEPT = 12;
/** A screen reader speaks only changes to a live region that it has had time to notice. */
const SETTLE_MS = 150;
/** A toast would rather cover a notice than a card's rank, and a card's picture than a notice. */
const NOTICE_WEIGHT = 1;

const messages = byId("messages");
const toast = byId("toast");
const speech = byId("speech");
const tray = byId("notices");
/** @type {Map<string, {element: HTMLElement, text: string, about: string[], onEnd?: () => void}>} */
const notices = new Map();
/** @type {{about: string[], onEnd?: () => void} | null} */
let currentToast = null;
/** Until there is a table, the style sheet places the messages. @type {((about: string[]) => Surroundings) | null} */
let surroundingsOf = null;
let isPlacingDue = false;
/** The timer that runs after the live region has moved, and what waits for it. */
let settling = 0;
/** @type {string[]} */
const unspoken = [];

toast.addEventListener("click", dismissToast);

/** Tell a screen reader. @param {string} text */
export function announce(text) {
  unspoken.push(text);
  if (!settling) speak();
}

function speak() {
  settling = 0;
  speech.append(...unspoken.splice(0).map((text) => html("p", {}, inWords(text))));
  while (speech.childElementCount > LINES_KEPT) speech.firstElementChild?.remove();
}

/**
 * Show a toast and speak it. It has no time limit: it stays until it is closed or play goes on.
 * @param {string} text
 * @param {{about?: string[], onEnd?: () => void, action?: Action}} [options] `about` lists pieces to keep clear.
 */
export function say(text, { about = [], onEnd, action } = {}) {
  dismissToast();
  announce(text);
  currentToast = { about, onEnd };
  const paragraph = html("p", { "aria-hidden": "true" }, withCards(text));
  toast.replaceChildren(closeButton(sentence("common.close_message")), paragraph);
  if (action) toast.append(buttonFor(action));
  toast.hidden = false;
  placeToast();
}

/** Take the toast away. */
export function dismissToast() {
  if (!currentToast) return;
  const { onEnd } = currentToast;
  currentToast = null;
  keepFocus(toast);
  toast.hidden = true;
  tray.classList.remove("giving-way");
  onEnd?.();
}

/** Put up a notice, which stays through play. @param {Notice} notice */
export function notify({ id, text, tone = "info", actions = [], about = [], onEnd }) {
  const old = notices.get(id);
  const close = closeButton(sentence("common.dismiss"));
  close.addEventListener("click", () => dismiss(id));
  const element = html(
    "div",
    { class: `notice ${tone}`, "data-notice": id },
    close,
    html("p", {}, withCards(text)),
    html("div", { class: "notice-actions" }, ...actions.map(buttonFor)),
  );
  if (old?.text !== text) announce(text);
  if (old) old.element.replaceWith(element);
  else tray.prepend(element);
  notices.set(id, { element, text, about, onEnd });
  placeMessages();
}

/** @param {string} id */
export function dismiss(id) {
  const notice = notices.get(id);
  if (!notice) return;
  keepFocus(notice.element);
  notice.element.remove();
  notices.delete(id);
  notice.onEnd?.();
  placeMessages();
}

/** The table passes the function that tells where a message may go. @param {typeof surroundingsOf} find */
export function setSurroundings(find) {
  surroundingsOf = find;
}

/** Call this when what lies under the messages has changed. It runs once that change is complete. */
export function placeMessages() {
  if (isPlacingDue) return;
  isPlacingDue = true;
  queueMicrotask(() => {
    isPlacingDue = false;
    const about = [...notices.values()].flatMap((notice) => notice.about);
    if (surroundingsOf && notices.size > 0) place(tray, surroundingsOf(about));
    placeToast();
  });
}

/** Where there is no room for both, the notices wait until the toast has gone. */
function placeToast() {
  toast.removeAttribute("style");
  if (!currentToast || !surroundingsOf || openModal()) return;
  const { areas, obstacles } = surroundingsOf(currentToast.about);
  const taken = boxOf(tray);
  const above = { ...areas[0], height: taken.y - areas[0].y };
  const box = place(toast, {
    areas: notices.size > 0 ? [above, ...areas] : areas,
    obstacles: [...obstacles, { ...taken, weight: NOTICE_WEIGHT }],
  });
  tray.classList.toggle("giving-way", sharedArea(box, taken) > 0);
}

/** @param {Action} action */
function buttonFor({ label, run, primary }) {
  const look = primary ? "button primary" : "button";
  const button = html("button", { type: "button", class: look }, label);
  button.addEventListener("click", () => run());
  return button;
}

/** @param {string} name */
function closeButton(name) {
  const attributes = { type: "button", class: "icon-button", "aria-label": name };
  return html("button", attributes, icon("close"));
}

/** @param {HTMLElement} leaving */
function keepFocus(leaving) {
  if (leaving.querySelector(":focus-visible")) byId("table").querySelector("div")?.focus();
}

/** Whatever lies outside a modal dialog is neither seen nor heard, so the messages move into it. */
export function followModal() {
  const modal = openModal();
  const parent = modal ?? byId("controller");
  if (messages.parentElement === parent) return;
  dismissToast();
  // Old lines would be read out as part of the dialog.
  speech.replaceChildren();
  parent.append(messages);
  clearTimeout(settling);
  settling = setTimeout(speak, SETTLE_MS);
}
