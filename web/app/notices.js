/** Notices about the first visit, a game just given up, and a new day. */

import { today } from "../game/dates.js";
import { DEAL } from "../game/rules.js";
import { sentence } from "../locales/sentences.js";
import { statusOf } from "../storage/lifecycle.js";
import { saveOf } from "../storage/saves.js";
import { isSaving } from "../storage/store.js";
import { dismiss, notify } from "../ui/messages.js";
import { PAGE } from "../ui/site.js";
import { FRIENDS_LINK } from "./challenges.js";
import { onNewDay } from "./new-day.js";
import { addressNamesADeal } from "./opening.js";

/** @import { Game } from "../game/game.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session" | "settings">} parts */
function introduction({ session, settings }) {
  const canMove = session.game.legalMoves.some((move) => move !== DEAL);
  const how = settings.current.tap === "move" ? "notice.intro_tap" : "notice.intro_select";
  const advice = sentence(canMove ? how : "notice.intro_no_move");
  return {
    text: `${sentence("notice.intro")} ${advice}`,
    brief: canMove ? sentence("notice.intro_brief") : advice,
  };
}

/** A newcomer's introduction stays until the first move or the next game. @param {Parts<"session" | "settings" | "controller" | "screens">} parts */
export function introduce({ session, settings, controller, screens }) {
  if (settings.current.introSeen) return;
  settings.update({ introSeen: true });
  const { id, moves } = session.game;
  // A friend's challenge has the place for words until the first move, so the introduction outlasts it.
  const lastMove = moves + (FRIENDS_LINK ? 1 : 0);
  // Whoever follows a link has come for that deal.
  if (!addressNamesADeal() && isSaving()) offerImport({ session, screens });
  function teach() {
    dismiss("import");
    screens.show("lesson");
  }
  function show() {
    const { largePrint } = settings.current;
    const print = largePrint ? sentence("notice.normal_print") : sentence("notice.large_print");
    notify({
      id: "intro",
      waitsBehind: true,
      ...introduction({ session, settings }),
      actions: [
        { label: sentence("notice.teach_me"), run: teach, primary: true },
        { label: print, run: () => settings.update({ largePrint: !largePrint }) },
      ],
      onEnd() {
        controller.table.teach(false);
        settings.removeEventListener("change", show);
      },
    });
  }
  show();
  controller.table.teach(true);
  settings.addEventListener("change", show);
  session.onChange(() => {
    if (session.game.id !== id || session.game.moves > lastMove) dismiss("intro");
  });
}

/**
 * The offer waits behind the introduction, and goes with the second move. A first visit from the
 * Home Screen is no newcomer's, and has storage of its own on an iPhone, so there the offer comes first.
 * @param {Parts<"session" | "screens">} parts
 */
function offerImport({ session, screens }) {
  const { id, moves } = session.game;
  function run() {
    dismiss("import");
    screens.show("import");
  }
  const actions = [{ label: sentence("notice.bring_records"), run }];
  const offer = () =>
    notify({ id: "import", text: sentence("notice.other_device"), actions, waitsBehind: true });
  if (matchMedia("(display-mode: standalone)").matches) queueMicrotask(offer);
  else offer();
  session.onChange(() => {
    if (session.game.id !== id || session.game.moves > moves + 1) dismiss("import");
  });
}

/** New game and Restart ask no questions, because they can be taken back. @param {Parts<"session" | "games">} parts */
export function offerToBringBack({ session, games }) {
  /** The game on offer. New game on a deal that nobody touched keeps the offer. @type {Save | null} */
  let offered = null;
  /** @param {Save} save */
  function offer(save) {
    notify({
      id: "bring-back",
      text: sentence(statusOf(save) === "lost" ? "notice.given_up" : "notice.put_aside"),
      actions: [{ label: sentence("notice.bring_back"), run: () => games.resume(save) }],
    });
  }
  session.onChange(({ cause }) => {
    if (cause !== "new") offered = null;
    dismiss("bring-back");
    // A reload or a link can show a game that was given up, and its loss still stands.
    if (cause === "resume" && statusOf(session.game) === "lost") offer(saveOf(session.game));
  });
  games.addEventListener("gave-up", (event) => {
    const old = /** @type {CustomEvent<Game>} */ (event).detail;
    if (old.isTouched) offered = old.isWon ? null : saveOf(old);
    if (offered) offer(offered);
  });
}

/** @param {Parts<"games">} parts @param {{rules: string, text: string, brief?: string}} offer */
export function offerDaily({ games }, { rules, ...words }) {
  function run() {
    dismiss("daily");
    games.openLink({ rules, daily: today() });
  }
  notify({
    id: "daily",
    ...words,
    actions: [{ label: sentence("daily.play"), run, primary: true }],
  });
}

/** A tab that is left open overnight offers the new daily. @param {Parts<"session" | "settings" | "controller" | "games">} parts */
export function offerEachNewDaily({ session, settings, controller, games }) {
  onNewDay((lastDay) => {
    const { deal, isTouched } = session.game;
    const { daily } = deal.link;
    if (daily === today()) return;
    const rules = daily ? deal.link.rules : settings.current.game;
    offerDaily({ games }, { rules, text: sentence("notice.new_day") });
    // The daily page is there to show today's deal, and nobody has begun yesterday's.
    const isIdle = !isTouched && controller.mode === "play";
    if (PAGE === "daily" && daily === lastDay && isIdle) games.openLink({ rules, daily: today() });
  });
  session.onChange(({ cause }) => {
    const isOpened = cause === "new" || cause === "resume";
    if (isOpened && session.game.deal.link.daily === today()) dismiss("daily");
  });
}
