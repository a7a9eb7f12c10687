/** Which game a link, a reload or a visit opens. */

import { dateLabel, today } from "../game/dates.js";
import { GameError } from "../game/errors.js";
import { Game } from "../game/game.js";
import { readLink } from "../game/links.js";
import { readRules } from "../game/notation.js";
import { sentence } from "../locales/sentences.js";
import { statusOf, triesOf } from "../storage/lifecycle.js";
import { isUnderWay, oldGameOf } from "../storage/saved-games.js";
import { findSave, listSaves, loadGame } from "../storage/saves.js";
import { isSaving, read, readForTab, remove, write, writeForTab } from "../storage/store.js";
import { gameOfPage, PAGE } from "../ui/site.js";
import { dealFor, newDeal } from "./dealer.js";
import { showFailure } from "./failures.js";

/** @import { Link } from "../game/links.js" */
/** @import { Session } from "./session.js" */
/** @import { Settings } from "../storage/settings.js" */

/** The id of the game on this tab's table. */
const TABLE_KEY = "table";
/** Set while the latest game was opened on a page other than the first. */
const AWAY_KEY = "away";

const DEAL_FIELDS = ["deal", "daily", "position"];

/** The deal's latest try if it is unfinished, else a fresh one. @param {Link} link */
export async function gameFor(link, { afresh = false } = {}) {
  const save = afresh ? null : oldGameOf(link);
  // One begun on its date stays open to a player who has since flown west.
  if (link.daily && link.daily > today() && !save?.moves) {
    const date = dateLabel(link.daily, { dateStyle: "long" });
    throw new GameError(sentence("error.daily_to_come", { date }));
  }
  return (save && loadGame(save)) ?? new Game(await dealFor(link));
}

/** A link that fails says why, and the visit goes on as if there were none. @param {Settings} settings */
export async function firstGame(settings) {
  /** @type {import("../game/rule-sets.js").RuleSet | null} */
  let rules = null;
  try {
    const link = readLink(location.search) ?? todaysDaily(settings);
    if (link) return winToShowAgain(link) ?? (await gameFor(link));
    const name = new URLSearchParams(location.search).get("rules");
    if (name) rules = readRules(name);
  } catch (error) {
    const { href } = location;
    showFailure(sentence("trouble.bad_link"), error, () => location.assign(href));
  }
  const resumed = gameOfThisTab() ?? lastGame(rules?.name, settings);
  const forNewcomer = settings.introSeen ? {} : { difficulty: "easy" };
  return resumed ?? new Game(await newDeal({ ...settings, ...forNewcomer, ...rules }));
}

/** Reloading a win shows it again, where following its link deals the cards afresh. @param {Link} link */
function winToShowAgain(link) {
  const [save] = isReturnVisit() ? triesOf(link) : [];
  return save?.won ? loadGame(save) : null;
}

function gameOfThisTab() {
  const id = isReturnVisit() && readForTab(TABLE_KEY);
  const save = id ? findSave(id) : null;
  return save && (save.won || statusOf(save) !== "won") ? loadGame(save) : null;
}

/** What the daily page opens, unless a reload has a game to go back to. @param {Settings} settings */
function todaysDaily({ game }) {
  return PAGE === "daily" && !gameOfThisTab() ? { rules: game, daily: today() } : null;
}

/**
 * The bare address goes on with whatever was last played there.
 * @param {string | undefined} rules @param {Settings} settings
 */
function lastGame(rules, { game }) {
  const anyGame = !gameOfPage() && !(PAGE === "scorpion" && read(AWAY_KEY));
  const save = listSaves().find(({ deal: { link } }) =>
    rules ? link.rules === rules : anyGame || readRules(link.rules).game === game,
  );
  return save && isUnderWay(save) ? loadGame(save) : null;
}

/** Whether this is the solver's page, with no game to go on with. Ask before `rememberTheTable`. */
export function opensOnTheEditor() {
  const fields = new URLSearchParams(location.search);
  return PAGE === "solver" && !isReturnVisit() && !DEAL_FIELDS.some((name) => fields.has(name));
}

function isReturnVisit() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}

/**
 * Make a reload, a bookmark and the browser's history all lead to the game on the table.
 * Call it once the first game is open.
 * @param {Session} session
 */
export function rememberTheTable(session) {
  let id = "";
  function remember() {
    if (id === session.game.id) return;
    id = session.game.id;
    writeForTab(TABLE_KEY, id);
    if (PAGE === "scorpion") remove(AWAY_KEY);
    else write(AWAY_KEY, true);
  }
  remember();
  session.onChange(remember);
  // With nothing stored, the link is the only way back to its deal.
  if (isSaving()) takeLinkFromAddress();
}

function takeLinkFromAddress() {
  const address = new URL(location.href);
  if (!DEAL_FIELDS.some((name) => address.searchParams.has(name))) return;
  for (const name of ["rules", ...DEAL_FIELDS]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}
