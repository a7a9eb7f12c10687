/**
 * What the page tells the player. Words have one place in the frame, `#words`, which never lies
 * on a card and shows one message at a time:
 * - A toast answers the player's last action. It comes first, and goes when play goes on.
 * - A notice stays until it is dismissed. The newest shows, and the others come back after it.
 * - A warning is a notice that nothing pushes aside until the player has had it in view.
 */

import { sentence } from "../locales/sentences.js";
import { byId, html, openModal } from "./elements.js";
import { MessageView } from "./message-view.js";
import { inWords } from "./small-cards.js";

/** @import { Message } from "./message-view.js" */
/** @typedef {import("./message-view.js").Action} Action */

/** `onEnd` is called when it goes. @typedef {Message & {onEnd?: () => void}} Toast */

/**
 * A notice replaces the one with the same id. One that `waitsBehind` yields to all that do not.
 * @typedef {Toast & {id: string, tone?: "info" | "warning", waitsBehind?: boolean}} Notice
 */

const LINES_KEPT = 12;
/** A screen reader speaks only changes to a live region that it has had time to notice. */
const SETTLE_MS = 150;

const words = byId("words");
const toastElement = byId("toast");
const speech = byId("speech");
const tray = byId("notices");
/** It marks where `words` belongs while a panel has borrowed it. */
const home = byId("toolbar");

/** @type {{message: Toast, view: MessageView} | null} */
let toast = null;
/** The one on show comes first. @type {{message: Notice, view: MessageView, isUnread: boolean}[]} */
let notices = [];
let isInPanel = false;
/** The timer that runs after the live region has moved, and what waits for it. */
let settling = 0;
/** @type {string[]} */
const unspoken = [];

toastElement.addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest("button")) dismissToast();
});
addEventListener("resize", showFirst);
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, markRead, true);
}

/** A player who goes on while a warning is in view has had the chance to read it. */
function markRead() {
  const [first] = notices;
  if (first?.view.element.isConnected && !openModal()) first.isUnread = false;
}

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

/** @param {Message} message */
function wholeOf({ headline, text }) {
  return headline ? `${headline} ${text}` : text;
}

/**
 * Show a toast and speak it. It has no time limit: it stays until it is closed, one of its
 * actions is taken, or play goes on.
 * @param {string} text @param {Omit<Toast, "text">} [options]
 */
export function say(text, options = {}) {
  dismissToast();
  const actions = options.actions?.map((action) => ({
    ...action,
    run() {
      dismissToast();
      action.run();
    },
  }));
  const message = { closeLabel: sentence("common.close_message"), ...options, text, actions };
  announce(wholeOf(message));
  toast = { message, view: new MessageView(toastElement, dismissToast) };
  showFirst();
}

/** Take the toast away. */
export function dismissToast() {
  if (!toast) return;
  const { onEnd } = toast.message;
  toast = null;
  showFirst();
  onEnd?.();
}

/** Put up a notice, which stays through play. @param {Notice} message */
export function notify(message) {
  const { id, tone = "info" } = message;
  let notice = notices.find((each) => each.message.id === id);
  const isNews = !notice || wholeOf(notice.message) !== wholeOf(message);
  if (!notice) {
    const element = html("div", { class: `notice message ${tone}`, "data-notice": id });
    notice = { message, view: new MessageView(element, () => dismiss(id)), isUnread: false };
  }
  notice.message = message;
  if (!isNews) return showFirst();
  announce(wholeOf(message));
  const others = notices.filter((each) => each !== notice);
  const before = others.filter(
    (each) => each.isUnread || (message.waitsBehind && !each.message.waitsBehind),
  );
  notices = [...before, notice, ...others.filter((each) => !before.includes(each))];
  notice.isUnread = tone === "warning";
  if (notice.isUnread) dismissToast();
  showFirst();
}

/** @param {string} id */
export function dismiss(id) {
  const notice = notices.find((each) => each.message.id === id);
  if (!notice) return;
  notices = notices.filter((each) => each !== notice);
  showFirst();
  notice.message.onEnd?.();
}

function showFirst() {
  const hadFocus = words.querySelector(":focus-visible");
  const hasToast = toast !== null && !openModal();
  // Notices are about the player's own game, so a panel shows only a warning that is news.
  const waiting = isInPanel ? notices.filter((each) => each.isUnread) : notices;
  const notice = hasToast ? undefined : waiting.at(0);
  toastElement.hidden = toast === null;
  if (!notice) tray.replaceChildren();
  else if (!notice.view.element.isConnected) tray.replaceChildren(notice.view.element);
  words.parentElement?.classList.toggle("has-words", hasToast || notice !== undefined);
  for (const each of [toast, notice]) each?.view.draw(each.message);
  const hasLeft = hadFocus && (!hadFocus.isConnected || hadFocus.closest("[hidden]"));
  if (hasLeft) byId("table").querySelector("div")?.focus();
}

/** A panel may hide the frame, so it gives messages a place of its own. Null sends them back. @param {HTMLElement | null} place */
export function showWordsIn(place) {
  isInPanel = place !== null;
  words.parentElement?.classList.remove("has-words");
  if (place) place.append(words);
  else home.before(words);
  showFirst();
}

/** Whatever lies outside a modal dialog is neither seen nor heard, so the toast and the speech move into it. */
export function followModal() {
  const modal = openModal();
  const parent = modal ?? byId("controller");
  if (speech.parentElement === parent) return;
  dismissToast();
  // Old lines would be read out as part of the dialog.
  speech.replaceChildren();
  parent.append(speech);
  (modal ?? words).append(toastElement);
  clearTimeout(settling);
  settling = setTimeout(speak, SETTLE_MS);
}
