/** Reads and writes the engine's memory, by shapes that the build takes from its dtypes. */

/**
 * A number, an array or a record. A record of `length` and `items` is a list.
 * @typedef {object} Shape
 * @property {string} [type]
 * @property {Shape} [item]
 * @property {number} [count]
 * @property {number} [stride]
 * @property {Record<string, Shape & {at: number}>} [fields]
 */

/** @type {Record<string, any>} */
const ARRAYS = {
  bool: Uint8Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  int32: Int32Array,
  int64: BigInt64Array,
};

/** Something in the arena. */
export class Place {
  /** @param {ArrayBuffer} memory @param {number} address @param {Shape} shape */
  constructor(memory, address, shape) {
    this.memory = memory;
    this.address = address;
    this.shape = shape;
  }

  /** A field of a record, or an item of an array. @param {string | number} key */
  at(key) {
    const { fields, item = {}, stride = 0 } = this.shape;
    const offset = fields ? fields[key].at : Number(key) * stride;
    return new Place(this.memory, this.address + offset, fields ? fields[key] : item);
  }

  /** @param {number} [count] Of an array: how many items. @returns {any} */
  read(count = this.shape.count) {
    const { type, fields } = this.shape;
    if (type) return type === "bool" ? this.#cell(type)[0] > 0 : Number(this.#cell(type)[0]);
    if (!fields) return Array.from({ length: Number(count) }, (_, index) => this.at(index).read());
    if (fields.items) return this.at("items").read(this.at("length").read());
    return Object.fromEntries(Object.keys(fields).map((name) => [name, this.at(name).read()]));
  }

  /** @param {any} value */
  write(value) {
    const { type, fields } = this.shape;
    if (type) this.#cell(type)[0] = type === "int64" ? BigInt(value) : Number(value);
    else {
      const parts = fields?.items ? { length: value.length, items: value } : value;
      for (const [key, part] of Object.entries(parts)) this.at(key).write(part);
    }
  }

  /** @param {string} type */
  #cell(type) {
    return new ARRAYS[type](this.memory, this.address, 1);
  }
}
