/** Small pieces that the coach's screens share. */

import { html } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { dismiss, notify } from "../../ui/messages.js";
import { withCards } from "../../ui/small-cards.js";

/** @import { Session } from "../../app/session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Notice } from "../../ui/messages.js" */

/** With its cards drawn as chips. @param {string} text */
export function paragraph(text, className = "") {
  return html("p", { class: className }, withCards(text));
}

/** @param {string} label @param {IconName} picture @param {() => void} run */
export function iconButton(label, picture, run) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
  const element = html("button", attributes, icon(picture));
  element.addEventListener("click", () => run());
  return element;
}

/** @type {AbortController | null} */
let remarking = null;

/**
 * A notice about the position on the table, which goes when that changes.
 * @param {Session} session @param {string} text @param {Notice["actions"]} [actions]
 * @param {string} [brief] What a phone shows, if the text is too long for it.
 * @returns {AbortSignal} Aborted once the notice is replaced or out of date.
 */
export function remark(session, text, actions, brief) {
  remarking?.abort();
  remarking = new AbortController();
  remarking.signal.addEventListener("abort", session.onChange(endRemark));
  notify({ id: "coach", text, brief, actions });
  return remarking.signal;
}

export function endRemark() {
  remarking?.abort();
  dismiss("coach");
}
