/** Choosing what to practise: a game, a level and a theme. */

import { load } from "../../app/loading.js";
import { gameTitle } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { radios } from "../dialogs/fields.js";
import { fetchPuzzles, ownPuzzles, seriesOf, toPlay, unsolved } from "./collection.js";
import { PuzzleSession } from "./puzzle-session.js";
import { LEVELS, THEMES } from "../../game/puzzle-themes.js";
import "./puzzles.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Puzzle } from "./collection.js" */

/** @typedef {Parts<"session" | "controller">} PuzzleParts */

const GAMES = ["scorpion", "wasp"];

/** The choice lasts until the page is closed. With no game chosen, it is the one on the table. */
const chosen = { game: "", level: "easy" };

/** @param {PuzzleParts} parts @returns {Promise<void>} */
export async function open(parts) {
  const puzzles = await load(fetchPuzzles, () => open(parts));
  if (!puzzles) return;
  const theme = takeThemeFromAddress();
  const ofTheme = puzzles.filter((each) => each.theme === theme);
  if (ofTheme.length === 0) return offerThemes(parts, puzzles);
  // From Easy up, and the game on the table first. Some themes are rare in one of the games.
  const own = seriesOf(ofTheme, gameOnTable(parts), theme);
  startPuzzles(parts, [...new Set([...own, ...ofTheme])]);
}

/** Each tip in the guide links to `?puzzles=THEME`. A reload or a bookmark must open the game. */
function takeThemeFromAddress() {
  const address = new URL(location.href);
  const theme = address.searchParams.get("puzzles");
  address.searchParams.delete("puzzles");
  if (theme !== null) history.replaceState(history.state, "", address);
  return theme ?? "";
}

/** @param {PuzzleParts} parts @param {Puzzle[]} puzzles */
function offerThemes(parts, puzzles) {
  const list = html("div", { class: "themes" });
  const game = () => chosen.game || gameOnTable(parts);
  const draw = () => {
    const ofLevel = puzzles.filter(({ level }) => level === chosen.level);
    const byTheme = THEMES.map((theme) => seriesOf(ofLevel, game(), theme));
    const offered = [ownPuzzles(), ...byTheme].filter((series) => series.length > 0);
    list.replaceChildren(...offered.map((series) => seriesButton(parts, series)));
  };
  /** @param {keyof typeof chosen} name @returns {(value: string) => void} */
  const choose = (name) => (value) => {
    chosen[name] = value;
    draw();
  };
  const games = Object.fromEntries(GAMES.map((each) => [each, gameTitle(each)]));
  const levels = Object.fromEntries(LEVELS.map((each) => [each, sentence(`puzzle.${each}`)]));
  draw();
  openDialog({
    title: sentence("puzzle.list"),
    className: "puzzles",
    body: [
      html("p", {}, sentence("puzzle.about")),
      radios(sentence("puzzle.game"), games, game(), choose("game")),
      radios(sentence("puzzle.level"), levels, chosen.level, choose("level")),
      list,
    ],
  });
}

/** @param {PuzzleParts} parts */
function gameOnTable({ session }) {
  return session.game.position.rules.anyCardFills ? "wasp" : "scorpion";
}

/** @param {PuzzleParts} parts @param {Puzzle[]} series */
function seriesButton(parts, series) {
  const solved = series.length - unsolved(series).length;
  const element = html(
    "button",
    { type: "button", class: solved === series.length ? "button done" : "button" },
    html("span", {}, sentence(`theme.${series[0].theme}`)),
    " ",
    html("small", {}, sentence("puzzle.solved", { number: solved, total: series.length })),
  );
  element.addEventListener("click", () => startPuzzles(parts, series));
  return element;
}

/** @param {PuzzleParts} parts @param {Puzzle[]} puzzles */
function startPuzzles(parts, puzzles) {
  closeDialog();
  new PuzzleSession(parts.controller, toPlay(puzzles), () => open(parts)).begin(0);
}
