/** A panel beside the table. While it is open, the table shows its positions and the game waits. */

import { sentence } from "../../locales/sentences.js";
import { isForGame } from "../../table/input/key-events.js";
import { onBack } from "../../ui/back.js";
import { byId, html } from "../../ui/elements.js";
import { back } from "../../ui/faces.js";
import { showWordsIn } from "../../ui/messages.js";
import { endRemark, iconButton } from "../shared/remarks.js";
import "./panel.css";

/** @import { TableController } from "../../app/table-controller.js" */

/**
 * @param {TableController} controller
 * @param {string} name
 * @param {() => void} [onLeave] Called when the player closes it, not when something replaces it.
 */
export function openPanel(controller, name, onLeave) {
  const lifetime = new AbortController();
  const heading = html("h2", { tabindex: "-1" }, name);
  const body = html("div", {
    class: "panel-body",
    tabindex: "0",
    role: "group",
    "aria-label": sentence("common.details"),
  });
  const stock = html(
    "span",
    { class: "stock-cards", "aria-hidden": "true" },
    back(),
    back(),
    back(),
  );
  const header = html(
    "header",
    {},
    heading,
    stock,
    iconButton(sentence("common.close"), "close", leave),
  );
  const wordsPlace = html("div", { class: "panel-words" });
  const element = html("section", { class: "panel", "aria-label": name }, header, wordsPlace, body);

  /** The body gets each class too, as `panel-NAME`, since the bars make room for the panel. */
  const setClass = (/** @type {string} */ name, on = true) => {
    element.classList.toggle(name, on);
    if (!lifetime.signal.aborted) document.body.classList.toggle(`panel-${name}`, on);
  };
  const colourHint = (/** @type {string} */ tone) => {
    if (!lifetime.signal.aborted) document.body.dataset.hintTone = tone;
  };

  /** Lay the names of cards that are still to be dealt on the token. @param {Node[]} names */
  function labelStock(names) {
    stock.querySelector(".piece-label")?.remove();
    stock.classList.toggle("labelled", names.length > 0);
    if (names.length > 0) stock.append(html("span", { class: "piece-label" }, ...names));
  }

  function leave() {
    controller.stopWatching();
    onLeave?.();
  }

  endRemark();
  controller.watch(() => {
    const hadFocus = element.querySelector(":focus-visible");
    for (const name of element.classList) document.body.classList.remove(`panel-${name}`);
    colourHint("");
    lifetime.abort();
    showWordsIn(null);
    element.remove();
    if (hadFocus) byId("table").querySelector("div")?.focus();
  });
  byId("dock").append(element);
  showWordsIn(wordsPlace);
  setClass("open");
  followTheStock(stock, lifetime.signal);
  lifetime.signal.addEventListener("abort", onBack(leave));

  /** @type {Record<string, () => void>} */
  const keys = { Escape: leave };
  /** @param {KeyboardEvent} event */
  function press(event) {
    // On the table, the arrows look at the cards and Esc folds a column.
    const onTable = event.target instanceof Node && byId("table").contains(event.target);
    if (onTable || event.ctrlKey || event.metaKey || !isForGame(event) || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  }
  document.addEventListener("keydown", press, { signal: lifetime.signal });

  return {
    element,
    heading,
    body,
    keys,
    setClass,
    colourHint,
    labelStock,
    signal: lifetime.signal,
  };
}

/** The token shows what the toolbar's stock would. @param {HTMLElement} token @param {AbortSignal} signal */
function followTheStock(token, signal) {
  const stock = byId("stock");
  const copy = () => {
    for (const name of ["empty", "hinted"]) token.classList.toggle(name, stock.matches(`.${name}`));
  };
  const observer = new MutationObserver(copy);
  observer.observe(stock, { attributeFilter: ["class"] });
  signal.addEventListener("abort", () => observer.disconnect());
  copy();
}

/** `signal` is aborted when it closes. @typedef {ReturnType<typeof openPanel>} Panel */
