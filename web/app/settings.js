/** The settings in force. Fires "change". */

import { loadSettings, saveSettings } from "../storage/settings.js";
import { gameOfPage } from "../ui/site.js";
import { REMEMBERED, remember } from "./history-entry.js";

/** @import { Settings } from "../storage/settings.js" */

export class SettingsInForce extends EventTarget {
  /** A game's own page deals that game until the player chooses another, and stores nothing. */
  #pageGame = REMEMBERED.hasChosenGame ? undefined : gameOfPage();
  current = this.#load();

  /** @returns {Settings} */
  #load() {
    const stored = loadSettings();
    return { ...stored, game: this.#pageGame ?? stored.game };
  }

  /**
   * With no changes, take up what another tab or an import has stored.
   * @param {Partial<Settings>} [changes]
   */
  update(changes) {
    if (changes) saveSettings(changes);
    if (changes?.game) {
      this.#pageGame = undefined;
      remember({ hasChosenGame: true });
    }
    const settings = this.#load();
    if (JSON.stringify(settings) === JSON.stringify(this.current)) return;
    this.current = settings;
    this.dispatchEvent(new Event("change"));
  }
}
