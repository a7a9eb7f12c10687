/** Tells the player what is missing while the engine cannot run. */

import { EngineError, startEngine } from "../engine/api.js";
import { GameError } from "../game/errors.js";
import { sentence } from "../locales/sentences.js";
import { dismiss, notify } from "../ui/messages.js";

const NOTICE = "no-engine";

/** Anything but a GameError is a fault of ours, and is thrown on. @param {unknown} error */
export function showEngineTrouble(error) {
  if (!(error instanceof GameError)) throw error;
  const isOff = error instanceof EngineError && !globalThis.WebAssembly;
  const actions = isOff ? [] : [{ label: sentence("frame.try_again"), run: wakeEngine }];
  const text = sentence(isOff ? "trouble.no_webassembly" : "trouble.no_engine");
  notify({ id: NOTICE, tone: "warning", text, actions });
}

export function dismissEngineTrouble() {
  dismiss(NOTICE);
}

/** Load the engine before it is first needed. */
export async function wakeEngine() {
  dismissEngineTrouble();
  await startEngine().catch(showEngineTrouble);
}
