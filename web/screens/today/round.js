/** Today's puzzles on the Daily sheet. They are picked when it first opens each day. */

import { puzzleGameOf } from "../../game/puzzle-themes.js";
import { sentence } from "../../locales/sentences.js";
import { findRound, PUZZLES_A_DAY, saveRound, stateOf } from "../../storage/rounds.js";
import { button } from "../../ui/dialog.js";
import { rowButton } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { fetchPuzzles } from "../puzzles/collection.js";
import { pickRound } from "../puzzles/picking.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Pick } from "../../storage/rounds.js" */

/** The sheet never waits for the puzzles: their places are kept until they arrive. @param {Parts<"screens">} parts @param {string} rules */
export function todaysPuzzles({ screens }, rules) {
  const game = puzzleGameOf(rules);
  const heading = html("div", { class: "line" }, html("h3", {}, sentence("today.puzzles")));
  const list = html("div", { class: "row-buttons" });

  /** @param {Pick[]} round */
  function draw(round) {
    const play = (/** @type {Pick} */ { id }) => screens.show("puzzles", { rules, ofToday: id });
    list.replaceChildren(...round.map((pick) => puzzleButton(pick, () => play(pick))));
    if (round.some((pick) => stateOf(pick) === "open")) return;
    const more = button(sentence("puzzle.more"), () => screens.show("puzzles", { rules }));
    heading.replaceChildren(html("h3", {}, sentence("today.puzzles_done")), more);
  }

  async function pick() {
    const places = Array.from({ length: PUZZLES_A_DAY }, () => html("div", { class: "waiting" }));
    list.replaceChildren(...places);
    const puzzles = await fetchPuzzles().catch(() => null);
    if (!puzzles) {
      const trouble = html("p", { role: "alert" }, sentence("trouble.not_loaded"));
      return list.replaceChildren(trouble, button(sentence("frame.try_again"), pick));
    }
    // Another tab may have picked them meanwhile.
    if (!findRound(game)) saveRound(game, pickRound(puzzles, game));
    draw(findRound(game) ?? []);
  }

  const round = findRound(game);
  if (round) draw(round);
  else pick();
  return html("section", {}, heading, list);
}

/** @param {Pick} pick @param {() => void} play */
function puzzleButton(pick, play) {
  const state = stateOf(pick);
  const level = pick.level ? sentence(`level.${pick.level}`) : "";
  const element = rowButton(
    pick.theme === "mistakes" ? sentence("today.mistake") : sentence(`theme.${pick.theme}`),
    state === "open" ? level : sentence(`today.${state}`),
    play,
    ICONS[state],
  );
  element.classList.add(state);
  return element;
}

const ICONS = /** @type {const} */ ({ open: "puzzle", solved: "check", resting: "history" });
