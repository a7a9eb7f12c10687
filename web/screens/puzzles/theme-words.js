/** Why a puzzle's tempting move loses, in the terms of its theme. scripts/mining/themes.py makes each sentence true. */

import { homeOf } from "../../game/cards.js";
import { DEAL, isSpace, partsOf, turnsACard } from "../../game/rules.js";
import { sentence } from "../../locales/sentences.js";
import { aboutMove } from "../shared/known-line.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */
/** @import { Puzzle } from "./collection.js" */

/** It names at most three cards. @param {Puzzle} puzzle @param {Position} position */
export function aboutTheTrap(puzzle, position) {
  const trap = aboutMove("puzzle.tempts", position, puzzle.tempting);
  return `${trap} ${reasonOf(puzzle, position)}`.trim();
}

/** @param {Puzzle} puzzle @param {Position} position */
function reasonOf({ theme, tempting, answers }, position) {
  const { columns } = position;
  const winners = (answers ?? []).filter((move) => move !== DEAL).map(partsOf);
  const turner = answers?.find((move) => turnsACard(position, move));
  if (theme === "hidden") return about("theme.hidden_why", turner && partsOf(turner).card);
  if (theme === "chains") return sentence("theme.chains_why");
  if (theme === "deal") return sentence(tempting === DEAL ? "theme.deal_later" : "theme.deal_now");
  if (tempting === DEAL) return theme === "crossed" ? sentence("theme.crossed_by_deal") : "";

  const { card, to } = partsOf(tempting);
  const source = columns.find(({ up }) => up.includes(card))?.up ?? [];
  const carried = source.slice(source.indexOf(card));
  const filler = winners.find((move) => move.card !== card && isSpace(columns[move.to]))?.card;
  if (theme === "aces") return about("theme.aces_why", carried.at(-1));
  if (theme === "riders") return about("theme.riders_why", carried.at(-1));
  if (theme === "crossed") return about("theme.crossed_why", winners[0]?.card);
  if (theme === "king" || theme === "space") return about("theme.space_why", filler);
  const buried = columns[to].up.find((each) => carried.includes(homeOf(each) ?? ""));
  return theme === "home" ? about("theme.home_why", buried) : "";
}

/** @param {string} key @param {Card | undefined} card */
function about(key, card) {
  return card ? sentence(key, { card, home: homeOf(card) ?? card }) : "";
}
