/** The choice of language in Settings. Each language has its own addresses, so it loads a page. */

import { load } from "../../app/loading.js";
import { LANGUAGE_KEY } from "../../storage/settings.js";
import { write } from "../../storage/store.js";
import { exitButton } from "../../ui/dialog.js";
import { html } from "../../ui/elements.js";

/** Nothing, on a site with one language. @returns {HTMLElement[]} */
export function languageChoice() {
  const list = document.getElementById("languages");
  if (!list) return [];
  const buttons = [...list.querySelectorAll("[lang]")].map((entry) => {
    const primary = entry.hasAttribute("aria-current");
    const button = exitButton(entry.textContent ?? "", () => choose(entry), { primary });
    button.setAttribute("translate", "no");
    return Object.assign(button, { lang: entry.getAttribute("lang"), ariaPressed: `${primary}` });
  });
  const legend = html("legend", {}, list.getAttribute("aria-label") ?? "");
  return [html("fieldset", { class: "choices languages" }, legend, ...buttons)];
}

/** @param {Element} entry A link, unless it is the language of this page. */
async function choose(entry) {
  if (!(entry instanceof HTMLAnchorElement)) return write(LANGUAGE_KEY, entry.getAttribute("lang"));
  // With no network, a language that was never loaded is not to be had.
  const fetchPage = () => fetch(entry.href);
  // pages/language-redirect.js takes the click, stores the choice and keeps the game.
  if (await load(fetchPage, () => choose(entry))) entry.click();
}
