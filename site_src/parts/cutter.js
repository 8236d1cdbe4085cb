// Cutting a reader's text: the twin of generator/bpe/cutter.py, and held equal to it by tests.

import { toBytes } from "./alphabet.js";
import { heapPop, heapPush } from "./heap.js";
import { pageData } from "./page.js";

/**
 * @typedef {object} Cutter
 * @property {boolean} bytes
 * @property {string} endMark
 * @property {RegExp} pattern Matches one word.
 * @property {Map<string, number>} ranks
 * @property {string[]} vocabulary The units in the order of their ids.
 * @property {[string, string, number][]} merges
 * @property {boolean} [real] A real tokenizer takes text as typed, and its ranks are its ids.
 *
 * @typedef {object} Cut
 * @property {string | string[]} symbols Bytes need no splitting, so they stay a string.
 * @property {number[]} joins The rank that joins each symbol to the next, or 0 for never.
 * @property {Set<number>} spaces The symbols before which white space was dropped.
 */

// A queued join is one number, rank × PLACES + place, which sorts by rank and then leftmost.
const PLACES = 2 ** 24;

// Every word uses the same working arrays, since making them takes longer than most words do.
/** @param {number} length */
const makeScratch = (length) => [0, 1, 2, 3].map(() => new Int32Array(length));
let scratch = makeScratch(64);

/** @type {Map<string, Cutter>} */
export const cutters = new Map();

/** @param {string | undefined} name */
export function cutterNamed(name = "") {
  const cutter = cutters.get(name) ?? unpack(pageData.cutters[name]);
  cutters.set(name, cutter);
  return cutter;
}

/**
 * @param {import("./page.js").CutterData} data
 * @returns {Cutter}
 */
function unpack({ bytes, endMark, symbols, lefts, rights, counts }) {
  const vocabulary = bytes
    ? Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte))
    : [...symbols];
  const ranks = new Map();
  /** @type {Cutter["merges"]} */
  const merges = counts.map((count, index) => {
    const [left, right] = [vocabulary[lefts[index]], vocabulary[rights[index]]];
    vocabulary.push(left + right);
    ranks.set(left + right, index + 1);
    return [left, right, count];
  });
  const pattern = new RegExp(pageData.patterns[bytes ? "bytes" : "characters"], "gu");
  return { bytes, endMark, pattern, ranks, vocabulary, merges };
}

/**
 * Join the neighbours whose concatenation has the lowest rank, leftmost first.
 * "Tous" → [0, 10, 0, 0]: for each symbol, the rank that joins it to the next.
 * @param {string} word
 * @param {Map<string, number>} ranks
 */
export function joinWord(word, ranks) {
  if (word.length >= scratch[0].length) scratch = makeScratch(2 * word.length);
  // A unit's end is kept at its start, and its start at its end.
  const [offsets, ends, starts, onOffer] = scratch;
  let size = 0;
  for (const symbol of word) {
    ends[size] = size + 1;
    starts[size + 1] = size;
    offsets[size + 1] = offsets[size] + symbol.length;
    size++;
  }
  /** @type {number[]} */
  const joins = Array(size).fill(0);
  /** @type {number[]} */
  const queue = [];

  /** @param {number} middle */
  function consider(middle) {
    if (middle === 0 || middle === size) return;
    const rank = ranks.get(word.slice(offsets[starts[middle]], offsets[ends[middle]])) ?? 0;
    onOffer[middle] = rank;
    if (rank) heapPush(queue, rank * PLACES + middle);
  }

  for (let middle = 1; middle < size; middle++) consider(middle);
  while (queue.length) {
    const join = heapPop(queue);
    const rank = Math.floor(join / PLACES);
    const middle = join - rank * PLACES;
    if (onOffer[middle] !== rank) continue;
    joins[middle - 1] = rank;
    const start = starts[middle];
    const end = ends[middle];
    ends[start] = end;
    starts[end] = start;
    consider(start);
    consider(end);
  }
  return joins;
}

/**
 * @param {string} text
 * @param {Cutter} cutter
 * @returns {Cut}
 */
export function cutText(text, cutter) {
  /** @type {Map<string, [string, number[]]>} */
  const known = new Map();
  const spaces = new Set();
  const joins = [];
  let symbols = "";
  let end = 0;
  const source = cutter.real ? text : text.normalize();
  for (const word of source.match(cutter.pattern) ?? []) {
    const start = cutter.bytes ? end : source.indexOf(word, end);
    if (end && start > end) spaces.add(joins.length);
    end = start + word.length;
    let joined = known.get(word);
    if (!joined) {
      const spelt = (cutter.bytes ? toBytes(word) : word) + (cutter.endMark && pageData.end);
      // As in tiktoken, a word that is a token needs no merging.
      const id = cutter.real && cutter.ranks.get(spelt);
      joined = [
        spelt,
        id ? Array(spelt.length).fill(id).fill(0, -1) : joinWord(spelt, cutter.ranks),
      ];
      known.set(word, joined);
    }
    symbols += joined[0];
    for (let at = 0; at < joined[1].length; at++) joins.push(joined[1][at]);
  }
  return { symbols: cutter.bytes ? symbols : [...symbols], joins, spaces };
}

/**
 * @param {number[]} joins
 * @param {number} step
 */
export function countJoins(joins, step) {
  return joins.reduce((count, rank) => (rank && rank <= step ? count + 1 : count), 0);
}
