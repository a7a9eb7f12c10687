/** Settings are stored as they are changed. The rules of a game under way never change. */

import { readRules } from "../../game/notation.js";
import { ruleSetName } from "../../game/rule-sets.js";
import { ownLetter } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { DECLARATIONS } from "../../storage/settings.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { section } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { back } from "../../ui/faces.js";
import { radios, toggle } from "./fields.js";
import { gameChoice } from "./game-choice.js";
import { languageChoice } from "./language.js";
import "./settings.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { SettingsInForce } from "../../app/settings.js" */
/** @import { Declaration, Settings } from "../../storage/settings.js" */

/** @param {Settings} settings */
function dealingOf(settings) {
  return [ruleSetName(settings), settings.deals, settings.difficulty].join();
}

/** The game's name opens Settings at the choice of game. @param {Parts<"session" | "settings" | "games">} parts */
export function openAtTheGame(parts) {
  open(parts);
  document.querySelector("#dialog-body > section")?.scrollIntoView();
}

/** @param {Parts<"session" | "settings" | "games">} parts */
export function open({ session, settings, games }) {
  const before = dealingOf(settings.current);
  const isChanged = () => dealingOf(settings.current) !== before;
  // Nothing is lost by replacing an ordinary deal that nobody has touched, in any tab.
  const isReplaceable = () => !session.game.isTouched && session.game.deal.link.deal !== undefined;
  let dealNow = false;

  const pending = html("p", { class: "pending", role: "status" });
  const start = button(sentence("settings.start_now"), () => {
    dealNow = true;
    closeDialog();
  });

  function report(news = "") {
    const rules = readRules(ruleSetName(settings.current));
    const waits = isChanged() || rules !== session.game.position.rules;
    const next = waits ? sentence("settings.next_game", { game: rules.title }) : "";
    pending.textContent = `${news} ${next}`.trim();
    start.hidden = !waits;
  }
  report();

  openDialog({
    title: sentence("settings.title"),
    body: [
      html("div", {}, ...controlsOf("common", settings)),
      gameChoice(settings, report),
      section(sentence("settings.cards_and_table"), ...controlsOf("cards_and_table", settings)),
      section(sentence("settings.playing"), ...controlsOf("playing", settings)),
      ...languageChoice(),
    ],
    footer: [pending, start, button(sentence("common.done"), closeDialog, { primary: true })],
    onClose() {
      if (dealNow || (isReplaceable() && isChanged())) games.newGame();
    },
  });
}

/** @param {Declaration["section"]} name @param {SettingsInForce} settings */
function controlsOf(name, settings) {
  const letters = [..."JQK"].map(ownLetter).join(" ");
  return DECLARATIONS.filter((each) => each.section === name)
    .filter((each) => each.name !== "keepJQK" || letters !== "J Q K")
    .map((each) => controlFor(each, settings, { letters }));
}

/** @param {Declaration} declaration @param {SettingsInForce} settings @param {Record<string, string>} helpValues */
function controlFor({ name, choices, help }, settings, helpValues) {
  const [label, value] = [sentence(`settings.${name}`), settings.current[name]];
  /** @param {string | boolean} chosen */
  const set = (chosen) => settings.update({ [name]: chosen });
  if (typeof value === "boolean") {
    return toggle(label, help ? sentence(`settings.${name}.help`, helpValues) : "", value, set);
  }
  const labels = choices.map((each) => [each, sentence(`settings.${name}.${each}`)]);
  const control = radios(label, Object.fromEntries(labels), value, set);
  return name === "felt" || name === "back" ? withSwatches(control, name) : control;
}

/** Show each colour above its name. @param {HTMLElement} choices @param {"felt" | "back"} what */
function withSwatches(choices, what) {
  for (const input of choices.querySelectorAll("input")) {
    const sample = what === "back" ? [back()] : [];
    input.closest("fieldset")?.classList.add("swatches");
    input.after(html("span", { class: "swatch", [`data-${what}`]: input.value }, ...sample));
  }
  return choices;
}
