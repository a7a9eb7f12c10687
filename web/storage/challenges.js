/** Friends' games, as their links brought them: the latest one for each deal. */

import { isIntact } from "../game/challenge-code.js";
import { writeLink } from "../game/links.js";
import { challengeKey } from "./challenge-key.js";
import { damaged, fieldsOf, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** @import { Link } from "../game/links.js" */

/** `at` is when the link was opened. @typedef {{link: Link, code: string, at: number}} Received */

const CHALLENGES_KEPT = 100;

/** The moves are replayed only when the code is used, since a daily's cards must first be fetched. @param {unknown} value @returns {Received} */
export function readReceived(value) {
  const fields = fieldsOf(value);
  const received = { link: fields.link(), code: fields.text("code"), at: fields.count("at") };
  if (!isIntact(received.link, received.code)) throw damaged("code");
  return received;
}

/** @param {unknown} value */
const readable = (value) => unlessRefused(() => readReceived(value));

/** @param {Link} link */
export function findReceived(link) {
  return readable(store.read(challengeKey(link)));
}

/** The challenges as they are stored, unchecked. */
export function storedChallenges() {
  return store.namesUnder(challengeKey()).map((name) => store.read(challengeKey() + name));
}

/** @param {Received} received @returns {[string, unknown]} */
function entryOf({ link, code, at }) {
  return [challengeKey(link), { version: VERSION, link: writeLink(link), code, at }];
}

/** Of two challenges on one deal, the later one stands. @param {Received} imported */
export function importedEntry(imported) {
  const here = findReceived(imported.link);
  return entryOf(here && here.at > imported.at ? here : imported);
}

/** @param {Link} link @param {string} code */
export function saveReceived(link, code) {
  store.remove(challengeKey(link));
  const others = storedChallenges()
    .flatMap((value) => readable(value) ?? [])
    .sort((a, b) => b.at - a.at);
  for (const old of others.slice(CHALLENGES_KEPT - 1)) store.remove(challengeKey(old.link));
  store.write(...entryOf({ link, code, at: Date.now() }));
}
