// Merging one word: the twin of tokenizers/bpe/join.py.

/**
 * @typedef {object} Ranks
 * @property {(word: string, start: number, end: number) => number} rankOf 0 if that is no unit.
 */

const NEVER = 2 ** 30;

/**
 * A unit's end is kept at its start, and its start at its end. `offers` is a tree with a leaf for
 * each place, in which every node holds the lowest rank that is on offer below it.
 * @param {number} length
 */
function makeRoom(length) {
  return [1, 1, 1, 4].map((times) => new Int32Array(times * length));
}

// Every word uses the same arrays, since making them takes longer than most words do.
let room = makeRoom(64);

/**
 * @param {Int32Array} offers
 * @param {number} leaf
 * @param {number} rank 0 withdraws the offer.
 */
function offer(offers, leaf, rank) {
  let lowest = rank || NEVER;
  for (let node = leaf; node && offers[node] !== lowest; node >>= 1) {
    offers[node] = lowest;
    lowest = Math.min(lowest, offers[node ^ 1]);
  }
}

/**
 * The place of the lowest rank, or of the leftmost among several.
 * @param {Int32Array} offers
 * @param {number} leaves
 */
function bestPlace(offers, leaves) {
  const lowest = offers[1];
  let node = 1;
  while (node < leaves) node = 2 * node + Number(offers[2 * node] !== lowest);
  return node - leaves;
}

/**
 * Join the neighbours whose concatenation has the lowest rank, leftmost first.
 * "Tous" → [0, 10, 0, 0]: for each symbol, the rank that joins it to the next.
 * @param {string} word
 * @param {Ranks} ranks
 */
export function joinWord(word, ranks) {
  if (word.length >= room[0].length) room = makeRoom(word.length + 1);
  const [offsets, ends, starts, offers] = room;
  let size = 0;
  for (let at = 0; at < word.length; size++) {
    at += Number(word.codePointAt(at)) > 0xffff ? 2 : 1;
    ends[size] = size + 1;
    starts[size + 1] = size;
    offsets[size + 1] = at;
  }
  const leaves = 1 << (32 - Math.clz32(size));
  offers.fill(NEVER, 0, 2 * leaves);
  /** @param {number} middle */
  function consider(middle) {
    if (middle === 0 || middle === size) return;
    const rank = ranks.rankOf(word, offsets[starts[middle]], offsets[ends[middle]]);
    offer(offers, leaves + middle, rank);
  }
  for (let middle = 1; middle < size; middle++) consider(middle);

  /** @type {number[]} */
  const joins = Array(size).fill(0);
  // A real vocabulary can offer a lower rank after a higher one, which it then depends on.
  let highest = 0;
  while (offers[1] < NEVER) {
    const middle = bestPlace(offers, leaves);
    highest = Math.max(highest, offers[1]);
    joins[middle - 1] = highest;
    const start = starts[middle];
    const end = ends[middle];
    ends[start] = end;
    starts[end] = start;
    consider(start);
    consider(end);
    offer(offers, leaves + middle, 0);
  }
  return joins;
}
