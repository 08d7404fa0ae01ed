// SHA-256 (FIPS 180-4). The browser has its own, but withholds it on the plain HTTP of a home network.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor),
);
/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} state @param {number[]} words sixteen, which are added to */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  ROUNDS.forEach((constant, round) => {
    const [x, y] = [words[round + 1], words[round + 14]];
    const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    words.push((words[round] + words[round + 9] + mixed) | 0);
    const first =
      h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + words[round];
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}

/** In hexadecimal. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let block = 0; block < padded.length; block += 64)
    state = compress(
      state,
      Array.from({ length: 16 }, (_, word) => view.getInt32(block + 4 * word)),
    );
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
