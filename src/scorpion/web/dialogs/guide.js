/** The guide. Its words are in guide.html; here its pictures and card names become real cards. */

import { html } from "../table/elements.js";
import { smallColumn, withCards } from "../table/small-cards.js";
import { openDialog } from "./dialog.js";

const response = await fetch(new URL("guide.html", import.meta.url));
if (!response.ok) throw new TypeError("The guide could not be fetched.");
const source = await response.text();

/** @param {import("../app/app.js").App} app */
export function open(app) {
  const { body } = new DOMParser().parseFromString(source, "text/html");
  const texts = [...body.querySelectorAll("p, li, figcaption")].flatMap((each) => [
    ...each.childNodes,
  ]);
  for (const node of texts) {
    if (node instanceof Text) node.replaceWith(withCards(node.data));
  }
  for (const figure of body.querySelectorAll("figure")) illustrate(figure);
  openDialog(app, { title: "How to play", className: "wide guide", body: [...body.children] });
}

/** `data-columns` lists columns between slashes; `data-lit` the cards to light up. @param {HTMLElement} figure */
function illustrate(figure) {
  /** @param {string} text */
  const words = (text) => text.split(" ").filter(Boolean);
  const { columns = "", lit = "" } = figure.dataset;
  const drawn = columns.split("/").map((column) => smallColumn(words(column), words(lit)));
  figure.prepend(html("div", { class: "columns" }, ...drawn));
}
