/** The settings in force. Fires "change". */

import { loadSettings, saveSettings } from "../storage/settings.js";
import { gameOfPage } from "../ui/site.js";

/** @import { Settings } from "../storage/settings.js" */

export class SettingsInForce extends EventTarget {
  /** A game's own page deals that game until the player chooses another, and stores nothing. */
  #pageGame = gameOfPage();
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
    if (changes?.game) this.#pageGame = undefined;
    const settings = this.#load();
    if (JSON.stringify(settings) === JSON.stringify(this.current)) return;
    this.current = settings;
    this.dispatchEvent(new Event("change"));
  }
}
