/** What the review found, in words, with buttons that show each point on the table. */

import { button } from "../dialogs/dialog.js";
import { figures } from "../dialogs/parts.js";
import { html } from "../table/elements.js";
import { announce } from "../table/messages.js";
import { withCards } from "../table/small-cards.js";
import { drawLegend } from "./chart.js";
import { moveLabel } from "./line.js";
import { ASSISTED, paragraph } from "./parts.js";
import { showWin } from "./playback.js";
import { retry } from "./retry.js";
import { winFrom } from "./solver.js";

/** @import { App } from "../app/app.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Finding, Review } from "./solver.js" */
/** @import { Timeline } from "./timeline.js" */

/** @type {Record<Finding["kind"], {head: string, tone: string}>} */
const KINDS = {
  won: { head: "Won", tone: "good" },
  still_winnable: { head: "Still winnable", tone: "good" },
  mistake: { head: "Mistake", tone: "bad" },
  bad_luck: { head: "Bad luck", tone: "neutral" },
  never_winnable: { head: "Never winnable", tone: "neutral" },
  undecided: { head: "Could not tell", tone: "neutral" },
};

const ABOUT_CHANCES =
  "Chances are how often a quick player who does not peek would win, over all the ways that the " +
  "unseen cards could lie. The scale is stretched so that small chances show. Winnable and " +
  "unwinnable are about the cards as they really lie.";

export class Report {
  /** @type {Review | null} */
  #review = null;
  /** Speaks of the finding, or of whatever a button has put on the table. */
  #story = html("p", { class: "story" });
  #actions = html("div", { class: "actions" });
  #par = html("div", { class: "par" });
  #mark = html("p", { class: "note" });
  #tryAgain = button("", () => this.#retry(), { primary: true });

  /** @param {App} app @param {Panel} panel @param {Timeline} timeline @param {() => void} reopen */
  constructor(app, panel, timeline, reopen) {
    this.app = app;
    this.panel = panel;
    this.timeline = timeline;
    this.reopen = reopen;
    const about = html("details", {}, html("summary", {}, "About the chart"));
    about.append(drawLegend(), paragraph(ABOUT_CHANCES, "note"));
    panel.body.append(this.#story, this.#actions, this.#par, this.#mark, about);
    timeline.addEventListener("step", () => this.#follow());
  }

  /** Each part is drawn once, so that a later one takes no button from under a finger. @param {Review} review */
  show(review) {
    const old = this.#review;
    this.#review = review;
    const { finding, losing_move: losing, par } = review;
    if (!old) this.#showMark();
    if (!old || finding !== old.finding) {
      const { head, tone } = finding ? KINDS[finding.kind] : { head: "", tone: "" };
      const title = losing === null ? head : `${head || "Lost"} on move ${losing + 1}`;
      this.panel.heading.textContent = title || "Review";
      this.panel.element.dataset.tone = tone;
      if (finding) announce(`${title}. ${finding.sentence}`);
      if (finding) this.#actions.replaceChildren(...this.#buttons(review, finding));
      this.#follow();
    }
    if (par && par !== old?.par) this.#showPar(par);
  }

  /** The position before the losing move, or else the one that shows the knot. */
  showKeyPosition() {
    const index = this.#review?.losing_move ?? this.#review?.finding?.knot_at ?? null;
    if (index !== null && index !== this.timeline.index) this.timeline.show(index);
  }

  /** @param {Review} review @param {Finding} finding */
  #buttons({ verdicts, losing_move: losing }, { kind, better_move, winning_move, knot, knot_at }) {
    const buttons = [];
    if (verdicts.includes("winnable") && this.timeline.line.moves.length > 0) {
      buttons.push(this.#tryAgain);
    }
    if (kind === "never_winnable") {
      buttons.push(button("New game", () => this.app.newGame(), { primary: true }));
    }
    if (losing !== null && better_move) {
      const luck = winning_move === better_move ? "It wins" : "But it would not have won";
      const reveal = () =>
        this.#reveal(
          losing,
          better_move,
          "Better on what you could see",
          `${luck} as the cards lie.`,
        );
      buttons.push(button("Better move", reveal));
    }
    if (losing !== null && winning_move && winning_move !== better_move) {
      const reveal = () =>
        this.#reveal(losing, winning_move, "With the hidden cards known, this wins");
      buttons.push(button("Winning move", reveal));
    }
    if (knot && knot_at !== null) {
      buttons.push(button("Why it is lost", () => this.#goTo(knot_at)));
    }
    return buttons;
  }

  /** Keep the words, the lit cards and Try again in step with the timeline. */
  #follow() {
    const { index } = this.timeline;
    const from = this.#retryIndex();
    this.#tryAgain.textContent = `Try again from ${from === index ? "here" : `move ${from + 1}`}`;
    const { finding, losing_move: losing } = this.#review ?? {};
    if (!finding) return;
    const knot = index === finding.knot_at ? finding.knot : null;
    this.#story.replaceChildren(withCards(finding.sentence));
    if (!knot) return;
    this.app.table.pointOut(null);
    this.app.table.lightUp(knot.cards);
    this.#tell(`${losing === null ? `${finding.sentence} ` : ""}${asSentence(knot.sentence)}`);
  }

  /** @param {number} index */
  #goTo(index) {
    this.timeline.dispatchEvent(new Event("steer"));
    this.timeline.show(index);
  }

  /** @param {number} index @param {string} move @param {string} before @param {string} [after] */
  #reveal(index, move, before, after = "") {
    this.#goTo(index);
    this.app.table.pointOut(move);
    this.#tell(`${before}: ${moveLabel(this.timeline.line.positions[index], move)}. ${after}`);
  }

  /** @param {string} text */
  #tell(text) {
    this.#story.replaceChildren(withCards(text));
    this.#story.scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /** The position on show, unless it is past saving or already won. */
  #retryIndex() {
    const { index, line } = this.timeline;
    const lastWinnable = this.#review?.verdicts.lastIndexOf("winnable") ?? 0;
    return Math.min(index, lastWinnable, line.moves.length - Number(this.app.game.isWon));
  }

  #retry() {
    if (this.#review) retry(this.app, this.timeline.line, this.#retryIndex(), this.#review);
  }

  #showMark() {
    const { game, session } = this.app;
    const stands = game.isWon ? " This win stands." : "";
    this.#mark.textContent = `A review uses the hidden cards, so this deal is assisted: ${ASSISTED}.${stands}`;
    if (session.isAssisted) this.panel.heading.after(html("span", { class: "tag" }, "assisted"));
  }

  /** @param {NonNullable<Review["par"]>} par */
  #showPar({ moves, proven }) {
    const { app } = this;
    const win = winFrom(this.timeline.line.positions[0], moves);
    const name = proven ? "Par, proven shortest" : "Par, shortest known";
    const yours = app.game.isWon ? "Your moves" : "Your moves so far";
    this.#par.replaceChildren(
      figures({ [yours]: app.game.moves, [name]: moves.length }),
      button("Watch par", () => showWin(app, win, "Par", this.reopen)),
    );
  }
}

/** @param {string} text */
function asSentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
}
