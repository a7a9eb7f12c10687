/**
 * The elements of the table, kept in step with a layout. A piece's box is only the part that
 * shows, so that outlines, screen readers and touch all agree on where a card is; its face extends
 * below the box, under the next card.
 */

import { RANKS } from "../../game/cards.js";
import { writeView } from "../../game/notation.js";
import { cardName, rankLabel } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { html, updateAttribute } from "../../ui/elements.js";
import { back, face } from "../../ui/faces.js";
import { anyOf, columnName } from "../../ui/sentences.js";
import { COLUMN_INDEXES } from "./geometry.js";
import { OPENER_HEIGHT } from "./layout.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { View } from "../../game/rules.js" */
/** @import { Box, Point } from "../../ui/boxes.js" */
/** @import { Deck } from "../../ui/faces.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Layout, Spot } from "./layout.js" */
/** @import { Piles } from "./piles.js" */

export class Board {
  columns = COLUMN_INDEXES.map((index) =>
    html("div", { class: "column", role: "listbox", tabindex: "0", "data-column": `${index + 1}` }),
  );
  openers = COLUMN_INDEXES.map(() =>
    html("button", { type: "button", class: "opener", hidden: "", "data-once": "" }),
  );
  /** Holds whatever flies over the table without being part of the game. */
  overlay = html("div", { class: "overlay", "aria-hidden": "true" });
  /** The pieces on the table. One that leaves is forgotten, so no hidden card lingers here. @type {Map<string, HTMLElement>} */
  pieces = new Map();
  /** @type {Map<string, string>} */
  #drawnAt = new Map();
  #highest = 1;
  /** The ranks as the faces have them, which a setting can change. */
  #letters = "";

  /** @param {HTMLElement} root @param {Piles} piles @param {Geometry} geometry */
  constructor(root, piles, geometry) {
    this.root = root;
    this.piles = piles;
    this.geometry = geometry;
    root.append(...this.columns, ...this.openers, this.overlay);
    this.resize(geometry);
  }

  /** @param {Geometry} geometry */
  resize(geometry) {
    const letters = RANKS.map(rankLabel).join();
    if (geometry.deck !== this.geometry.deck || letters !== this.#letters) {
      for (const { dataset, firstElementChild } of this.pieces.values()) {
        if (dataset.card) firstElementChild?.replaceWith(face(dataset.card, geometry.deck));
      }
    }
    this.#letters = letters;
    this.geometry = geometry;
    this.#drawnAt.clear();
    this.root.style.setProperty("--card-width", `${geometry.cardWidth}px`);
    this.root.style.setProperty("--band", `${geometry.band}px`);
    this.root.style.setProperty("--headroom", `${geometry.columns[0].y}px`);
    for (const [index, box] of geometry.columns.entries()) placeBox(this.columns[index], box);
  }

  /** @param {View} view @param {Layout} layout @param {number | null} opened */
  draw(view, { spots, cramped }, opened) {
    updateAttribute(this.root, "data-position", writeView(view));
    this.root.classList.toggle("has-opened", opened !== null);
    for (const [key, piece] of this.pieces) {
      if (spots.has(key)) continue;
      piece.remove();
      this.pieces.delete(key);
      this.#drawnAt.delete(key);
    }
    const all = [...spots.values()];
    for (const [index, element] of this.columns.entries()) {
      const pieces = all.filter(({ column }) => column === index).map((spot) => this.#place(spot));
      setChildren(element, pieces);
      updateAttribute(element, "aria-label", columnName(view, index));
      element.classList.toggle("opened", index === opened);
      this.#drawOpener(index, opened === null ? cramped[index] : index === opened, opened !== null);
    }
    this.piles.draw(view, this.geometry);
  }

  /** Name each card, with where it can go. @param {View} view @param {(card: Card) => number[]} targetsOf */
  label(view, targetsOf) {
    for (const card of view.columns.flatMap(({ cards }) => cards)) {
      const targets = targetsOf(card);
      const values = { name: cardName(card), columns: anyOf(targets) };
      const label = targets.length > 0 ? sentence("table.movable", values) : values.name;
      const piece = this.pieces.get(card);
      if (piece) updateAttribute(piece, "aria-label", label);
    }
  }

  /** Bring a pile to the front, so that its cards pass over the others. @param {number | HTMLElement} pile */
  raise(pile) {
    this.#highest += 1;
    const element = typeof pile === "number" ? this.columns[pile] : pile;
    element.style.zIndex = `${this.#highest}`;
  }

  /** The transform that puts a piece of a column at a point of the table. @param {number} column @param {Point} point */
  transformTo(column, { x, y }) {
    const corner = this.geometry.columns[column];
    return `translate(${x - corner.x}px, ${y - corner.y}px)`;
  }

  /** @param {Spot} spot */
  #place(spot) {
    const piece = this.pieces.get(spot.key) ?? newPiece(spot, this.geometry.deck);
    this.pieces.set(spot.key, piece);
    const place = `${spot.column} ${spot.x} ${spot.y} ${spot.height} ${spot.length} ${spot.linked} ${spot.pictured}`;
    if (this.#drawnAt.get(spot.key) === place) return piece;
    this.#drawnAt.set(spot.key, place);
    piece.style.transform = this.transformTo(spot.column, spot);
    piece.style.height = `${spot.height}px`;
    piece.classList.toggle("linked", spot.linked);
    piece.classList.toggle("pictured", spot.pictured);
    const { band, cardHeight } = this.geometry;
    piece.classList.toggle("whole", spot.length >= cardHeight);
    const side = /** @type {HTMLElement | null} */ (piece.firstElementChild);
    side?.style.setProperty("height", spot.length < cardHeight ? `${spot.length}px` : "");
    // Rank and suit shrink with a squeezed strip, rather than lose their lower halves.
    const squeezed = spot.kind === "card" && spot.height < band;
    side?.style.setProperty("--band", squeezed ? `${spot.height}px` : "");
    return piece;
  }

  /** @param {number} column @param {boolean} offered @param {boolean} open */
  #drawOpener(column, offered, open) {
    const opener = this.openers[column];
    if (opener.hidden === offered) opener.hidden = !offered;
    if (!offered) return;
    const { x, y, width, height } = this.geometry.columns[column];
    const across = open ? { x: this.geometry.width / 2 - 80, width: 160 } : { x, width };
    placeBox(opener, { ...across, y: y + height - OPENER_HEIGHT, height: OPENER_HEIGHT });
    const name = sentence(open ? "table.close_column" : "table.open_column", {
      column: column + 1,
    });
    opener.textContent = open ? name : sentence("table.open");
    opener.setAttribute("aria-label", name);
  }
}

/** @param {HTMLElement} element @param {Box} box */
function placeBox({ style }, { x, y, width, height }) {
  const sides = { left: x, top: y, width, height };
  for (const [name, pixels] of Object.entries(sides)) style.setProperty(name, `${pixels}px`);
}

/** @param {Spot} spot @param {Deck} deck */
function newPiece({ key, kind }, deck) {
  if (kind === "back") return html("div", { class: "piece", "aria-hidden": "true" }, back());
  const option = { id: `piece-${key}`, role: "option", "aria-selected": "false" };
  if (kind === "space")
    return html("div", { ...option, class: "piece space", "aria-label": sentence("table.space") });
  return html("div", { ...option, class: "piece", "data-card": key }, face(key, deck));
}

/** Touch only the children that changed, since moving an element restyles it. @param {HTMLElement} parent @param {HTMLElement[]} children */
function setChildren(parent, children) {
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  }
}
