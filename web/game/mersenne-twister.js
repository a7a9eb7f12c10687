/** The Mersenne Twister, MT19937. Its constants are the algorithm's own. */

const SIZE = 624;
const OFFSET = 397;

/** The sequence of Python's `random.Random(seed).random`. @param {bigint} seed Above 0. */
export function seededRandom(seed) {
  const state = seededState(seed);
  let index = 0;

  function nextWord() {
    const joined = (state[index] & 0x80000000) | (state[(index + 1) % SIZE] & 0x7fffffff);
    state[index] = state[(index + OFFSET) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let word = state[index];
    index = (index + 1) % SIZE;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  return () => ((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53;
}

/** Python mixes in the seed 32 bits at a time, lowest first. @param {bigint} seed */
function seededState(seed) {
  const key = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = new Uint32Array(SIZE);
  /** @param {number} at @param {number} factor */
  const stirred = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);

  state[0] = 19650218;
  for (let at = 1; at < SIZE; at++) state[at] = stirred(at, 1812433253) + at;

  let at = 1;
  /** @param {number} factor @param {number} addend */
  function mix(factor, addend) {
    state[at] = (state[at] ^ stirred(at, factor)) + addend;
    if (++at < SIZE) return;
    state[0] = state[SIZE - 1];
    at = 1;
  }
  for (let n = 0; n < SIZE; n++) mix(1664525, key[n % key.length] + (n % key.length));
  for (let n = 1; n < SIZE; n++) mix(1566083941, -at);
  state[0] = 0x80000000;
  return state;
}
