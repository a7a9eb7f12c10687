/** The player's result beside a friend's: in the dialog of a win, and as a dialog of its own. */

import { writeTime } from "../../game/clock.js";
import { scoreOf } from "../../game/game.js";
import { sentence } from "../../locales/sentences.js";
import { exitButton, openDialog } from "../../ui/dialog.js";
import { gameLabel, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { friendsGameOf, outcomeOf, ownResultOf } from "../shared/friend.js";
import { shareButton } from "./share.js";
import "./comparison.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Outcome } from "../../game/challenge-code.js" */
/** @import { Game } from "../../game/game.js" */

/** For the win on the table. Null unless a friend has sent this deal. @param {Parts<"session" | "screens">} parts */
export function comparisonWithFriend({ session: { win, game }, screens }) {
  const friend = friendsGameOf(game.deal);
  if (!friend || !win || win.practice) return null;
  const watch = exitButton(sentence("friend.watch"), () => screens.show("friendsGame"));
  return sideBySide(outcomeOf(win), friend, friend.line.length > 0 ? [watch] : []);
}

/** @param {Parts<"session" | "games" | "screens">} parts */
export function open(parts) {
  openComparison(parts, parts.session.game);
}

/** @param {Parts<"session" | "games" | "screens">} parts @param {Game} game It may have just left the table. */
export function openComparison({ session, games, screens }, game) {
  const [own, friend] = [ownResultOf(game), friendsGameOf(game.deal)];
  if (!own || !friend) return;
  function watch() {
    // The frame names the deal on the table, so the game comes back. Its loss stands.
    if (session.game.id !== game.id) games.open(game);
    screens.show("friendsGame");
  }
  const canWatch = friend.line.length > 0;
  const status = statusLine();
  const dialog = openDialog({
    title: sentence("friend.title"),
    className: "friend",
    body: [
      html("p", { class: "note" }, gameLabel(game.deal.link)),
      sideBySide(outcomeOf(own), friend),
      ...(canWatch ? [html("p", { class: "note" }, sentence("friend.watch_note"))] : []),
      status,
    ],
    footer: [
      ...(canWatch ? [exitButton(sentence("friend.watch"), watch)] : []),
      shareButton(own, 0, status, { primary: true }),
    ],
  });
  dialog.setAttribute("aria-describedby", "dialog-body");
}

/** @param {Outcome} own @param {Outcome} friend @param {Node[]} [buttons] They stand beside the verdict. */
function sideBySide(own, friend, buttons = []) {
  /** @param {string} name @param {(outcome: Outcome) => string | number} figure */
  const row = (name, figure) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...[own, friend].map((each) => html("td", {}, String(figure(each)))),
    );
  const heads = [sentence("friend.you"), sentence("friend.friend")].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const table = html(
    "table",
    { "aria-labelledby": "verdict" },
    html("thead", {}, html("tr", {}, html("td"), ...heads)),
    html(
      "tbody",
      {},
      row(sentence("frame.score"), ({ won, moves }) =>
        won ? scoreOf(moves, 4) : sentence("friend.not_won"),
      ),
      row(sentence("frame.moves"), ({ moves }) => moves),
      row(sentence("frame.time"), ({ seconds }) => writeTime(seconds * 1000)),
      row(sentence("friend.help"), ({ help }) => sentence(`friend.help_${help}`)),
    ),
  );
  const verdict = html("strong", { id: "verdict" }, verdictOn(own, friend));
  return html("div", { class: "comparison" }, html("div", {}, verdict, ...buttons), table);
}

/** Moves decide, as they do the score, and then the time. @param {Outcome} own @param {Outcome} friend */
function verdictOn(own, friend) {
  if (!own.won) return sentence(friend.won ? "friend.only_friend" : "friend.neither");
  if (!friend.won) return sentence("friend.only_you");
  const count = Math.abs(own.moves - friend.moves);
  if (own.moves < friend.moves) return sentence("friend.you_lead", { count });
  if (own.moves > friend.moves) return sentence("friend.friend_leads", { count });
  if (own.seconds === friend.seconds) return sentence("friend.tie");
  return sentence(own.seconds < friend.seconds ? "friend.you_faster" : "friend.friend_faster");
}
