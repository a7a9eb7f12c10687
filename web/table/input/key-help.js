/** The list of keys. */

import { COLUMNS } from "../../game/rules.js";
import { rankLabel, suitKey } from "../../locales/cards.js";
import { sentence } from "../../locales/sentences.js";
import { html } from "../../ui/elements.js";

/** By heading. Each row is the keys, with a comma between alternatives, and what they do. */
function keysByGroup() {
  const examples = { queen: rankLabel("Q"), hearts: suitKey("H"), spades: suitKey("S") };
  return {
    [sentence("keys.play")]: [
      [`1–${COLUMNS}`, sentence("keys.pick_up")],
      ["D", sentence("keys.deal")],
      [sentence("keys.cap_escape"), sentence("keys.let_go")],
      ["H", sentence("keys.hint")],
      [sentence("keys.cap_undo"), sentence("keys.undo")],
      ["P", sentence("keys.pause")],
    ],
    [sentence("keys.look")]: [
      [sentence("keys.cap_across"), sentence("keys.across")],
      [sentence("keys.cap_along"), sentence("keys.along")],
      [sentence("keys.cap_choose"), sentence("keys.choose")],
    ],
    [sentence("keys.ask")]: [
      [sentence("keys.cap_read"), sentence("keys.read")],
      ["M", sentence("keys.moves")],
      ["F", sentence("keys.find", examples)],
      ["S", sentence("keys.status")],
      ["?", sentence("keys.list")],
    ],
  };
}

export function keyHelp() {
  const groups = Object.entries(keysByGroup()).flatMap(([title, rows]) => [
    html("h3", {}, title),
    html("dl", {}, ...rows.flatMap(([keys, meaning]) => row(keys, meaning))),
  ]);
  const advice = sentence("keys.screen_reader");
  return html("div", { class: "key-help" }, ...groups, html("p", {}, advice));
}

/** @param {string} keys @param {string} meaning */
function row(keys, meaning) {
  const caps = keys.split(",").flatMap((key) => [html("kbd", { translate: "no" }, key), " "]);
  return [html("dt", {}, ...caps), html("dd", {}, meaning)];
}
