/** The controls of a dialog that offers choices. */

import { html } from "../../ui/elements.js";

/**
 * @param {string} legend @param {Record<string, string>} labels By value.
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function radios(legend, labels, chosen, choose) {
  const options = Object.entries(labels).map(([value, label]) => {
    const input = html("input", { type: "radio", name: legend, value });
    input.checked = value === chosen;
    input.addEventListener("change", () => choose(value));
    return html("label", {}, input, html("span", {}, label));
  });
  return html("fieldset", { class: "choices" }, html("legend", {}, legend), ...options);
}

/** @param {string} label @param {string} help @param {boolean} on @param {(on: boolean) => void} turn */
export function toggle(label, help, on, turn) {
  const input = html("input", { type: "checkbox" });
  input.checked = on;
  input.addEventListener("change", () => turn(input.checked));
  const text = html("span", {}, label, ...(help ? [" ", html("small", {}, help)] : []));
  return html("label", { class: "switch" }, text, input);
}
