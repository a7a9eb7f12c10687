/**
 * Which game opens. The first of these that applies decides, and none of them changes a record:
 *
 * 1. A reload, Back or Forward opens the game that the history entry remembers.
 * 2. A link opens its deal.
 * 3. A visit opens the page's unfinished game in which the player last moved, or else a new deal.
 */

import { dateLabel, today } from "../game/dates.js";
import { GameError } from "../game/errors.js";
import { Game } from "../game/game.js";
import { readLink, writeLink } from "../game/links.js";
import { readRules } from "../game/notation.js";
import { ruleSetName } from "../game/rule-sets.js";
import { sentence } from "../locales/sentences.js";
import { unlessRefused } from "../storage/fields.js";
import { statusOf } from "../storage/lifecycle.js";
import { findResult } from "../storage/results.js";
import { gameToContinue, givenUpTryOf, oldGameOf } from "../storage/saved-games.js";
import { findSave, loadGame } from "../storage/saves.js";
import { isSaving } from "../storage/store.js";
import { gameOfPage, PAGE } from "../ui/site.js";
import { FRIENDS_LINK } from "./challenges.js";
import { dealFor, newDeal } from "./dealer.js";
import { showFailure } from "./failures.js";
import { REMEMBERED, remember } from "./history-entry.js";

/** @import { Link } from "../game/links.js" */
/** @import { RuleSet } from "../game/rule-sets.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Opening
 * @property {Game} game
 * @property {{rules: string, text: string, brief?: string}} [dailyOffer] Why today's daily of a game should be offered.
 */

const DEAL_FIELDS = ["deal", "daily", "position", "layout"];

/** The daily deal's date has not come yet where the player is. */
class TooEarlyError extends GameError {
  /** @param {string} rules @param {string} daily */
  constructor(rules, daily) {
    super(sentence("error.daily_to_come", { date: dateLabel(daily, { dateStyle: "long" }) }));
    this.rules = rules;
  }
}

/** The deal's unfinished game, or else a fresh one. @param {Link} link */
export async function gameFor(link, { afresh = false } = {}) {
  const save = afresh ? null : oldGameOf(link);
  // A daily that was begun on its date stays open to a player who has since flown west.
  if (link.daily && link.daily > today() && !save?.moves) {
    throw new TooEarlyError(link.rules, link.daily);
  }
  return (save && loadGame(save)) ?? new Game(await dealFor(link));
}

/** A link that fails says why, and the visit goes on as if there were none. @param {Settings} settings @returns {Promise<Opening>} */
export async function findOpening(settings) {
  try {
    const remembered = await rememberedGame();
    const link = remembered ? null : readLink(location.search);
    // A friend's challenge asks for a new try.
    const givenUp = link && !FRIENDS_LINK ? givenUpTryOf(link) : null;
    if (link) return { game: (givenUp && loadGame(givenUp)) ?? (await gameFor(link)) };
    const name = new URLSearchParams(location.search).get("rules");
    const game = remembered ?? (await gameOfVisit(settings, name ? readRules(name) : null));
    const { daily, rules } = game.deal.link;
    // A player who was last here on an earlier day has not seen today's daily yet.
    const movedAt = (daily && findSave(game.id)?.savedAt) || Date.now();
    const lastDay = REMEMBERED.day ?? today(new Date(movedAt));
    if (lastDay >= today() || daily === today()) return { game };
    const text = sentence("notice.new_day");
    return { game, dailyOffer: { rules: daily ? rules : settings.game, text } };
  } catch (error) {
    return openingAfter(error, settings);
  }
}

/** @param {unknown} error @param {Settings} settings @returns {Promise<Opening>} */
async function openingAfter(error, settings) {
  if (error instanceof TooEarlyError) {
    const dailyOffer = {
      rules: error.rules,
      text: error.message,
      brief: sentence("notice.too_early"),
    };
    return { game: await ordinaryGame(settings, null), dailyOffer };
  }
  const { href } = location;
  showFailure(sentence("trouble.bad_link"), error, () => location.assign(href));
  return { game: await ordinaryGame(settings, null) };
}

async function rememberedGame() {
  const { id, day } = REMEMBERED;
  const link = unlessRefused(() => readLink(REMEMBERED.link ?? ""));
  if (!id || !link) return null;
  const save = findSave(id);
  // A daily stays on the table past midnight only if it is under way.
  const isOutdated = link.daily && day !== today();
  if (isOutdated && !(save && statusOf(save) === "open")) return null;
  if (!save) return findResult(id) ? null : gameFor(link);
  return save.won || statusOf(save) !== "won" ? loadGame(save) : null;
}

/** @param {Settings} settings @param {RuleSet | null} rules Those that the address asks for. */
async function gameOfVisit(settings, rules) {
  if (PAGE !== "daily") return ordinaryGame(settings, rules);
  const begun = gameToContinue(({ deal, moves }) => moves > 0 && deal.link.daily === today());
  return gameFor({ rules: rules?.game ?? begun?.deal.link.rules ?? settings.game, daily: today() });
}

/** @param {Settings} settings @param {RuleSet | null} rules Those that the address asks for. */
async function ordinaryGame(settings, rules) {
  const wanted = rules?.name ?? ruleSetName(settings);
  const save = gameToContinue((each) => {
    const { link } = each.deal;
    // An untouched deal is only worth opening again if a new one would be of its kind.
    if (each.moves === 0 && !link.position && (link.daily || link.rules !== wanted)) return false;
    return rules ? link.rules === rules.name : belongsToPage(each, settings);
  });
  const resumed = save && loadGame(save);
  const forNewcomer = settings.introSeen ? {} : { difficulty: "easy" };
  return resumed ?? new Game(await newDeal({ ...settings, ...forNewcomer, ...rules }));
}

/**
 * A page has the numbered deals of its game, and whatever was last played on it. But a page that
 * is named after a game never opens another game.
 * @param {Save} save @param {Settings} settings
 */
function belongsToPage({ deal: { link }, page }, settings) {
  if (readRules(link.rules).game !== settings.game) return page === PAGE && !gameOfPage();
  return page === PAGE || link.deal !== undefined;
}

/** Whether this is a new visit to the solver's page. Ask before `rememberTheTable` takes the link away. */
export function opensOnTheEditor() {
  return PAGE === "solver" && !REMEMBERED.id && !addressNamesADeal();
}

export function addressNamesADeal() {
  const fields = new URLSearchParams(location.search);
  return DEAL_FIELDS.some((name) => fields.has(name));
}

/** Keep the history entry in step with the table. Call this once the first game is open. @param {Session} session */
export function rememberTheTable(session) {
  let last = { id: "", link: "" };
  function follow() {
    const [id, link] = [session.game.id, writeLink(session.game.deal.link)];
    if (id === last.id && link === last.link) return;
    last = { id, link };
    remember({ id, link, day: today() });
  }
  follow();
  session.onChange(follow);
  // With nothing stored, the link is the only way back to its deal.
  if (isSaving()) takeLinkFromAddress();
}

/** A bookmark that is made now should open the game, and not one old deal. */
function takeLinkFromAddress() {
  if (!addressNamesADeal()) return;
  const address = new URL(location.href);
  for (const name of ["rules", "friend", ...DEAL_FIELDS]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}
