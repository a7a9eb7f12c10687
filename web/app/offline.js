/** Getting ready for no network: the service worker and its updates. */

import { sentence } from "../locales/sentences.js";
import { releaseFile } from "../release.js";
import { isSaving } from "../storage/store.js";
import { notify } from "../ui/messages.js";
import { LANGUAGE } from "../ui/site.js";

/** On a first visit the download waits this long, so that it does not slow the first deal. */
const HEAD_START_MS = 1500;

export function prepareForOffline() {
  // A release that is waiting must take over now, before play begins.
  setTimeout(installWorker, navigator.serviceWorker?.controller ? 0 : HEAD_START_MS);
}

/**
 * A new release waits until the player takes it or opens the page again. The other tabs then
 * reload, so that no two releases write the same storage.
 */
async function installWorker() {
  const workers = navigator.serviceWorker;
  // One worker serves every page and language, from above the release's folder.
  const script = releaseFile("../service-worker.js");
  const registration = await workers?.register(script).catch(() => undefined);
  if (!registration) return;

  const release = releaseFile("./").pathname.split("/").at(-2);
  const news = { release, language: LANGUAGE };
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage(news));
  // Setting `onmessage` also starts the delivery of messages.
  workers.onmessage = ({ data }) => data === "outdated" && isSaving() && location.reload();
  workers.ready.then(({ active }) => active?.postMessage(news));

  const takeOver = () => registration.waiting?.postMessage("take over");
  const update = () => {
    takeOver();
    location.reload();
  };
  function offerUpdate() {
    if (!registration?.waiting || !workers.controller || !isSaving()) return;
    notify({
      id: "update",
      text: sentence("notice.new_release"),
      actions: [{ label: sentence("notice.update"), run: update, primary: true }],
    });
  }
  const follow = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", follow);
  follow();
  if (isSaving()) takeOver();

  // An installed app can stay open for weeks without a page load to look for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
  });
}
