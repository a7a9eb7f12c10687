/** The part of Settings that decides the next game, asked rule by rule. */

import { GAMES } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { SETTINGS } from "../../storage/settings.js";
import { section } from "../../ui/dialog-content.js";
import { radios, toggle } from "./fields.js";

/** @import { SettingsInForce } from "../../app/settings.js" */
/** @import { Settings } from "../../storage/settings.js" */

/** The answers to one question. @param {string} question @param {string[]} answers */
function labelsOf(question, answers) {
  return Object.fromEntries(
    answers.map((answer) => [answer, sentence(`next.${question}.${answer}`)]),
  );
}

/** What an answer changes. @param {string} question @param {string | boolean} answer */
const newsOf = (question, answer) => sentence(`next.${question}.${answer}.news`);

/** @param {SettingsInForce} settings @param {(news: string) => void} onChange Told what changed, in a sentence. */
export function gameChoice(settings, onChange) {
  const now = settings.current;
  const start = GAMES.find(({ game }) => game === now.game) ?? GAMES[0];
  const answers = {
    spaces: start.anyCardFills ? "wasp" : "scorpion",
    faceDown: start.faceDownColumns === 3 ? "three" : "four",
  };

  /** @param {keyof typeof answers} question */
  const answer = (question) => (/** @type {string} */ value) => {
    answers[question] = value;
    const chosen = GAMES.find(
      ({ anyCardFills, faceDownColumns }) =>
        anyCardFills === (answers.spaces === "wasp") &&
        faceDownColumns === (answers.faceDown === "three" ? 3 : 4),
    );
    settings.update({ game: chosen?.game });
    onChange(newsOf(question, value));
  };
  /** @param {keyof Settings} name */
  const set = (name) => (/** @type {string | boolean} */ value) => {
    settings.update({ [name]: value });
    levels.disabled = settings.current.deals === "any";
    onChange(newsOf(name, value));
  };

  const levels = radios(
    sentence("next.difficulty"),
    labelsOf("difficulty", SETTINGS.difficulty.choices),
    now.difficulty,
    set("difficulty"),
  );
  levels.disabled = now.deals === "any";
  return section(
    sentence("next.title"),
    radios(
      sentence("next.spaces"),
      labelsOf("spaces", ["scorpion", "wasp"]),
      answers.spaces,
      answer("spaces"),
    ),
    radios(
      sentence("next.faceDown"),
      labelsOf("faceDown", ["four", "three"]),
      answers.faceDown,
      answer("faceDown"),
    ),
    radios(
      sentence("next.deals"),
      labelsOf("deals", SETTINGS.deals.choices),
      now.deals,
      set("deals"),
    ),
    levels,
    toggle(sentence("next.stuck"), sentence("next.stuck.help"), now.stuck, set("stuck")),
    toggle(sentence("next.stay"), sentence("next.stay.help"), now.stay, set("stay")),
  );
}
