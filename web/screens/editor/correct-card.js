/** Correct a card of a layout that was entered wrongly. The moves played stay. */

import { DECK, suitOf } from "../../game/cards.js";
import { GameError } from "../../game/errors.js";
import { Game } from "../../game/game.js";
import { unseenCards } from "../../game/names.js";
import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { paragraph } from "../shared/remarks.js";
import { cardChoice } from "./ask-card.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Session } from "../../app/session.js" */
/** @import { Card } from "../../game/cards.js" */

/** @param {Parts<"session">} parts */
export function open({ session }) {
  const { position } = session.game;
  const inPlay = DECK.filter((card) => !position.lifted.includes(suitOf(card)));
  const unseen = unseenCards(position);

  function askWhich() {
    const entered = inPlay.filter((card) => !unseen.includes(card));
    step(session, [paragraph(sentence("correcting.which")), cardChoice(entered, askInstead)], []);
  }

  /** @param {Card} wrong */
  function askInstead(wrong) {
    const others = inPlay.filter((card) => card !== wrong);
    const question = paragraph(sentence("correcting.instead", { card: wrong }));
    const choice = cardChoice(others, (right) => confirm(wrong, right));
    step(session, [question, choice], [button(sentence("correcting.back"), askWhich)]);
  }

  /** @param {Card} wrong @param {Card} right */
  function confirm(wrong, right) {
    const back = button(sentence("correcting.back"), () => askInstead(wrong));
    const cards = { card1: wrong, card2: right };
    const change = unseen.includes(right)
      ? sentence("correcting.replaces", cards)
      : sentence("correcting.swaps", cards);
    try {
      const count = movesLostTo(session.game, wrong, right);
      const cost = count ? sentence("naming.takes_back", { count }) : sentence("correcting.kept");
      const correct = () => session.swapCards(wrong, right);
      const done = exitButton(sentence("notice.correct_name"), correct, { primary: true });
      step(session, [paragraph(change), paragraph(cost)], [back, done]);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      step(session, [paragraph(error.message)], [back]);
    }
  }

  askWhich();
}

/** @param {Game} game @param {Card} wrong @param {Card} right */
function movesLostTo({ deal, steps, played }, wrong, right) {
  const trial = new Game(deal, { steps: steps.slice(0, played) });
  trial.swapCards(wrong, right);
  return played - trial.played;
}

/** @param {Session} session @param {Node[]} body @param {Node[]} footer */
function step(session, body, footer) {
  openDialog({
    title: sentence("correcting.title"),
    className: "wide correcting",
    body,
    footer,
    // Another tab may play on.
    onClose: session.onChange(closeDialog),
  });
}
