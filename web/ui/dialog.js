/** One modal dialog at a time. It stops the clock, and Esc, Back or a tap outside closes it. */

import { sentence } from "../locales/sentences.js";
import { onBack } from "./back.js";
import { html } from "./elements.js";
import { icon } from "./icons.js";
import { followModal } from "./messages.js";
import { withCards } from "./small-cards.js";

/** @import { Action } from "./messages.js" */

/** @type {(() => void) | null} */
let closeCurrent = null;
/** @type {(held: boolean) => void} */
let holdClock = () => {};

/** Say how a dialog stops the clock, and starts it again. @param {typeof holdClock} hold */
export function holdClockWith(hold) {
  holdClock = hold;
}

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {(Node | string)[]} parts.body
 * @param {Node[]} [parts.footer]
 * @param {string} [parts.className] "wide" for more room.
 * @param {boolean} [parts.stopsClock] False for a dialog that is part of play.
 * @param {() => void} [parts.onClose] Called once, however it closes.
 */
export function openDialog(parts) {
  const { title, body, footer = [], className = "", stopsClock = true, onClose } = parts;
  closeDialog();
  const cross = html(
    "button",
    { class: "icon-button", "aria-label": sentence("common.close") },
    icon("close"),
  );
  const dialog = html(
    "dialog",
    { class: className, "aria-labelledby": "dialog-title" },
    html("header", {}, html("h2", { id: "dialog-title" }, title), cross),
    // The body has no name of its own, which would be spoken in place of its text.
    html("div", { id: "dialog-body", class: "dialog-body", tabindex: "0" }, ...body),
    ...(footer.length > 0 ? [html("footer", {}, ...footer)] : []),
  );
  function close() {
    if (closeCurrent !== close) return;
    closeCurrent = null;
    forgetBack();
    dialog.close();
    dialog.remove();
    followModal();
    holdClock(false);
    onClose?.();
  }
  const forgetBack = onBack(close);
  cross.addEventListener("click", close);
  dialog.addEventListener("close", close);
  closeOnBackdrop(dialog, close);

  closeCurrent = close;
  holdClock(stopsClock);
  document.body.append(dialog);
  dialog.showModal();
  followModal();
  return dialog;
}

export function closeDialog() {
  closeCurrent?.();
}

/**
 * The press must start on the backdrop too, or selecting text would close the dialog.
 * @param {HTMLElement} dialog
 * @param {() => void} close
 */
function closeOnBackdrop(dialog, close) {
  let pressed = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressed = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => pressed && target === dialog && close());
}

/**
 * @param {string} label
 * @param {() => unknown} run
 * @param {{primary?: boolean, icon?: Parameters<typeof icon>[0]}} [look]
 */
export function button(label, run, look = {}) {
  const classes = look.primary ? "button primary" : "button";
  const parts = look.icon ? [icon(look.icon), label] : [label];
  const element = html("button", { type: "button", class: classes }, ...parts);
  element.addEventListener("click", () => run());
  return element;
}

/** For a message that may be too long for its place: the action that shows all of it. @param {string} text @returns {Action} */
export function detailsAction(text) {
  const label = sentence("common.details");
  const run = () => openDialog({ title: label, body: [html("p", {}, withCards(text))] });
  return { label, run, onlyIfBrief: true };
}

/** A button that closes the dialog before it acts. @type {typeof button} */
export function exitButton(label, run, look) {
  const closeAndRun = () => {
    closeDialog();
    run();
  };
  return button(label, closeAndRun, look);
}
