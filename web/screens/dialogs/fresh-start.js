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

/** Since when the records count, with the way back. It is empty if nothing is set aside. @param {() => void} onTakenBack */
export function freshStartNote(onTakenBack) {
  const start = findFreshStart();
  const count = start ? listResults().filter(({ order }) => order <= start.order).length : 0;
  if (!start || count === 0) return [];
  const date = dateLabel(today(new Date(start.at)), { dateStyle: "long" });
  const undo = button(sentence("afresh.take_back"), () => {
    takeBack(start);
    onTakenBack();
  });
  const text = html("p", { class: "note" }, sentence("afresh.since", { date, count }));
  return [html("div", { class: "set-aside" }, text, html("div", { class: "row" }, undo))];
}
