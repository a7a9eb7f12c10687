/** Loading a part of the page on first use. What fails to load is tried again when next needed. */

import { sentence } from "../locales/sentences.js";
import { isSaving } from "../storage/store.js";
import { dismiss, notify } from "../ui/messages.js";
import { needsReload } from "./preload.js";

const PATIENCE_MS = 10_000;
const NOTICE = "not-opened";

let underWay = 0;

/**
 * Gives what the importer gives. If that does not arrive, tells the player and gives null.
 * @template T @param {() => Promise<T>} importer @param {() => void} [tryAgain]
 */
export async function load(importer, tryAgain) {
  dismiss(NOTICE);
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const module = await whileLoading(Promise.race([importer().catch(unlessAFault), tooLate]));
  if (module) return module;
  const run = needsReload() && isSaving() ? () => location.reload() : tryAgain;
  notify({
    id: NOTICE,
    tone: "warning",
    text: sentence("trouble.not_loaded"),
    actions: run ? [{ label: sentence("frame.try_again"), run, primary: true }] : [],
  });
  return null;
}

/** The page has `data-loading` until all that was asked for has come. @template T @param {Promise<T>} arrival */
async function whileLoading(arrival) {
  const mark = () => document.documentElement.toggleAttribute("data-loading", underWay > 0);
  underWay++;
  mark();
  try {
    return await arrival;
  } finally {
    underWay--;
    mark();
  }
}

/** A failed fetch is a TypeError. Anything else is a fault in the module. @param {unknown} error */
function unlessAFault(error) {
  if (error instanceof TypeError) return null;
  throw error;
}
