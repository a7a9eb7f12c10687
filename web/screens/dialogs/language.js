/** The choice of language in Settings. Each language has its own addresses, so it loads a page. */

import { load } from "../../app/loading.js";
import { isSaving, write } from "../../storage/store.js";
import { exitButton } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";

/** pages/language-redirect.js reads it. */
const LANGUAGE_KEY = "language";

/** Nothing, on a site with one language. @returns {HTMLElement[]} */
export function languageChoice() {
  const list = document.getElementById("languages");
  if (!list) return [];
  const buttons = [...list.querySelectorAll("[lang]")].map((entry) => {
    const primary = entry.hasAttribute("aria-current");
    const button = exitButton(entry.textContent ?? "", () => choose(entry), { primary });
    return Object.assign(button, { lang: entry.getAttribute("lang"), ariaPressed: `${primary}` });
  });
  const legend = html("legend", {}, list.getAttribute("aria-label") ?? "");
  return [html("fieldset", { class: "choices languages" }, legend, ...buttons)];
}

/** @param {Element} entry A link, unless it is the language of this page. */
async function choose(entry) {
  const language = entry.getAttribute("lang");
  if (!(entry instanceof HTMLAnchorElement)) return write(LANGUAGE_KEY, language);
  const { search, hash } = location;
  const address = Object.assign(new URL(entry.href), { search, hash });
  // With no network, a language that was never loaded is not to be had.
  const fetchPage = () => fetch(address);
  if (!(await load(fetchPage, () => choose(entry)))) return;
  write(LANGUAGE_KEY, language);
  // Where the choice cannot be stored, a fragment keeps the bare address from undoing it.
  if (!isSaving()) address.hash ||= entry.lang;
  // A reload keeps the game that is on this tab's table, where following a link might not.
  history.replaceState(history.state, "", address);
  location.reload();
}
