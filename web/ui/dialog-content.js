/** Small pieces that several dialogs share. */

import { linkLabel, writeLink } from "../game/links.js";
import { readRules } from "../game/notation.js";
import { sentence } from "../locales/sentences.js";
import { html } from "./elements.js";
import { icon } from "./icons.js";
import { pageAddress } from "./site.js";

/** @import { Link } from "../game/links.js" */
/** @import { IconName } from "./icons.js" */

/** @param {string} heading @param {...(Node | string)} children */
export function section(heading, ...children) {
  return html("section", {}, html("h3", { class: "heading" }, heading), ...children);
}

/** Large figures with small captions. @param {Record<string, string | number>} values */
export function figures(values) {
  const pairs = Object.entries(values).map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(value))),
  );
  return html("dl", { class: "figures" }, ...pairs);
}

/**
 * A button as wide as its list, with a name and a smaller remark.
 * @param {string} name @param {string} remark @param {() => unknown} run @param {IconName} [picture]
 */
export function rowButton(name, remark, run, picture) {
  const words = html("span", {}, html("span", {}, name), " ", html("small", {}, remark));
  const element = html("button", { type: "button", class: "button row-button" }, words);
  if (picture) element.prepend(icon(picture));
  element.addEventListener("click", () => run());
  return element;
}

/** A line for the outcome of a button, which screen readers speak. */
export function statusLine() {
  return html("p", { class: "status", role: "status" });
}

/** "Wasp · Game 12". @param {Link} link */
export function gameLabel(link) {
  return `${readRules(link.rules).title} · ${linkLabel(link)}`;
}

/** A link goes to the page whose title and description suit its deal, since they make its preview. @param {Link} link */
export function addressOf(link, query = writeLink(link)) {
  const page = link.daily ? "daily" : readRules(link.rules).page;
  return pageAddress(page, query);
}

/**
 * The clipboard needs HTTPS and permission. Without them the text is shown, ready to copy.
 * @param {string} text @param {HTMLElement} status
 */
export async function copy(text, status) {
  try {
    await navigator.clipboard.writeText(text);
    status.replaceChildren(sentence("common.copied"));
  } catch {
    const field = html(
      "textarea",
      { readonly: "", translate: "no", rows: "4", "aria-label": sentence("common.text_to_copy") },
      text,
    );
    status.replaceChildren(sentence("common.copy_this"), field);
    field.select();
  }
  status.scrollIntoView({ block: "nearest" });
}
