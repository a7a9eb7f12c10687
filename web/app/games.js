/** Putting another game on the table: new, restarted, linked or resumed. */

import { certainWin } from "../game/certain-win.js";
import { Game, practiceOf } from "../game/game.js";
import { sentence } from "../locales/sentences.js";
import { findSave, loadGame } from "../storage/saves.js";
import { dismiss, dismissToast, notify, say } from "../ui/messages.js";
import { newDeal } from "./dealer.js";
import { showFailure } from "./failures.js";
import { load } from "./loading.js";
import { gameFor } from "./opening.js";

/** @import { Link } from "../game/links.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Parts } from "./parts.js" */
/** @import { OpenOptions } from "./session.js" */

const NOTICEABLE_MS = 500;

/** Fires "gave-up", with the old game as its detail, after New game or Restart. */
export class Games extends EventTarget {
  #session;
  #settings;
  /** Counts requests for another game, so that only the latest is answered. */
  #requests = 0;

  /** @param {Parts<"session" | "settings">} parts */
  constructor({ session, settings }) {
    super();
    this.#session = session;
    this.#settings = settings;
    session.addEventListener("won-elsewhere", () => this.#replaceWonGame());
  }

  restart() {
    const { deal, isTouched } = this.#session.game;
    if (isTouched) this.open(new Game(deal), { givingUp: true });
  }

  /** A player who sees the win takes the game as over, and does not mean to lose it. */
  async newGame() {
    const session = this.#session;
    const deal = () => this.#openWhenReady(this.#deal(), { givingUp: true });
    const isWinning = session.isAtStake && certainWin(session.game.position);
    const question = isWinning && (await load(() => import("../screens/dialogs/finish-first.js")));
    if (question) question.open(session, deal);
    else await deal();
  }

  /** Go over a won game again, from after this many moves. @param {Game} game @param {number} played */
  practise(game, played) {
    this.open(practiceOf(game, played));
  }

  /** Continue the linked deal's unfinished game, or start it. @param {Link} link @param {{afresh?: boolean}} [options] */
  openLink(link, options) {
    const tryAgain = () => void this.openLink(link, options);
    return this.#openWhenReady(gameFor(link, options), { tryAgain });
  }

  /** Take up a game again. The copy that is passed serves if the game is no longer stored. @param {Save} save */
  resume(save) {
    const game = loadGame(findSave(save.id) ?? save);
    if (!game) return;
    this.open(game, { resuming: true });
    this.#session.catchUp();
  }

  /** @param {Game} game @param {OpenOptions} [options] */
  open(game, options) {
    const old = this.#session.game;
    this.#requests++;
    this.#session.open(game.id === old.id ? old : game, options);
    if (options?.givingUp) this.dispatchEvent(new CustomEvent("gave-up", { detail: old }));
  }

  async #deal() {
    return new Game(await newDeal(this.#settings.current, this.#session.game.deal.link));
  }

  async #replaceWonGame() {
    await this.#openWhenReady(this.#deal());
    const text = sentence("notice.won_elsewhere");
    notify({ id: "won-elsewhere", text });
    const stop = this.#session.onChange(() => {
      stop();
      dismiss("won-elsewhere");
    });
  }

  /** @param {Promise<Game>} next @param {{givingUp?: boolean, tryAgain?: () => void}} [options] */
  async #openWhenReady(next, { givingUp, tryAgain } = {}) {
    const request = ++this.#requests;
    const slow = setTimeout(() => say(sentence("notice.dealing")), NOTICEABLE_MS);
    try {
      const game = await next;
      if (request !== this.#requests) return;
      dismiss("failure");
      this.open(game, { givingUp });
    } catch (error) {
      if (request !== this.#requests) return;
      dismissToast();
      showFailure(sentence("trouble.not_dealt"), error, tryAgain);
    } finally {
      clearTimeout(slow);
    }
  }
}
