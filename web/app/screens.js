/** Which dialogs and other screens there are. Each loads on first use, and exports `open(parts)`. */

import { load } from "./loading.js";

/** @import { AllParts } from "./parts.js" */
/** @import { AskCard } from "./table-controller.js" */

const SCREENS = {
  coach: async () => ({ open: (await import("../screens/coach/coach-dialog.js")).openCoach }),
  comparison: () => import("../screens/dialogs/comparison.js"),
  correction: () => import("../screens/editor/correct-card.js"),
  daily: () => import("../screens/today/today.js"),
  editor: async () => ({ open: (await import("../screens/editor/editor.js")).openEditor }),
  friendsGame: () => import("../screens/coach/friends-game.js"),
  gameChoice: async () => ({
    open: (await import("../screens/dialogs/settings.js")).openAtTheGame,
  }),
  games: () => import("../screens/dialogs/games.js"),
  guide: () => import("../screens/dialogs/guide.js"),
  import: () => import("../screens/dialogs/import.js"),
  keys: () => import("../screens/dialogs/keys.js"),
  lesson: () => import("../screens/lesson/lesson.js"),
  menu: () => import("../screens/dialogs/menu.js"),
  moves: () => import("../screens/dialogs/moves.js"),
  names: () => import("../screens/editor/name-cards.js"),
  puzzles: () => import("../screens/puzzles/puzzles.js"),
  records: () => import("../screens/dialogs/records.js"),
  review: () => import("../screens/coach/review.js"),
  settings: () => import("../screens/dialogs/settings.js"),
  solution: () => import("../screens/coach/solution.js"),
  win: () => import("../screens/dialogs/win.js"),
};

export class Screens {
  #parts;

  /** @param {Omit<AllParts, "screens">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {keyof typeof SCREENS} name @param {object} [request] The screen says what it takes. @returns {Promise<void>} */
  async show(name, request) {
    /** @type {() => Promise<{open: (parts: AllParts, request?: any) => unknown}>} */
    const importer = SCREENS[name];
    const screen = await load(importer, () => this.show(name, request));
    screen?.open({ ...this.#parts, screens: this }, request);
  }
}

/** @type {AskCard} */
export async function askCard(question) {
  return (await load(() => import("../screens/editor/ask-card.js")))?.askCard(question) ?? null;
}
