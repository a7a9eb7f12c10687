/** Games to take up again or play again, and any deal by its number. */

import { writeTime } from "../../game/clock.js";
import { dateLabel, today } from "../../game/dates.js";
import { GameError } from "../../game/errors.js";
import { readDealNumber } from "../../game/notation.js";
import { ruleSetName } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { statusOf } from "../../storage/lifecycle.js";
import { listResults } from "../../storage/results.js";
import { isUnfinished } from "../../storage/saved-games.js";
import { listSaves } from "../../storage/saves.js";
import { button, closeDialog, exitButton, openDialog } from "../../ui/dialog.js";
import { gameLabel, section, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Link } from "../../game/links.js" */
/** @import { Save } from "../../storage/saves.js" */

const RESULTS_SHOWN = 20;
const GAMES_SHOWN = 25;

/** @param {Parts<"session" | "settings" | "games" | "screens">} parts */
export function open(parts) {
  const { session, games, screens } = parts;
  const saves = listSaves();
  /** @param {Save} save */
  const resume = (save) => action("resume", save.deal.link, () => games.resume(save));
  const unfinished = saves
    .filter(
      (save) => isUnfinished(save) && save.id !== session.game.id && statusOf(save) !== "lost",
    )
    .map((save) => row(save.deal.link, describe(save, save.savedAt), [resume(save)]));
  const finished = listResults()
    .reverse()
    .map((result) => ({ result, save: saves.find(({ id }) => id === result.id) }))
    .filter(({ save }, index) => save || index < RESULTS_SHOWN)
    .map(({ result, save }) => {
      const { link } = result;
      const again = action("play_again", link, () => games.openLink(link, { afresh: true }));
      const details = `${outcomeOf(result)} · ${describe(result, result.endedAt)}`;
      if (!save) return row(link, details, [again]);
      const review = action("review", link, () => screens.show("review", save));
      return row(link, details, [review, ...(isUnfinished(save) ? [resume(save)] : []), again]);
    });
  openDialog({
    title: sentence("recent.title"),
    body: [
      section(sentence("recent.unfinished"), list(unfinished, sentence("recent.none_unfinished"))),
      section(sentence("recent.finished"), list(finished, sentence("recent.none_finished"))),
      section(sentence("recent.by_number"), numberForm(parts)),
    ],
  });
}

/** @param {{won: boolean, assisted: boolean}} result */
function outcomeOf({ won, assisted }) {
  if (won) return sentence(assisted ? "recent.won_assisted" : "recent.won");
  return sentence(assisted ? "recent.given_up_assisted" : "recent.given_up");
}

/** @param {{moves: number, milliseconds: number}} game @param {number} when */
function describe({ moves, milliseconds }, when) {
  const date = dateLabel(today(new Date(when)));
  return sentence("recent.details", { count: moves, time: writeTime(milliseconds), date });
}

/** @param {"review" | "resume" | "play_again"} name @param {Link} link @param {() => unknown} run */
function action(name, link, run) {
  const element = exitButton(sentence(`recent.${name}`), run);
  element.setAttribute("aria-label", sentence(`recent.${name}_game`, { game: gameLabel(link) }));
  return element;
}

/** @param {Link} link @param {string} details @param {HTMLElement[]} actions */
function row(link, details, actions) {
  const label = html("span", {}, gameLabel(link), " ", html("small", {}, details));
  return html("li", {}, label, html("span", { class: "row" }, ...actions));
}

/** @param {HTMLElement[]} rows @param {string} whenEmpty */
function list(rows, whenEmpty) {
  if (rows.length === 0) return html("p", { class: "note" }, whenEmpty);
  const shown = html("ul", { class: "games" }, ...rows.slice(0, GAMES_SHOWN));
  const more = button(sentence("recent.older"), () => {
    shown.append(...rows.slice(GAMES_SHOWN));
    rows[GAMES_SHOWN].querySelector("button")?.focus();
    more.remove();
  });
  return rows.length > GAMES_SHOWN ? html("div", {}, shown, more) : shown;
}

/** @param {Parts<"settings" | "games">} parts */
function numberForm({ settings, games }) {
  const name = { "aria-label": sentence("recent.number"), placeholder: sentence("recent.number") };
  const field = html("input", { type: "text", inputmode: "numeric", autocomplete: "off", ...name });
  const status = statusLine();
  const submit = html("button", { class: "button" }, sentence("recent.play"));
  const form = html("form", {}, html("div", { class: "row" }, field, submit), status);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      games.openLink({ rules: ruleSetName(settings.current), deal: readDealNumber(field.value) });
      closeDialog();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      status.textContent = error.message;
    }
  });
  return form;
}
