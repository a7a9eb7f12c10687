/** The compiled engine and its one arena. `engine/entries.py` says how it is called. */

import { Place } from "./arena.js";
import { readAnswer } from "./decoding.js";
import { writeQuestion } from "./encoding.js";

/** @import { Shape } from "./arena.js" */
/** @import { Question } from "./encoding.js" */

/**
 * What `engine/build.py` writes into the file.
 * @typedef {object} Manifest
 * @property {Shape} arena
 * @property {Record<string, number>} positions
 * @property {number} mostPlayed
 * @property {number} noCard
 * @property {number} certain
 * @property {Record<number, string>} codes
 * @property {string[]} verdicts
 * @property {string[]} levels
 * @property {string[]} kinds
 * @property {(string | null)[]} grades
 * @property {string[]} parts
 */

/** `answer` is null until there is something to read. @typedef {{done: boolean, answer: any}} Progress */

/** The work between two messages, in positions: about a hundredth of a second on a laptop. */
export const SLICE = 30_000;

export class Machine {
  #exports;
  #manifest;
  #arena;
  /** @type {Question | null} */
  #question = null;

  /** From bytes, since hosts guess media types. */
  static async load() {
    const response = await fetch(new URL(/* @vite-ignore */ "engine.wasm", import.meta.url));
    const { module, instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    const [section] = WebAssembly.Module.customSections(module, "manifest");
    return new Machine(instance.exports, JSON.parse(new TextDecoder().decode(section)));
  }

  /** @param {any} exports @param {Manifest} manifest */
  constructor(exports, manifest) {
    this.#exports = exports;
    this.#manifest = manifest;
    this.#arena = new Place(exports.memory.buffer, exports.arena.value, manifest.arena);
  }

  /** This drops any question that is under way. @param {Question} question */
  begin(question) {
    this.#question = question;
    writeQuestion(this.#arena.at("question"), question, this.#manifest);
    this.#exports.begin();
  }

  /** @param {number} work In positions. @returns {Progress} */
  advance(work) {
    const question = /** @type {Question} */ (this.#question);
    this.#arena.at("work").write(work);
    this.#exports[question.kind]();
    const done = this.#arena.at("is_answered").read();
    return { done, answer: readAnswer(this.#arena, question, done, this.#manifest) };
  }
}
