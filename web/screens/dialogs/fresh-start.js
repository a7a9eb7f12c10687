/** Starting the records afresh, and taking that back. */

import { dateLabel, today } from "../../game/dates.js";
import { sentence } from "../../locales/sentences.js";
import { findFreshStart, startAfresh, takeBack } from "../../storage/fresh-starts.js";
import { listResults } from "../../storage/results.js";
import { button, openDialog } from "../../ui/dialog.js";
import { statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { exportButton } from "./export.js";

/** @param {() => void} backToRecords */
export function askToStartAfresh(backToRecords) {
  const status = statusLine();
  function confirm() {
    const latest = listResults().at(-1);
    if (latest) startAfresh(latest.order);
    backToRecords();
  }
  openDialog({
    title: sentence("afresh.start"),
    className: "afresh",
    body: [
      html("p", {}, sentence("afresh.what_happens")),
      html("p", {}, sentence("afresh.export_first")),
      html("div", { class: "row" }, exportButton(status)),
      status,
    ],
    footer: [
      button(sentence("afresh.cancel"), backToRecords),
      button(sentence("afresh.confirm"), confirm, { primary: true }),
    ],
  });
}

/** Says how many results do not count, and since when. The list is empty if all count. */
export function setAsideSentences() {
  const start = findFreshStart();
  const count = start ? listResults().filter(({ order }) => order <= start.order).length : 0;
  if (!start || count === 0) return [];
  const date = dateLabel(today(new Date(start.at)), { dateStyle: "long" });
  return [sentence("afresh.since", { date, count })];
}

/** That sentence, with the way back. @param {() => void} onTakenBack */
export function freshStartNote(onTakenBack) {
  return setAsideSentences().map((text) => {
    const undo = button(sentence("afresh.take_back"), () => {
      takeBack();
      onTakenBack();
    });
    const note = html("p", { class: "note" }, text);
    return html("div", { class: "set-aside" }, note, html("div", { class: "row" }, undo));
  });
}
