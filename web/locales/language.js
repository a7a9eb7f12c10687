/** The language file. The page has run it as a script before any module; a worker has none. */

/** A sentence, its plural forms, or the words for a rank or a suit. @param {string} key @returns {any} */
export function entry(key) {
  const found = Reflect.get(globalThis, "sentences")[key];
  if (found === undefined) throw new Error(`The language file has no ${key}.`);
  return found;
}

/** For `Intl`. @returns {string} */
export function locale() {
  return entry("language.locale");
}

/** Making an `Intl` object is slow, and every move needs some. @template T @param {(locale: string) => T} make */
export function madeOnce(make) {
  /** @type {T | undefined} */
  let made;
  return () => {
    made ??= make(locale());
    return made;
  };
}
