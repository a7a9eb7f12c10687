/** Show me the win: a winning line on the table, with play, pause and step. */

import { sentence } from "../../locales/sentences.js";
import { button } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { paragraph } from "../shared/remarks.js";
import { openPanel } from "./panel.js";
import { Timeline } from "./timeline.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Line } from "../shared/known-line.js" */

const MOVE_MS = 1000;

/** @param {Parts<"session" | "controller">} parts @param {Line} win @param {string} title @param {() => void} [onLeave] */
export function showWin({ session, controller }, win, title, onLeave) {
  const panel = openPanel(controller, title, onLeave);
  const timeline = new Timeline(controller.table, panel, win);
  const toggle = button(sentence("playback.play"), () => setPlaying(!timer), {
    primary: true,
    icon: "play",
  });
  let timer = 0;

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(advance, MOVE_MS) : 0;
    toggle.replaceChildren(
      icon(playing ? "pause" : "play"),
      playing ? sentence("playback.pause") : sentence("playback.play"),
    );
    if (playing) timeline.show(timeline.isAtEnd ? 0 : timeline.index + 1);
    if (playing && timeline.isAtEnd) setPlaying(false);
  }

  function advance() {
    const unseen = document.hidden || session.isHeld("dialog");
    if (!unseen) timeline.show(timeline.index + 1);
    if (unseen || timeline.isAtEnd) setPlaying(false);
  }

  timeline.comment = (index) =>
    timeline.isAtEnd ? "" : sentence("playback.to_go", { count: win.moves.length - index });
  timeline.addEventListener("steer", () => setPlaying(false));
  panel.signal.addEventListener("abort", () => clearInterval(timer));
  panel.setClass("playback");
  panel.body.append(
    paragraph(sentence("playback.about")),
    paragraph(sentence(session.game.isWon ? "playback.win_stands" : "coach.no_record"), "note"),
  );
  timeline.track.prepend(toggle);
  timeline.begin(0);
  toggle.focus();
}
