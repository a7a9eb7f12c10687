/** The Puzzles screen, and the start of each series: picked for the player, of one theme, or today's. */

import { load } from "../../app/loading.js";
import { LEVELS, puzzleGameOf, THEMES } from "../../game/puzzle-themes.js";
import { gameTitle } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { listSolved } from "../../storage/puzzles.js";
import { findRound, stateOf } from "../../storage/rounds.js";
import { button, closeDialog, openDialog } from "../../ui/dialog.js";
import { figures, rowButton } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { radios } from "../dialogs/fields.js";
import { fetchPuzzles, offeredThemes, ofGame, ofTheme, ownPuzzles } from "./collection.js";
import { levelAt, pickedForThePlayer, pickedFrom, strengthOf, weakestTheme } from "./picking.js";
import { PuzzleSession } from "./puzzle-session.js";
import "./puzzles.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Puzzle } from "./collection.js" */
/** @import { Series } from "./puzzle-session.js" */

/** @typedef {Parts<"session" | "controller" | "screens">} PuzzleParts */
/**
 * @typedef {object} Request With neither `theme` nor `ofToday`, the Puzzles screen opens.
 * @property {string} [rules] The rule set to pick for. Without it, the one on the table.
 * @property {string} [theme]
 * @property {string} [ofToday] The ID of the one of today's puzzles to begin with.
 */

const GAMES = ["scorpion", "wasp"];

/** @param {PuzzleParts} parts @param {Request} [request] @returns {Promise<void>} */
export async function open(parts, request = {}) {
  const puzzles = await load(fetchPuzzles, () => open(parts, request));
  if (!puzzles) return;
  const rules = request.rules ?? parts.session.game.position.rules.name;
  const game = puzzleGameOf(rules);
  const theme = request.theme ?? takeThemeFromAddress();
  if (request.ofToday) startToday(parts, puzzles, rules, request.ofToday);
  else if (THEMES.includes(theme)) startTheme(parts, puzzles, { game, theme });
  else offerPuzzles(parts, puzzles, game);
}

/** Each tip in the guide links to `?puzzles=THEME`. A reload or a bookmark must open the game. */
function takeThemeFromAddress() {
  const address = new URL(location.href);
  const theme = address.searchParams.get("puzzles");
  address.searchParams.delete("puzzles");
  if (theme !== null) history.replaceState(history.state, "", address);
  return theme ?? "";
}

/** @param {PuzzleParts} parts @param {Puzzle[]} puzzles @param {string} game */
function offerPuzzles(parts, puzzles, game) {
  const solved = listSolved().length;
  const level = levelAt(strengthOf(puzzles));
  const standing = figures({
    [sentence("puzzle.your_level")]: sentence(`level.${level}`),
    [sentence("puzzle.solved")]: solved,
  });
  const play = () => start(parts, game, pickedForThePlayer(puzzles, game));
  const weakest = weakestTheme(puzzles, game);
  const why = weakest
    ? sentence("puzzle.leans_to", { theme: sentence(`theme.${weakest}`) })
    : sentence("puzzle.adapts");
  const own = ownPuzzles();
  const left = own.filter((each) => stateOf(each) === "open").length;
  const mistakes = rowButton(
    sentence("theme.mistakes"),
    left > 0 ? sentence("puzzle.to_try", { count: left }) : "",
    () =>
      start(
        parts,
        game,
        pickedFrom(own, () => 0),
      ),
  );
  openDialog({
    title: sentence("puzzle.list"),
    className: "puzzles",
    body: [
      html("p", {}, sentence("puzzle.about")),
      ...(solved > 0 ? [standing] : []),
      button(sentence("puzzle.play"), play, { primary: true, icon: "play" }),
      html("p", { class: "note" }, why),
      ...(own.length > 0 ? [mistakes] : []),
      themeChooser(parts, puzzles, game, level),
    ],
  });
}

/** @param {PuzzleParts} parts @param {Puzzle[]} puzzles @param {string} firstGame @param {string} ownLevel */
function themeChooser(parts, puzzles, firstGame, ownLevel) {
  // Until the player chooses a level, it follows their strength.
  const chosen = { game: firstGame, level: "" };
  const list = html("div", { class: "row-buttons" });
  const draw = () => {
    const buttons = offeredThemes(puzzles, chosen.game).map((theme) =>
      rowButton(sentence(`theme.${theme}`), "", () =>
        startTheme(parts, puzzles, { ...chosen, theme }),
      ),
    );
    list.replaceChildren(...buttons);
  };
  /** @param {keyof typeof chosen} name @returns {(value: string) => void} */
  const choose = (name) => (value) => {
    chosen[name] = value;
    draw();
  };
  const games = Object.fromEntries(GAMES.map((each) => [each, gameTitle(each)]));
  const levels = Object.fromEntries(LEVELS.map((each) => [each, sentence(`level.${each}`)]));
  draw();
  return html(
    "details",
    {},
    html("summary", {}, sentence("puzzle.choose")),
    radios(sentence("puzzle.game"), games, firstGame, choose("game")),
    radios(sentence("puzzle.level"), levels, ownLevel, choose("level")),
    list,
  );
}

/** @param {PuzzleParts} parts @param {Puzzle[]} puzzles @param {{game: string, theme: string, level?: string}} choice */
function startTheme(parts, puzzles, { game, theme, level }) {
  // A tip or a broken rule can lead to a theme that only the other game has enough of.
  const source = [game, ...GAMES].find((each) => offeredThemes(puzzles, each).includes(theme));
  const series = ofTheme(ofGame(puzzles, source ?? game), theme);
  const rating = () => (level ? LEVELS.indexOf(level) : strengthOf(puzzles));
  start(parts, game, pickedFrom(series, rating));
}

/** @param {PuzzleParts} parts @param {Puzzle[]} puzzles @param {string} rules @param {string} firstId */
function startToday(parts, puzzles, rules, firstId) {
  const [game, all] = [puzzleGameOf(rules), [...puzzles, ...ownPuzzles()]];
  const round = (findRound(game) ?? []).flatMap(({ id }) => all.find((p) => p.id === id) ?? []);
  /** @type {Series["next"]} */
  const next = (seen) =>
    round.find((puzzle) =>
      seen.length > 0
        ? !seen.includes(puzzle) && stateOf(puzzle) === "open"
        : puzzle.id === firstId,
    ) ?? null;
  function run() {
    parts.controller.stopWatching();
    parts.screens.show("daily", { game: rules });
  }
  start(parts, game, next, { label: sentence("today.back"), run });
}

/** @param {PuzzleParts} parts @param {string} game @param {Series["next"]} next @param {Series["end"]} [end] */
function start(parts, game, next, end) {
  end ??= { label: sentence("puzzle.more"), run: () => open(parts, { rules: game }) };
  const first = next([]);
  if (!first) return void end.run();
  closeDialog();
  new PuzzleSession(parts.controller, { game, next, end }).begin(first);
}
