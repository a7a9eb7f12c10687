/** Everything that is one step away from the table, in three groups. */

import { sentence } from "../../locales/sentences.js";
import { button, exitButton, openDialog } from "../../ui/dialog.js";
import { addressOf, copy, section, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import "./menu.css";

/** @import { Parts } from "../../app/parts.js" */

/** @param {Parts<"session" | "controller" | "games" | "screens">} parts */
export function open({ session, controller, games, screens }) {
  const { game } = session;
  const status = statusLine();
  const pause = exitButton(sentence("menu.pause"), () => controller.togglePause(), {
    icon: "pause",
  });
  const restart = exitButton(sentence("common.restart"), () => games.restart(), {
    icon: "restart",
  });
  const moves = button(sentence("moves.title"), () => screens.show("moves"), { icon: "search" });
  const link = button(sentence("menu.copy_link"), () => copy(addressOf(game.deal.link), status), {
    icon: "link",
  });
  restart.disabled = !game.isTouched;
  pause.disabled = controller.mode === "paused" || game.isWon;
  moves.disabled = controller.mode !== "play" || game.isWon;
  const names = button(sentence("naming.title"), () => screens.show("names"), { icon: "edit" });
  names.hidden = !game.hasUnknownCards || game.isWon;
  const correct = button(sentence("correcting.title"), () => screens.show("correction"), {
    icon: "edit",
  });
  correct.hidden = !game.deal.link.position || game.isWon;
  const yours = [
    button(sentence("records.title"), () => screens.show("records"), { icon: "trophy" }),
    button(sentence("recent.title"), () => screens.show("games"), { icon: "history" }),
    button(sentence("menu.puzzles"), () => screens.show("puzzles"), { icon: "hint" }),
    exitButton(sentence("editor.title"), () => screens.show("editor"), { icon: "edit" }),
  ];
  const help = [
    button(sentence("settings.title"), () => screens.show("settings"), { icon: "settings" }),
    button(sentence("menu.guide"), () => screens.show("guide"), { icon: "book" }),
    exitButton(sentence("menu.lesson"), () => screens.show("lesson"), { icon: "play" }),
    button(sentence("keys.title"), () => screens.show("keys"), { icon: "keyboard" }),
  ];
  openDialog({
    title: sentence("frame.more"),
    className: "more",
    body: [
      section(
        sentence("menu.this_game"),
        menu([pause, restart, link, moves, names, correct]),
        status,
      ),
      section(sentence("menu.your_games"), menu(yours)),
      section(sentence("menu.help"), menu(help)),
    ],
  });
}

/** @param {Node[]} entries */
function menu(entries) {
  return html("div", { class: "menu" }, ...entries);
}
