/** How to play. The build makes it from pages/guide.html; here it gets its cards, and the rules in force. */

import { load } from "../../app/loading.js";
import { mention } from "../../locales/cards.js";
import { releaseFile } from "../../release.js";
import { button, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { LANGUAGE } from "../../ui/site.js";
import { smallColumn, withCards } from "../../ui/small-cards.js";
import "../../pages/guide.css";
import "./guide.css";

/** @import { Parts } from "../../app/parts.js" */

const ADDRESS = releaseFile(`locales/${LANGUAGE}.guide.html`);

/** @param {Parts<"session" | "settings" | "screens">} parts */
export async function open(parts) {
  const text = await load(fetchGuide, () => open(parts));
  if (!text) return;
  const { body, title } = new DOMParser().parseFromString(text, "text/html");
  removeWhatDoesNotApply(body, parts);
  for (const chip of body.querySelectorAll("span")) {
    const { chip: card, ending } = chip.dataset;
    if (card) chip.replaceWith(withCards(mention(card, ending)));
  }
  for (const link of body.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", ADDRESS).href;
  }
  for (const figure of body.querySelectorAll("figure")) illustrate(figure);
  for (const tip of body.querySelectorAll("p")) offerPuzzles(tip, parts);
  openDialog({ title, className: "wide guide", body: [...body.children] });
}

/** @param {HTMLElement} tip @param {Parts<"screens">} parts */
function offerPuzzles(tip, { screens }) {
  const { puzzles: theme, label = "" } = tip.dataset;
  if (theme) tip.append(button(label, () => screens.show("puzzles", { theme })));
}

/** Fails as a failed import does. */
async function fetchGuide() {
  const response = await fetch(ADDRESS);
  if (!response.ok) throw new TypeError("The guide did not load.");
  return response.text();
}

/**
 * `data-if` and `data-unless` name a rule of the game on the table, or a setting.
 * @param {HTMLElement} body @param {Parts<"session" | "settings">} parts
 */
function removeWhatDoesNotApply(body, { session, settings }) {
  const { anyCardFills, faceDownColumns, stuck, stay } = session.game.position.rules;
  const { tap, finder } = settings.current;
  const threeFaceDown = faceDownColumns === 3;
  const facts = { anyCardFills, threeFaceDown, stuck, stay, finder, select: tap === "select" };
  for (const [name, holds] of Object.entries(facts)) {
    const untrue = body.querySelectorAll(`[data-${holds ? "unless" : "if"}="${name}"]`);
    for (const element of untrue) element.remove();
  }
}

/**
 * `data-columns` lists columns between slashes; `data-lit` the cards to light up.
 * @param {HTMLElement} figure
 */
function illustrate(figure) {
  /** @param {string} text */
  const words = (text) => text.split(/\s/).filter(Boolean);
  const { columns = "", lit = "" } = figure.dataset;
  const drawn = columns.split("/").map((column) => smallColumn(words(column), words(lit)));
  figure.prepend(html("div", { class: "columns" }, ...drawn));
}
