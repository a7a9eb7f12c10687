/** Records: the player's progress and figures in each rule set, and the export and import of everything stored. */

import { writeTime } from "../../game/clock.js";
import { readRules } from "../../game/notation.js";
import { mistakesByRule } from "../../game/progress.js";
import { bestsOf, recordsOf, winsByLevel } from "../../game/records.js";
import { RULE_SETS } from "../../game/rule-sets.js";
import { hadHelp } from "../../game/stars.js";
import { percent, sentence } from "../../locales/sentences.js";
import { countUnreadableResults, listCounted } from "../../storage/results.js";
import { storeEvents } from "../../storage/store.js";
import { button, openDialog } from "../../ui/dialog.js";
import { figures, rowButton, section, statusLine } from "../../ui/dialog-content.js";
import { html } from "../../ui/elements.js";
import { exportButton } from "./export.js";
import { askToStartAfresh, freshStartNote } from "./fresh-start.js";
import { importButton } from "./import.js";
import { progressChart } from "./progress-chart.js";
import "./records.css";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Result } from "../../game/records.js" */

/** @typedef {Parts<"session" | "settings" | "games" | "screens">} RecordsParts */

/** Another tab's import writes thousands of keys, and one redraw serves for them all. */
const SETTLE_MS = 200;

/** @param {RecordsParts} parts */
export function open(parts) {
  const reopen = () => open(parts);
  const chooser = html("select", { "aria-label": sentence("common.rule_set") });
  const panel = html("div", {});
  const setAside = html("div", {});
  const afresh = button(sentence("afresh.start"), () => askToStartAfresh(reopen), {
    icon: "restart",
  });

  let drawn = "";
  function draw() {
    const all = listCounted();
    drawn = digestOf(all);
    const played = new Set(all.map(({ link }) => link.rules));
    const onTable = parts.session.game.position.rules.name;
    const wanted = [chooser.value, onTable, all.at(-1)?.link.rules];
    const rules = wanted.find((name) => name && played.has(name)) ?? onTable;
    const listed = [...RULE_SETS.values()].filter(({ name }) => played.has(name));
    chooser.replaceChildren(...listed.map(({ name, title }) => new Option(title, name)));
    chooser.value = rules;
    chooser.hidden = listed.length < 2;
    afresh.hidden = all.length === 0;
    const results = all.filter(({ link }) => link.rules === rules);
    const note = freshStartNote(reopen);
    // While the records are empty, the way back stands first. Later it is out of the way.
    setAside.replaceChildren(...(all.length > 0 ? note : []));
    panel.replaceChildren(
      ...(all.length > 0 ? [] : note),
      progressChart(results),
      winsSection(results, rules),
      ...mistakesSection(parts, results, rules),
      bestsSection(results, rules),
      countingNote(),
    );
  }
  chooser.addEventListener("change", draw);
  draw();

  let timer = 0;
  function followOtherTabs() {
    clearTimeout(timer);
    // A needless redraw would take the focus away.
    timer = setTimeout(() => drawn === digestOf(listCounted()) || draw(), SETTLE_MS);
  }
  storeEvents.addEventListener("elsewhere", followOtherTabs);
  openDialog({
    title: sentence("records.title"),
    className: "records",
    body: [
      chooser,
      panel,
      backupSection(parts, draw),
      setAside,
      html("div", { class: "row" }, afresh),
    ],
    onClose: () => storeEvents.removeEventListener("elsewhere", followOtherTabs),
  });
}

/** It changes when results come or go, or the latest gets its grades. @param {Result[]} results */
function digestOf(results) {
  return JSON.stringify([results.length, results.at(-1)]);
}

/** @param {Result[]} results @param {string} rules */
function winsSection(results, rules) {
  const { played, won, streak, longestStreak } = recordsOf(results, rules);
  const unaided = results.filter(
    (result) => result.won && result.firstTry && !hadHelp(result),
  ).length;
  const rows = winsByLevel(results).map(({ level, ...tally }) => [
    level ? sentence(`level.${level}`) : sentence("records.no_level"),
    sentence("records.won_of", tally),
  ]);
  // A result of the first release does not say whether it had hints.
  if (results.some(({ hints }) => hints !== undefined)) {
    rows.push([sentence("records.unaided"), String(unaided)]);
  }
  const cells = rows.map(([name, wins]) =>
    html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, wins)),
  );
  const table = html(
    "table",
    { "aria-label": sentence("records.wins") },
    html("tbody", {}, ...cells),
  );
  return section(
    sentence("records.wins"),
    figures({
      [sentence("records.played")]: played,
      [sentence("records.won")]: won,
      [sentence("records.rate")]: played > 0 ? percent(won / played) : "–",
    }),
    ...(rows.length > 0 ? [table] : []),
    figures({
      [sentence("records.streak")]: streak,
      [sentence("records.longest_streak")]: longestStreak,
    }),
  );
}

/** @param {RecordsParts} parts @param {Result[]} results @param {string} rules */
function mistakesSection({ screens }, results, rules) {
  const { games, rules: broken } = mistakesByRule(results);
  if (broken.length === 0) return [];
  const buttons = broken.map(({ rule, count }) =>
    rowButton(
      sentence(`theme.${rule}`),
      sentence("records.mistakes", { count }),
      () => screens.show("puzzles", { rules, theme: rule }),
      "puzzle",
    ),
  );
  return [
    section(
      sentence("records.to_practise"),
      html("p", { class: "note" }, sentence("records.about_mistakes", { count: games })),
      html("div", { class: "row-buttons" }, ...buttons),
    ),
  ];
}

/** @param {Result[]} results @param {string} rules */
function bestsSection(results, rules) {
  const bests = bestsOf(results);
  return section(
    sentence("records.bests", { game: readRules(rules).title }),
    figures({
      [sentence("records.best_score")]: bests?.score ?? "–",
      [sentence("records.fastest")]: bests ? writeTime(bests.milliseconds) : "–",
      [sentence("records.fewest")]: bests?.moves ?? "–",
    }),
  );
}

function countingNote() {
  const rule = sentence("records.what_counts");
  const lost = countUnreadableResults();
  const gap = lost > 0 ? [sentence("records.left_out", { count: lost })] : [];
  return html("p", { class: "note" }, [rule, ...gap].join(" "));
}

/** @param {RecordsParts} parts @param {() => void} onImported */
function backupSection(parts, onImported) {
  const status = statusLine();
  const buttons = [exportButton(status), ...importButton(parts, status, onImported)];
  return section(
    sentence("backup.title"),
    html("p", { class: "note" }, sentence("backup.about")),
    html("div", { class: "row" }, ...buttons),
    status,
  );
}
