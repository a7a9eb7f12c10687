/** What the masthead says: the game, its deal, whether it is winnable, the score and the clock. */

import { writeTime } from "../game/clock.js";
import { linkLabel } from "../game/links.js";
import { gameTitle } from "../game/rule-sets.js";
import { sentence } from "../locales/sentences.js";
import { byId } from "../ui/elements.js";
import { say } from "../ui/messages.js";
import { readPiles } from "../ui/sentences.js";
import { followProof } from "./deal-proof.js";

/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session" | "settings" | "controller">} parts */
export function connectMasthead({ session, settings, controller }) {
  const proof = followProof({ session, settings }, show);
  let tick = 0;
  function showTime() {
    const { milliseconds } = session.game.clock;
    write("time", writeTime(milliseconds));
    clearTimeout(tick);
    tick = setTimeout(showTime, session.isRunning ? 1000 - (milliseconds % 1000) : 500);
  }

  function show() {
    const { deal, position, score, moves } = session.game;
    const { rules } = position;
    const marks = [
      rules.name !== rules.game && sentence("deal.house_rules"),
      session.isAssisted && sentence("deal.assisted"),
    ];
    write("title", gameTitle(rules.game));
    write("subtitle", [linkLabel(deal.link), ...marks].filter(Boolean).join(" · "));
    write("proof", proof());
    const isOnlyANumber = deal.link.deal !== undefined && !marks.some(Boolean);
    byId("subtitle").classList.toggle("only-a-number", isOnlyANumber);
    write("score", `${score}`);
    write("moves", `${moves}`);
    byId("points").toggleAttribute("hidden", !settings.current.showScore);
    byId("clock").toggleAttribute("hidden", !settings.current.showClock);
    showTime();
  }
  controller.addEventListener("change", show);
  settings.addEventListener("change", show);
  session.addEventListener("assisted", show);
}

/** Say the score line and the piles. @param {Parts<"session" | "settings" | "controller">} parts */
export function sayStatus({ session, settings, controller }) {
  const { score, moves, clock } = session.game;
  const { showScore, showClock } = settings.current;
  const figures = [
    showScore && sentence("table.score", { score }),
    sentence("table.moves", { moves }),
    showClock && sentence("table.time", { time: writeTime(clock.milliseconds) }),
  ];
  const brief = figures.filter(Boolean).join(" ");
  say(`${brief} ${readPiles(controller.table.view)}`, { brief });
}

/** The page's own text cannot be read back, since a browser may have translated it. @type {Map<string, string>} */
const written = new Map();

/** Text that is written again, even unchanged, is laid out again. @param {string} id @param {string} text */
function write(id, text) {
  if (written.get(id) === text) return;
  written.set(id, text);
  byId(id).textContent = text;
}
