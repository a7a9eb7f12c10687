/** Settings are stored as they are changed. The rules of a game under way never change. */

import { readRules } from "../../game/notation.js";
import { ruleSetName } from "../../game/rule-sets.js";
import { ownLetter } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { section } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { back } from "../../ui/faces.js";
import { radios, toggle } from "./fields.js";
import { gameChoice } from "./game-choice.js";
import { languageChoice } from "./language.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { SettingsInForce } from "../../app/settings.js" */
/** @import { Settings } from "../../storage/settings.js" */

/** @param {Settings} settings */
function dealingOf(settings) {
  return [ruleSetName(settings), settings.deals, settings.difficulty].join();
}

/** @param {Parts<"session" | "settings" | "games">} parts */
export function open({ session, settings, games }) {
  const before = dealingOf(settings.current);
  const isChanged = () => dealingOf(settings.current) !== before;
  // Nothing is lost by replacing an ordinary deal that nobody has touched.
  const replaceable = !session.game.isTouched && session.game.deal.link.deal !== undefined;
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
      gameChoice(settings, report),
      cardsAndTable(settings),
      playing(settings),
      ...languageChoice(),
    ],
    footer: [pending, start, button(sentence("common.done"), closeDialog, { primary: true })],
    onClose() {
      if (dealNow || (replaceable && isChanged())) games.newGame();
    },
  });
}

/** @param {SettingsInForce} settings */
function cardsAndTable(settings) {
  const { choice, flag } = controlsFor(settings);
  const letters = [..."JQK"].map(ownLetter).join(" ");
  return section(
    sentence("settings.cards_and_table"),
    flag("largePrint", sentence("settings.largePrint.help")),
    flag("fourColour"),
    ...(letters === "J Q K"
      ? []
      : [flag("keepJQK", sentence("settings.keepJQK.help", { letters }))]),
    withSwatches(choice("felt", ["green", "blue", "wine", "slate"]), "felt"),
    withSwatches(choice("back", ["red", "blue", "green", "plum"]), "back"),
    choice("theme", ["system", "light", "dark"]),
    choice("motion", ["system", "reduced", "full"]),
    flag("leftHanded"),
  );
}

/** @param {SettingsInForce} settings */
function playing(settings) {
  const { choice, flag } = controlsFor(settings);
  return section(
    sentence("settings.playing"),
    choice("tap", ["move", "select"]),
    flag("markMovable"),
    flag("finder", sentence("settings.finder.help")),
    flag("warnHopeless", sentence("settings.warnHopeless.help")),
    flag("showClock"),
    flag("sound"),
    flag("shortcuts", sentence("settings.shortcuts.help")),
  );
}

/** @param {SettingsInForce} settings */
function controlsFor(settings) {
  /** @param {keyof Settings} name */
  const set = (name) => (/** @type {string | boolean} */ value) =>
    settings.update({ [name]: value });
  return {
    /** @param {keyof Settings} name @param {string[]} values */
    choice(name, values) {
      const labels = Object.fromEntries(
        values.map((value) => [value, sentence(`settings.${name}.${value}`)]),
      );
      return radios(sentence(`settings.${name}`), labels, `${settings.current[name]}`, set(name));
    },
    /** @param {keyof Settings} name */
    flag: (name, help = "") =>
      toggle(sentence(`settings.${name}`), help, settings.current[name] === true, set(name)),
  };
}

/** Show each colour above its name. @param {HTMLElement} choices @param {"felt" | "back"} what */
function withSwatches(choices, what) {
  for (const input of choices.querySelectorAll("input")) {
    const sample = what === "back" ? [back()] : [];
    input.after(html("span", { class: "swatch", [`data-${what}`]: input.value }, ...sample));
  }
  return choices;
}
