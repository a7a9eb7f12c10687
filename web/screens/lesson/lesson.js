/** The first lesson: six small things to do. It is a preview, so nothing is saved or counted. */

import { newDeal } from "../../app/dealer.js";
import { REMEMBERED, remember } from "../../app/history-entry.js";
import { offerWarnings } from "../../app/mistake-warning.js";
import { homeOf } from "../../game/cards.js";
import { Game } from "../../game/game.js";
import { refusalOf } from "../../game/refusals.js";
import { RULE_SETS, ruleSetName } from "../../game/rule-sets.js";
import { DEAL, isFaceUp, legalMoves, partsOf, play } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";
import { announce, dismiss } from "../../ui/messages.js";
import { Preview } from "../coach/preview.js";
import { startOf, stepsOf } from "./steps.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Change } from "../../app/session.js" */
/** @import { Refusal } from "../../game/refusals.js" */
/** @import { RuleSet } from "../../game/rule-sets.js" */
/** @import { Move, Position } from "../../game/rules.js" */

/** @typedef {Parts<"session" | "settings" | "controller" | "games">} LessonParts */

/** A reload goes on at the step that was open. */
let firstStep = (REMEMBERED.lessonStep ?? 1) - 1;

/** @param {LessonParts} parts */
export function open(parts) {
  dismiss("intro");
  new Lesson(parts).begin(firstStep);
  firstStep = 0;
}

class Lesson {
  #parts;
  #preview;
  #rules;
  #steps;
  #count = html("span", { class: "tag" });
  #index = 0;
  #skip = { label: sentence("lesson.skip"), run: () => this.#parts.controller.stopWatching() };

  /** @param {LessonParts} parts */
  constructor(parts) {
    this.#parts = parts;
    // These are the rules of the game that the last step deals.
    this.#rules = /** @type {RuleSet} */ (RULE_SETS.get(ruleSetName(parts.settings.current)));
    this.#steps = stepsOf(this.#rules);
    this.#preview = new Preview(parts.controller, sentence("lesson.name"));
    this.#preview.signal.addEventListener("abort", () => remember({ lessonStep: undefined }));
    this.#preview.whyNot = whyNot;
    this.#preview.panel.setClass("lesson");
    this.#preview.panel.heading.after(this.#count);
  }

  /** @param {number} index */
  begin(index) {
    const step = this.#steps[index];
    this.#index = index;
    remember({ lessonStep: index + 1 });
    const place = { number: index + 1, total: this.#steps.length, title: step.title };
    this.#count.textContent = sentence("lesson.count", place);
    this.#preview.title(step.title);
    this.#preview.panel.setClass("deals", false);
    announce(sentence("lesson.step", place));
    this.#ask(0, startOf(step, this.#rules));
  }

  /** @param {number} done How many of the step's tasks. @param {Position} position @param {Change} [change] */
  #ask(done, position, change) {
    const preview = this.#preview;
    const task = this.#steps[this.#index].tasks[done];
    if (!task) return this.#praise(position, change);
    const answer = legalMoves(position).find((move) => task.right.includes(movedBy(move))) ?? DEAL;
    const actions = [
      this.#skip,
      {
        label: sentence("common.show_me"),
        run: () => this.#parts.controller.table.showHint(answer),
      },
    ];
    /** @param {Move} move */
    const judge = (move) => {
      const moved = movedBy(move);
      if (!task.right.includes(moved))
        return preview.tell(task.wrong?.[moved] ?? task.ask, actions);
      this.#ask(done + 1, play(position, move), { cause: "move", move });
    };
    preview.pose(position, judge, change);
    if (answer === DEAL) preview.pointOut(DEAL);
    preview.tell(task.ask, actions);
  }

  /** @param {Position} position @param {Change} [change] */
  #praise(position, change) {
    const { title, learned } = this.#steps[this.#index];
    const next = {
      label: sentence("lesson.next"),
      run: () => this.begin(this.#index + 1),
      primary: true,
    };
    const deal = {
      label: sentence("lesson.play"),
      run: () => playEasyDeal(this.#parts),
      primary: true,
    };
    this.#preview.show(position, change);
    this.#preview.title(title, "good");
    this.#preview.tell(learned, this.#index + 1 < this.#steps.length ? [this.#skip, next] : [deal]);
    this.#preview.panel.element.querySelector(".primary")?.closest("button")?.focus();
  }
}

/** @param {Move} move */
function movedBy(move) {
  return move === DEAL ? DEAL : partsOf(move).card;
}

/** Most of the deck is missing here, and the game would call such a card face down. @param {Position} position @param {string} attempt @returns {Refusal} */
function whyNot(position, attempt) {
  const refusal = refusalOf(position, attempt);
  if (attempt === DEAL) return { text: sentence("lesson.no_stock"), cards: [] };
  const [card] = refusal.cards;
  const home = card && homeOf(card);
  if (!home || isFaceUp(home, position)) return refusal;
  const text = sentence(
    position.rules.anyCardFills ? "lesson.home_or_space" : "lesson.home_not_here",
    { card, home },
  );
  return { text, cards: [card] };
}

/** A game under way is put aside, and not given up. @param {LessonParts} parts */
async function playEasyDeal({ session, settings, games }) {
  const { link } = session.game.deal;
  const deal = await newDeal({ ...settings.current, deals: "winnable", difficulty: "easy" }, link);
  games.open(new Game(deal));
  offerWarnings({ session, settings });
}
