/**
 * Fetches what a screen needs before it runs: its scripts, its styles and the later sentences.
 * The build wraps every `import()` in `preload`.
 */

import { releaseFile } from "../release.js";
import { LANGUAGE } from "../ui/site.js";

/** @type {Set<string>} */
const arrived = new Set();
let importHasFailed = false;

/** A browser may remember a failed import for as long as the page is open. */
export const needsReload = () => importHasFailed;

/**
 * Scripts are fetched into the browser's cache first, because a fetch can be tried again.
 * @template T @param {() => Promise<T>} importer
 * @param {string[]} [files] @param {string} [base] What the files' addresses are relative to.
 */
export async function preload(importer, files = [], base = undefined) {
  const sentences = releaseFile(`locales/${LANGUAGE}.later.js`).href;
  const addresses = [sentences, ...files.map((file) => new URL(file, base).href)];
  await Promise.all(addresses.filter((each) => !arrived.has(each)).map(fetchFile));
  try {
    return await importer();
  } catch (error) {
    importHasFailed = true;
    throw error;
  }
}

/** It fails with a TypeError, as an import does. @param {string} address */
async function fetchFile(address) {
  if (address.endsWith(".css")) {
    await addStyleSheet(address);
  } else if (address.endsWith(".later.js")) {
    await addToHead(Object.assign(document.createElement("script"), { src: address }));
  } else {
    const response = await fetch(address);
    if (!response.ok) throw new TypeError(`${address}: ${response.status}`);
    await response.arrayBuffer();
  }
  arrived.add(address);
}

/** @param {string} href */
export function addStyleSheet(href) {
  return addToHead(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}

/** @param {HTMLElement} element */
function addToHead(element) {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => {
      element.remove();
      reject(new TypeError(`${element.outerHTML} did not load.`));
    };
    document.head.append(element);
  });
}
