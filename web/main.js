/** Start the page: find the game to show, then connect everything that follows it. */

import { watchForChallenges } from "./app/challenges.js";
import { wakeEngine } from "./app/engine-trouble.js";
import { Games } from "./app/games.js";
import { gradeInBackground } from "./app/grading.js";
import { REMEMBERED } from "./app/history-entry.js";
import { watchForMistakes } from "./app/mistake-warning.js";
import { findDealsAhead } from "./app/next-deal.js";
import { introduce, offerDaily, offerEachNewDaily, offerToBringBack } from "./app/notices.js";
import { prepareForOffline } from "./app/offline.js";
import { findOpening, opensOnTheEditor, rememberTheTable } from "./app/opening.js";
import { reportDamage, watchStorage } from "./app/persistence.js";
import { addStyleSheet } from "./app/preload.js";
import { offerToCorrect } from "./app/real-cards.js";
import { askCard, Screens } from "./app/screens.js";
import { Session } from "./app/session.js";
import { SettingsInForce } from "./app/settings.js";
import { TableController } from "./app/table-controller.js";
import { connectToolbar } from "./app/toolbar.js";
import { watchForTurningPoints } from "./app/turning-points.js";
import { HEARTBEAT_MS } from "./game/clock.js";
import { releaseFile } from "./release.js";
import { storeEvents } from "./storage/store.js";
import { holdClockWith } from "./ui/dialog.js";
import { afterTheNextPaint } from "./ui/paint.js";

/** @import { Parts } from "./app/parts.js" */

/** @param {Parts<"session" | "settings">} parts */
function followVisibilityAndOtherTabs({ session, settings }) {
  const followVisibility = () => session.hold("hidden", document.hidden);
  followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  setInterval(() => session.game.clock.advance(), HEARTBEAT_MS);
  addEventListener("pagehide", () => session.saveTime());
  storeEvents.addEventListener("elsewhere", () => {
    settings.update();
    session.catchUp();
  });
}

/** The mouse wheel scrolls to the article below the game, which would spoil a drag. */
function preventScrollWhileDragging() {
  addEventListener(
    "wheel",
    (event) => document.querySelector("#table.dragging") && event.preventDefault(),
    { passive: false },
  );
}

async function start() {
  reportDamage();
  const settings = new SettingsInForce();
  const { game, dailyOffer } = await findOpening(settings.current);
  const session = new Session(game);
  const controller = new TableController({ session, settings }, askCard);
  const games = new Games({ session, settings });
  const screens = new Screens({ session, settings, controller, games });
  holdClockWith((held) => session.hold("dialog", held));
  connectToolbar({ session, settings, controller, games, screens });
  watchForTurningPoints({ session, settings, controller, games, screens });
  watchForMistakes({ session, settings, controller, games });
  offerToBringBack({ session, games });
  offerEachNewDaily({ session, settings, controller, games });
  if (opensOnTheEditor()) screens.show("editor");
  else if (new URLSearchParams(location.search).has("puzzles")) screens.show("puzzles");
  else if (REMEMBERED.lessonStep) screens.show("lesson");
  else introduce({ session, settings, controller, screens });
  offerToCorrect({ session });
  watchForChallenges({ session, games, screens });
  games.open(game);
  if (dailyOffer) offerDaily({ games }, dailyOffer);
  watchStorage({ session, games });
  rememberTheTable(session);
  followVisibilityAndOtherTabs({ session, settings });
  preventScrollWhileDragging();
  prepareForOffline();
  document.getElementById("not-loaded")?.remove();
  // The font and the pictures are asked for only now, so that they do not hold up the cards.
  for (const sheet of ["fonts.css", "pictures.css"]) {
    addStyleSheet(releaseFile(sheet).href).catch(() => undefined);
  }
  await afterTheNextPaint();
  await wakeEngine();
  gradeInBackground({ session });
  findDealsAhead({ session, settings });
}

// If this fails, pages/load-error-handler.js offers another try.
if (!document.documentElement.classList.contains("too-old")) start();
