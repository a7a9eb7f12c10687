/** Notices about the first visit, a game just given up, and a new day. */

import { today } from "../game/dates.js";
import { DEAL } from "../game/rules.js";
import { sentence } from "../locales/sentences.js";
import { dismiss, notify } from "../ui/messages.js";

/** @import { Game } from "../game/game.js" */
/** @import { Parts } from "./parts.js" */

/** @param {Parts<"session" | "settings">} parts */
function firstAdvice({ session, settings }) {
  if (session.game.legalMoves.every((move) => move === DEAL))
    return sentence("notice.intro_no_move");
  return settings.current.tap === "move"
    ? sentence("notice.intro_tap")
    : sentence("notice.intro_select");
}

/** A newcomer's introduction stays until the first move or the next game. @param {Parts<"session" | "settings" | "controller" | "screens">} parts */
export function introduce({ session, settings, controller, screens }) {
  if (settings.current.introSeen) return;
  settings.update({ introSeen: true });
  const { id, moves } = session.game;
  function show() {
    const { largePrint } = settings.current;
    const print = largePrint ? sentence("notice.normal_print") : sentence("notice.large_print");
    notify({
      id: "intro",
      text: `${sentence("notice.intro")} ${firstAdvice({ session, settings })}`,
      actions: [
        { label: sentence("notice.teach_me"), run: () => screens.show("lesson"), primary: true },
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
    if (session.game.id !== id || session.game.moves !== moves) dismiss("intro");
  });
}

/** New game and Restart ask no questions, because they can be taken back. @param {Parts<"session" | "games">} parts */
export function offerToBringBack({ session, games }) {
  /** The game on offer. New game on a deal that nobody touched keeps the offer. @type {string | null} */
  let offered = null;
  session.onChange(({ cause }) => {
    if (cause !== "new") offered = null;
    dismiss("bring-back");
  });
  games.addEventListener("gave-up", (event) => {
    const old = /** @type {CustomEvent<Game>} */ (event).detail;
    if (old.isTouched) offered = old.isWon ? null : old.id;
    const id = offered;
    if (!id) return;
    notify({
      id: "bring-back",
      text: sentence("notice.put_aside"),
      actions: [{ label: sentence("notice.bring_back"), run: () => games.resume(id) }],
    });
  });
}

/** For a tab that is left open overnight. @param {Parts<"session" | "settings" | "games">} parts */
export function offerEachNewDaily({ session, settings, games }) {
  let date = today();
  function check() {
    if (date === today()) return;
    date = today();
    const { daily, rules } = session.game.deal.link;
    const game = daily ? rules : settings.current.game;
    notify({
      id: "daily",
      text: sentence("notice.new_day"),
      actions: [
        {
          label: sentence("daily.play"),
          run: () => games.openLink({ rules: game, daily: today() }),
        },
      ],
    });
  }
  session.onChange(() => {
    if (session.game.deal.link.daily === date) dismiss("daily");
  });
  setInterval(check, 30_000);
  document.addEventListener("visibilitychange", check);
}
