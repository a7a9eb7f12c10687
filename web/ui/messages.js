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
/** Less than a card's rank, more than its picture. */
const NOTICE_WEIGHT = 1;

const messages = byId("messages");
const toast = byId("toast");
const speech = byId("speech");
const tray = byId("notices");
/** @type {Map<string, {element: HTMLElement, about: string[], onEnd?: () => void}>} */
const notices = new Map();
/** @type {{about: string[], onEnd?: () => void} | null} */
let saying = null;
/** Until there is a table, the style sheet places the words. @type {((about: string[]) => Surroundings) | null} */
let survey = null;
let isPlacingDue = false;

toast.addEventListener("click", dismissToast);

/** Tell a screen reader. @param {string} text */
export function announce(text) {
  followModal();
  speech.append(html("p", {}, inWords(text)));
  if (speech.childElementCount > LINES_KEPT) speech.firstElementChild?.remove();
}

/**
 * Show a toast and speak it. It has no time limit: it stays until it is closed or play goes on.
 * @param {string} text
 * @param {{about?: string[], onEnd?: () => void, action?: Action}} [options] `about` lists pieces to keep clear.
 */
export function say(text, { about = [], onEnd, action } = {}) {
  dismissToast();
  announce(text);
  saying = { about, onEnd };
  const words = html("p", { "aria-hidden": "true" }, withCards(text));
  toast.replaceChildren(closeButton(sentence("common.close_message")), words);
  if (action) toast.append(buttonFor(action));
  toast.hidden = false;
  placeToast();
}

/** Take the toast away. */
export function dismissToast() {
  if (!saying) return;
  const { onEnd } = saying;
  saying = null;
  keepFocus(toast);
  toast.hidden = true;
  tray.classList.remove("giving-way");
  onEnd?.();
}

/** Put up a notice, which stays through play. @param {Notice} notice */
export function notify({ id, text, tone = "info", actions = [], about = [], onEnd }) {
  const old = notices.get(id)?.element;
  const close = closeButton(sentence("common.dismiss"));
  close.addEventListener("click", () => dismiss(id));
  const element = html(
    "div",
    { class: `notice ${tone}`, "data-notice": id },
    close,
    html("p", {}, withCards(text)),
    html("div", { class: "notice-actions" }, ...actions.map(buttonFor)),
  );
  if (old?.isEqualNode(element) !== true) announce(text);
  if (old) old.replaceWith(element);
  else tray.prepend(element);
  notices.set(id, { element, about, onEnd });
  placeWords();
}

/** @param {string} id */
export function dismiss(id) {
  const notice = notices.get(id);
  if (!notice) return;
  keepFocus(notice.element);
  notice.element.remove();
  notices.delete(id);
  notice.onEnd?.();
  placeWords();
}

/** Say how to find out what lies under the words. @param {typeof survey} surveyor */
export function surveyWith(surveyor) {
  survey = surveyor;
}

/** Call it when what lies under the words has changed. It waits for the rest of that change. */
export function placeWords() {
  if (isPlacingDue) return;
  isPlacingDue = true;
  queueMicrotask(() => {
    isPlacingDue = false;
    const about = [...notices.values()].flatMap((notice) => notice.about);
    if (survey && notices.size > 0) place(tray, survey(about));
    placeToast();
  });
}

/** Where there is no room for both, the notices wait until the toast has gone. */
function placeToast() {
  toast.removeAttribute("style");
  if (!saying || !survey || openModal()) return;
  const { areas, obstacles } = survey(saying.about);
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
function followModal() {
  const modal = openModal();
  const parent = modal ?? byId("controller");
  if (messages.parentElement === parent) return;
  dismissToast();
  parent.append(messages);
  modal?.addEventListener("close", followModal, { once: true });
}
