/** Name the unknown cards of the game on the table, or correct a name. The moves played stay. */

import { UNKNOWN } from "../../game/cards.js";
import { unseenCards } from "../../game/names.js";
import { cardName } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { announce } from "../../ui/messages.js";
import { smallCard } from "../../ui/small-cards.js";
import { cardChoice } from "./ask-card.js";
import { pileName } from "./draft.js";
import "./editor.css";
import "./name-cards.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Card } from "../../game/cards.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Place } from "../../game/names.js" */

/** @param {Place} place */
const placeName = ({ pile, depth }) =>
  sentence("naming.place", { pile: pileName(pile), number: depth + 1 });

/** @param {Parts<"session">} parts */
export function open({ session }) {
  const { game } = session;
  const names = [...game.names];
  let chosen = Math.max(0, names.indexOf(UNKNOWN));
  const slots = game.places.map((_, index) => slotButton(() => choose(index)));
  const question = html("h3", {});
  const keypad = cardChoice(unseenCards(game.layout), name);
  const warning = html("p", { class: "warning", role: "alert" });

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    question.textContent = sentence("naming.question", { place: placeName(game.places[chosen]) });
    for (const [at, slot] of slots.entries()) {
      drawSlot(slot, game.places[at], names[at]);
      slot.setAttribute("aria-pressed", String(at === chosen));
    }
    for (const key of keypad.querySelectorAll("button")) {
      key.classList.toggle("used", names.includes(key.value));
    }
    slots[chosen].scrollIntoView({ block: "nearest" });
    warning.textContent = warningFor(game.movesLostTo(names));
  }

  /** A card that is named elsewhere changes places with this one. @param {Card} card */
  function name(card) {
    const elsewhere = card === UNKNOWN ? -1 : names.indexOf(card);
    if (elsewhere >= 0) names[elsewhere] = names[chosen];
    names[chosen] = card;
    if (card === UNKNOWN) return choose(chosen);
    announce(sentence("naming.named", { place: placeName(game.places[chosen]), card }));
    const next = [names.indexOf(UNKNOWN, chosen), names.indexOf(UNKNOWN)].find((at) => at >= 0);
    choose(next ?? chosen);
  }

  choose(chosen);
  openDialog({
    title: sentence("naming.title"),
    className: "wide naming",
    body: [
      html("div", {}, html("p", { class: "note" }, sentence("naming.order")), piles(game, slots)),
      html("div", { class: "choice" }, question, keypad),
    ],
    footer: [
      warning,
      button(sentence("editor.unknown"), () => name(UNKNOWN)),
      exitButton(sentence("common.done"), () => session.rename(names), { primary: true }),
    ],
    // Another tab may play on.
    onClose: session.onChange(closeDialog),
  });
}

/** @param {() => void} onPress */
function slotButton(onPress) {
  const slot = html("button", { type: "button" });
  slot.addEventListener("click", onPress);
  return slot;
}

/** @param {HTMLElement} slot @param {Place} place @param {Card} card */
function drawSlot(slot, place, card) {
  slot.replaceChildren(smallCard(card));
  slot.setAttribute(
    "aria-label",
    sentence(card === UNKNOWN ? "naming.slot_unknown" : "naming.slot", {
      place: placeName(place),
      name: cardName(card),
    }),
  );
}

/** @param {Game} game @param {HTMLElement[]} slots */
function piles({ places }, slots) {
  const groups = [...new Set(places.map(({ pile }) => pile))].map((pile) => {
    const cards = slots.filter((_, index) => places[index].pile === pile);
    return html("div", {}, pileName(pile), html("div", {}, ...cards));
  });
  return html("div", { class: "places" }, ...groups);
}

/** @param {number} lost */
function warningFor(lost) {
  return lost > 0 ? sentence("naming.takes_back", { count: lost }) : "";
}
