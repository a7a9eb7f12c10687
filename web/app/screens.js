/** Which dialogs and other screens there are. Each loads on first use, and exports `open(parts)`. */

import { load } from "./loading.js";

/** @import { AllParts } from "./parts.js" */
/** @import { AskCard } from "./stage.js" */

const coach = () => import("../coach/coach.js");

const SCREENS = {
  coach: async () => ({ open: (await coach()).openCoach }),
  daily: () => import("../dialogs/daily.js"),
  editor: async () => ({ open: (await import("../editor/editor.js")).openEditor }),
  games: () => import("../dialogs/games.js"),
  guide: () => import("../dialogs/guide.js"),
  keys: () => import("../dialogs/keys.js"),
  lesson: () => import("../lesson/lesson.js"),
  menu: () => import("../dialogs/menu.js"),
  moves: () => import("../dialogs/moves.js"),
  names: () => import("../editor/name-cards.js"),
  puzzles: () => import("../puzzles/puzzles.js"),
  records: () => import("../dialogs/records.js"),
  review: async () => ({ open: (await coach()).openReview }),
  settings: () => import("../dialogs/settings.js"),
  win: () => import("../dialogs/win.js"),
};

export class Screens {
  #parts;

  /** @param {Omit<AllParts, "screens">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {keyof typeof SCREENS} name @returns {Promise<void>} */
  async show(name) {
    /** @type {() => Promise<{open: (parts: AllParts) => unknown}>} */
    const importer = SCREENS[name];
    (await load(importer, () => this.show(name)))?.open({ ...this.#parts, screens: this });
  }
}

/** @type {AskCard} */
export async function askCard(question) {
  return (await load(coach))?.askCard(question) ?? null;
}
