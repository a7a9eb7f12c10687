/** The par of each daily deal that was won in the first release, whose stars follow from it. */

import { writeLink } from "../game/links.js";
import { damaged, fieldsOf, unlessRefused, VERSION } from "./fields.js";
import * as store from "./store.js";

/** @import { Link } from "../game/links.js" */

/** @typedef {{link: Link, moves: number}} Par */

const PREFIX = "par.";

/** @param {Link} link */
export const parKey = (link) => PREFIX + writeLink(link);

/** @param {unknown} value @returns {Par} */
export function readPar(value) {
  const fields = fieldsOf(value);
  const par = { link: fields.link(), moves: fields.count("moves") };
  if (!par.link.daily) throw damaged("link");
  return par;
}

/** @param {Par} par */
export function writePar({ link, moves }) {
  return { version: VERSION, link: writeLink(link), moves };
}

/** @param {Link} link @returns {number | null} */
export function findPar(link) {
  const value = store.read(parKey(link));
  return value ? unlessRefused(() => readPar(value).moves) : null;
}

/** @param {Par} par */
export function savePar(par) {
  store.write(parKey(par.link), writePar(par));
}

export function listPars() {
  return store.namesUnder(PREFIX).map((name) => store.read(PREFIX + name));
}
