/** Protects what the player has stored, and warns when storage is damaged, full or blocked. */

import { sentence } from "../locales/sentences.js";
import { compactStorage } from "../storage/quota.js";
import { isReminderDue, noteReminder } from "../storage/reminders.js";
import { isBlocked, isSaving, storeEvents } from "../storage/store.js";
import { dismiss, notify } from "../ui/messages.js";
import { load } from "./loading.js";

/** @import { Game } from "../game/game.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Session } from "./session.js" */

/** Call this before any game is read, since reading is what finds the damage. */
export function reportDamage() {
  /** @param {string} id @param {string} text */
  const warn = (id, text) => notify({ id, text, tone: "warning" });
  storeEvents.addEventListener("damaged", () => {
    warn("damaged", sentence("trouble.save_damaged"));
  });
  const text = sentence("trouble.save_newer");
  storeEvents.addEventListener("newer", () => warn("newer", text), { once: true });
}

/** @param {Parts<"session" | "games">} parts */
export function watchStorage({ session, games }) {
  // The check is queued, so that it runs after the write that failed.
  storeEvents.addEventListener("saving", () => queueMicrotask(() => checkQuota(session)));
  checkQuota(session);
  games.addEventListener("gave-up", (event) => {
    if (/** @type {CustomEvent<Game>} */ (event).detail.isTouched) askToPersist();
  });
  let hasWon = session.game.isWon;
  session.onChange(({ cause }) => {
    dismiss("keep");
    if (hasWon && cause === "new") offerBackup();
    if (!hasWon && session.game.isWon) askToPersist();
    hasWon = session.game.isWon;
  });
}

/** @param {Session} session */
function checkQuota(session) {
  if (!isSaving()) compactStorage();
  if (isSaving()) return dismiss("saving");
  const run = async () => (await dialogs())?.openMakeRoom(session);
  const trouble = isBlocked()
    ? { text: sentence("trouble.storage_blocked") }
    : {
        text: sentence("trouble.storage_full"),
        actions: [{ label: sentence("trouble.make_room"), run }],
      };
  notify({ id: "saving", tone: "warning", ...trouble });
}

const dialogs = () => load(() => import("../screens/dialogs/storage-help.js"));

let hasAsked = false;

/** The page asks only as a game ends, since Firefox puts the question to the player. Plain HTTP has no `storage`. */
function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** An export is offered between two games, and only if the browser may erase the records. */
async function offerBackup() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled || !isReminderDue()) return;
  if (await navigator.storage?.persisted?.().catch(() => false)) return;
  noteReminder();
  async function run() {
    dismiss("keep");
    (await dialogs())?.openKeepRecords();
  }
  const text = sentence("notice.may_erase");
  notify({ id: "keep", text, actions: [{ label: sentence("notice.keep_safe"), run }] });
}
