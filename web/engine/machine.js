/** The compiled engine and its one arena. `_engine/entries.py` says how it is called. */

import { Place } from "./arena.js";
import { readAnswer } from "./decoding.js";
import { writeQuestion } from "./encoding.js";

/** @import { Shape } from "./arena.js" */
/** @import { Question } from "./encoding.js" */

/**
 * What `scripts/build_engine.py` writes into the file.
 * @typedef {object} Manifest
 * @property {number} bytes
 * @property {Shape} arena
 * @property {Record<string, number>} positions
 * @property {number} mostPlayed
 * @property {number} noCard
 * @property {number} certain
 * @property {Record<number, string>} codes
 * @property {string[]} verdicts
 * @property {string[]} levels
 * @property {string[]} kinds
 * @property {string[]} parts
 */

/** `answer` is null until there is something to read. @typedef {{done: boolean, answer: any}} Progress */

/** The work between two messages, in positions: about a hundredth of a second on a laptop. */
export const SLICE = 30_000;

const PAGE_BYTES = 65536;
/** Room in front of the arena for an entry's result. */
const RESULT_BYTES = 16;

export class Machine {
  #exports;
  #manifest;
  #result;
  #arena;
  /** @type {Question | null} */
  #question = null;

  /** From bytes, since hosts guess media types. */
  static async load() {
    const response = await fetch(new URL("engine.wasm", import.meta.url));
    const { module, instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    const [section] = WebAssembly.Module.customSections(module, "manifest");
    return new Machine(instance.exports, JSON.parse(new TextDecoder().decode(section)));
  }

  /** @param {any} exports @param {Manifest} manifest */
  constructor(exports, manifest) {
    const pages = Math.ceil((RESULT_BYTES + manifest.bytes) / PAGE_BYTES);
    const address = exports.memory.grow(pages) * PAGE_BYTES;
    this.#exports = exports;
    this.#manifest = manifest;
    this.#result = new Place(exports.memory.buffer, address, { type: "bool" });
    this.#arena = new Place(exports.memory.buffer, address + RESULT_BYTES, manifest.arena);
  }

  /** This drops any question that is under way. @param {Question} question */
  begin(question) {
    this.#question = question;
    writeQuestion(this.#arena.at("question"), question, this.#manifest);
    this.#call("begin");
  }

  /** @param {number} work In positions. @returns {Progress} */
  advance(work) {
    const question = /** @type {Question} */ (this.#question);
    const done = this.#call(question.kind, BigInt(work));
    return { done, answer: readAnswer(this.#arena.at("answer"), question, done, this.#manifest) };
  }

  /** @param {string} entry @param {...bigint} rest @returns {boolean} */
  #call(entry, ...rest) {
    const { address } = this.#result;
    // Numba's code takes a place for an exception too, and gives a status.
    const status = this.#exports[entry](address, address, this.#arena.address, ...rest);
    if (status > 0) throw new Error(`The engine's ${entry} raised an exception.`);
    return this.#result.read();
  }
}
