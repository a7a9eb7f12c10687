/** Draws one message: its words, its actions and the button that closes it. */

import { sentence } from "../locales/sentences.js";
import { html } from "./elements.js";
import { icon } from "./icons.js";
import { withCards } from "./small-cards.js";

/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} run
 * @property {boolean} [primary]
 * @property {IconName} [icon] It is drawn in place of the label.
 * @property {boolean} [onlyIfBrief] It leads to the words that `brief` leaves out.
 */

/**
 * What shows on a phone must fit two lines beside the actions, in every language:
 * tests/languages/test_messages.py tries each sentence. A screen reader hears the headline and the text.
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [headline] It stands before the text where there is room.
 * @property {string} [brief] It stands in for the text where there is not.
 * @property {Action[]} [actions] A phone has room for two, or for three icons.
 * @property {string} [closeLabel]
 */

/** On these screens style/layout.css gives a message several lines. */
export const ROOMY = matchMedia("(min-width: 40rem) and (min-height: 38rem)");

/** A narrow button breaks its label at the space nearest the middle, which leaves most room for the message. @param {string} label */
function onTwoLines(label) {
  const offCentre = (/** @type {number} */ at) => Math.abs(at - label.length / 2);
  const spaces = [...label].flatMap((letter, at) => (letter === " " ? [at] : []));
  const [at] = spaces.sort((a, b) => offCentre(a) - offCentre(b));
  return at ? [html("span", {}, label.slice(0, at + 1), html("br"), label.slice(at + 1))] : [label];
}

export class MessageView {
  #paragraph = html("p");
  #bar = html("div", { class: "message-actions" });
  #close = html("button", { type: "button", class: "icon-button close" }, icon("close"));
  /** @type {Action[]} */
  #actions = [];

  /** @param {HTMLElement} element @param {() => void} close */
  constructor(element, close) {
    this.element = element;
    this.#close.addEventListener("click", close);
    element.replaceChildren(this.#paragraph, this.#bar, this.#close);
  }

  /** The element must be on show, since whether the whole message fits is measured. @param {Message} message */
  draw({ headline, text, brief = text, actions = [], closeLabel = sentence("common.dismiss") }) {
    const [element, paragraph] = [this.element, this.#paragraph];
    this.#close.setAttribute("aria-label", closeLabel);
    if (ROOMY.matches) {
      paragraph.replaceChildren(withCards(text));
      if (headline) paragraph.prepend(html("strong", {}, withCards(headline)), " ");
      this.#drawActions(actions.filter(({ onlyIfBrief }) => !onlyIfBrief));
      if (element.scrollHeight <= element.clientHeight) return;
    }
    paragraph.replaceChildren(withCards(brief));
    this.#drawActions(actions);
  }

  /** The buttons are kept from one drawing to the next, so that none goes from under a finger or loses the focus. @param {Action[]} actions */
  #drawActions(actions) {
    const bar = this.#bar;
    this.#actions = actions;
    this.element.dataset.actions = `${actions.length}`;
    while (bar.childElementCount > actions.length) bar.lastElementChild?.remove();
    for (const [index, { label, primary, icon: picture }] of actions.entries()) {
      const button = bar.children[index] ?? bar.appendChild(this.#newButton(index));
      button.className = primary ? "button primary" : "button";
      // A press that began on the old contents would be lost with them.
      if (button.getAttribute("data-label") === label) continue;
      button.setAttribute("data-label", label);
      button.replaceChildren(...(picture ? [icon(picture)] : onTwoLines(label)));
      for (const name of ["aria-label", "title"]) {
        if (picture) button.setAttribute(name, label);
        else button.removeAttribute(name);
      }
    }
  }

  /** @param {number} index */
  #newButton(index) {
    const button = html("button", { type: "button" });
    button.addEventListener("click", () => this.#actions[index].run());
    return button;
  }
}
