/** Enter a layout. The picker and the text are two views of it, and text is shown in cards before play. */

import { GameError } from "../../game/errors.js";
import { linkToPosition } from "../../game/links.js";
import { readRules, writePiles } from "../../game/notation.js";
import { RULE_SETS } from "../../game/rule-sets.js";
import { sentence } from "../../locales/sentences.js";
import { LayoutError } from "../../reading/faults.js";
import { limitedLines } from "../../reading/limits.js";
import { button, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";
import { withCards } from "../../ui/small-cards.js";
import { Draft } from "./draft.js";
import { inOwnLetters, readTyped } from "./own-letters.js";
import { createPicker } from "./picker.js";
import { drawPiles } from "./pile-view.js";
import { playLayout } from "./play-layout.js";
import "./editor.css";
import { forgetStoredWork, updateWork, work } from "./work.js";

/** @import { Parts } from "../../app/parts.js" */
/** @import { Layout } from "../../reading/layouts.js" */
/** @typedef {"pick" | "type" | "check"} View */

const EXAMPLE = "1: ? ? ? AS 4H 10H 8D\n2: _2D _KD _3H AH AC 8H QS\n…\n7: 7C QC JS QH 4S 8S 6S";

/** @param {Parts<"session" | "games" | "screens">} parts */
export function openEditor(parts) {
  work.rules ||= parts.session.game.position.rules.name;
  const problem = html("p", { class: "problem", role: "alert" });
  const field = textField();
  const form = html("div", { class: "entry" });
  const ways = [sentence("editor.pick"), sentence("editor.paste")].map((label, index) =>
    way(label, () => (index ? show("type") : attempt(toPicker))),
  );
  const select = ruleChoice();
  const clearButton = button(sentence("editor.clear"), clear);
  const submit = button(sentence("editor.play"), () => attempt(view === "type" ? check : play), {
    primary: true,
  });
  /** @type {View} */
  let view = "pick";
  /** @type {ReturnType<typeof createPicker> | null} */
  let picker = null;
  /** @type {Partial<typeof work> | null} */
  let cleared = null;

  /** @param {View} next @param {Node[]} [body] */
  function show(
    next,
    body = [html("p", { id: "how-to-type" }, sentence("editor.how_to_type")), field],
  ) {
    view = next;
    updateWork({ typing: view !== "pick" });
    picker = view === "pick" ? createPicker(work.draft, () => edited({ text: null })) : null;
    ways[Number(work.typing)].input.checked = true;
    select.value = work.rules;
    field.value = work.text ?? work.draft.text();
    problem.textContent = "";
    submit.textContent = view === "type" ? sentence("editor.show_cards") : sentence("editor.play");
    form.replaceChildren(...(picker ? [picker.element] : [...body, problem]));
  }

  /** @param {Partial<typeof work>} changes @param {typeof cleared} [before] */
  function edited(changes, before = null) {
    updateWork(changes);
    cleared = before;
    clearButton.textContent = before ? sentence("editor.bring_back") : sentence("editor.clear");
  }

  /** Whether the action went through. If not, the player is told why. @param {() => unknown} action */
  function attempt(action) {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      ways[Number(work.typing)].input.checked = true;
      if (picker) picker.say(error.message, "problem");
      else problem.replaceChildren(withCards(error.message));
      if (error instanceof LayoutError && error.line) selectLine(field, error.line);
      return false;
    }
  }

  function check() {
    showReading(readTyped(field.value, work.rules));
  }

  /** @param {Layout} layout */
  function showReading(layout) {
    const { position, notes, advice, other } = layout;
    const draft = new Draft(
      structuredClone([...position.columns, { down: position.stock, up: [] }]),
    );
    edited({ draft, isUnread: false, rules: position.rules.name });
    const words = [
      sentence("editor.how_to_check"),
      ...notes.filter((note) => note !== advice),
    ].join(" ");
    const heading = html("p", { tabindex: "-1" }, words);
    const actions = html(
      "div",
      { class: "row after-reading" },
      button(sentence("editor.back_to_text"), () => show("type")),
    );
    if (other) {
      const turn = () => {
        work.text = null;
        showReading({ ...other, other: layout });
      };
      actions.prepend(button(sentence("editor.other_way"), turn));
    }
    show("check", [heading, drawPiles(draft), actions]);
    heading.focus();
  }

  /** A layout that is only begun carries over too. Text that cannot be read stays on show. */
  function toPicker() {
    if (work.isUnread && !field.value.trim()) edited({ draft: new Draft(), isUnread: false });
    try {
      if (work.isUnread) check();
    } catch (error) {
      if (!(error instanceof LayoutError && error.piles)) throw error;
      edited({ draft: new Draft(error.piles), isUnread: false });
    }
    show("pick");
  }

  function play() {
    work.draft.checkComplete(readRules(work.rules).stay);
    const link = linkToPosition(writePiles(work.rules, work.draft.piles));
    forgetStoredWork();
    playLayout(parts, link);
  }

  /** One press can throw away 52 picks, so the next one brings them back. */
  function clear() {
    const { draft, text, isUnread } = work;
    if (cleared) edited(cleared);
    else if (text || draft.cards.length)
      edited({ draft: new Draft(), text: null, isUnread: false }, { draft, text, isUnread });
    show(work.typing || work.isUnread ? "type" : "pick");
  }

  /** Megabytes would freeze the page in the field itself, so they never get in. @param {InputEvent} event */
  function refuseTooMuch(event) {
    const { value, selectionStart, selectionEnd } = field;
    const added = event.data ?? event.dataTransfer?.getData("text/plain");
    if (!added) return;
    const text = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
    if (!attempt(() => limitedLines(text))) event.preventDefault();
  }

  field.addEventListener("beforeinput", refuseTooMuch);
  field.addEventListener("input", () => edited({ text: field.value, isUnread: true }));
  show(work.typing ? "type" : "pick");
  const choices = html(
    "fieldset",
    { class: "choices", "aria-label": sentence("editor.ways") },
    ...ways.map(({ label }) => label),
  );
  openDialog({
    title: sentence("editor.title"),
    className: "wide editor",
    body: [html("div", { class: "row" }, choices, select), form],
    footer: [clearButton, submit],
  });
}

function textField() {
  return html("textarea", {
    rows: "3",
    placeholder: `${inOwnLetters(EXAMPLE)}\n${sentence("common.stock")}: ? ? ?`,
    spellcheck: "false",
    autocapitalize: "characters",
    autocomplete: "off",
    "aria-label": sentence("editor.layout"),
    "aria-describedby": "how-to-type",
  });
}

/** Put the caret at the end of a line. @param {HTMLTextAreaElement} field @param {number} number */
function selectLine(field, number) {
  const end = field.value.split("\n").slice(0, number).join("\n").length;
  field.focus();
  field.setSelectionRange(end, end);
}

/** @param {string} name @param {() => void} onChoose */
function way(name, onChoose) {
  const input = html("input", { type: "radio", name: "way" });
  input.addEventListener("change", onChoose);
  return { input, label: html("label", {}, input, html("span", {}, name)) };
}

function ruleChoice() {
  const options = [...RULE_SETS].map(([value, { title }]) => html("option", { value }, title));
  const select = html("select", { "aria-label": sentence("common.rule_set") }, ...options);
  select.addEventListener("change", () => updateWork({ rules: select.value }));
  return select;
}
