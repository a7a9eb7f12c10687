/** The review's way from choice to choice: two buttons, and between them a mark for each choice. */

import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { iconButton } from "../shared/remarks.js";
import "./stepper.css";

/** @import { Panel } from "./panel.js" */

export class Stepper {
  #marks = html("span", { class: "step-marks", "aria-hidden": "true" });
  #previous;
  #next;

  /** @param {Panel} panel @param {(by: number) => void} step */
  constructor(panel, step) {
    const [back, on] = [() => step(-1), () => step(1)];
    Object.assign(panel.keys, { ArrowLeft: back, ArrowRight: on });
    this.#previous = iconButton(sentence("review.previous"), "previous", back);
    this.#next = iconButton(sentence("review.next"), "next", on);
    this.#next.prepend(sentence("lesson.next"));
    this.element = html("div", { class: "stepper" }, this.#previous, this.#marks, this.#next);
    this.element.hidden = true;
    panel.body.after(this.element);
  }

  /** @param {(string | undefined)[]} grades One for each step after the opening. @param {number} at From 0, or -1 for the opening. */
  draw(grades, at) {
    const marks = grades.map(markOf);
    marks[at]?.classList.add("current");
    this.element.hidden = false;
    // Beside bad luck, a player would take another move's cross for the one on show.
    const shown = marks[at] === null ? [] : marks.filter((mark) => mark !== null);
    this.#marks.replaceChildren(...shown);
    this.#previous.setAttribute("aria-disabled", `${at < 0}`);
    this.#next.setAttribute("aria-disabled", `${at === grades.length - 1}`);
  }
}

/** Bad luck is no choice and has no mark, so the marks add up to the tally. @param {string | undefined} grade */
function markOf(grade) {
  if (grade === "bad_luck") return null;
  const isMistake = grade === "mistake";
  return html(
    "span",
    { "data-tone": isMistake ? "bad" : "good" },
    icon(isMistake ? "close" : "check"),
  );
}
