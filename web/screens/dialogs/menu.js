/** Everything that is one step away from the table, with Puzzles first. */

import { linkLabel } from "../../game/links.js";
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
  // A message on a phone takes the place of the masthead's Coach and Daily, so they are here too.
  const coach = button(sentence("frame.coach"), () => screens.show("coach"), { icon: "coach" });
  const keys = button(sentence("keys.title"), () => screens.show("keys"), { icon: "keyboard" });
  keys.hidden = !hasKeyboard();
  const puzzles = button(sentence("menu.puzzles"), () => screens.show("puzzles"), {
    icon: "puzzle",
  });
  puzzles.setAttribute("aria-describedby", "about-puzzles");
  const about = html("p", { id: "about-puzzles" }, sentence("menu.about_puzzles"));
  const yours = [
    button(sentence("frame.daily_deal"), () => screens.show("daily"), { icon: "calendar" }),
    button(sentence("records.title"), () => screens.show("records"), { icon: "trophy" }),
    button(sentence("recent.title"), () => screens.show("games"), { icon: "history" }),
    exitButton(sentence("editor.title"), () => screens.show("editor"), { icon: "edit" }),
  ];
  const help = [
    button(sentence("settings.title"), () => screens.show("settings"), { icon: "settings" }),
    button(sentence("menu.guide"), () => screens.show("guide"), { icon: "book" }),
    exitButton(sentence("menu.lesson"), () => screens.show("lesson"), { icon: "play" }),
    keys,
  ];
  openDialog({
    title: sentence("frame.more"),
    className: "more",
    body: [
      html("div", { class: "featured" }, puzzles, about),
      section(
        `${sentence("menu.this_game")} · ${linkLabel(game.deal.link)}`,
        menu([coach, pause, restart, link, moves, names, correct]),
        status,
      ),
      section(sentence("menu.your_games"), menu(yours)),
      section(sentence("menu.help"), menu(help)),
    ],
  });
}

/** A browser does not say. A mouse suggests one, and so does opening this menu by a key. */
function hasKeyboard() {
  return (
    matchMedia("(any-pointer: fine)").matches || document.querySelector(":focus-visible") !== null
  );
}

/** @param {Node[]} entries */
function menu(entries) {
  return html("div", { class: "menu" }, ...entries);
}
