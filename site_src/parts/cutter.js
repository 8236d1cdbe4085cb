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
 * @property {string[]} symbols
 * @property {number[]} joins The rank that joins each symbol to the next, or 0 for never.
 * @property {Set<number>} spaces The symbols before which white space was dropped.
 */

// A queued join is one number, rank × PLACES + place, which sorts by rank and then leftmost.
const PLACES = 2 ** 24;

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
  const offsets = [0];
  for (const symbol of word) offsets.push(offsets[offsets.length - 1] + symbol.length);
  const size = offsets.length - 1;
  /** @type {number[]} */
  const joins = Array(size).fill(0);
  const onOffer = joins.slice();
  // A unit's end is kept at its start, and its start at its end.
  const ends = offsets.map((_, place) => place + 1);
  const starts = offsets.map((_, place) => place - 1);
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
 */
export function cutText(text, cutter) {
  /** @type {Cut} */
  const cut = { symbols: [], joins: [], spaces: new Set() };
  /** @type {Map<string, [string, number[]]>} */
  const known = new Map();
  let end = 0;
  for (const { 0: word, index } of (cutter.real ? text : text.normalize()).matchAll(
    cutter.pattern,
  )) {
    if (end && index > end) cut.spaces.add(cut.symbols.length);
    end = index + word.length;
    let joined = known.get(word);
    if (!joined) {
      const symbols = (cutter.bytes ? toBytes(word) : word) + (cutter.endMark && pageData.end);
      joined = [symbols, joinWord(symbols, cutter.ranks)];
      known.set(word, joined);
    }
    for (const symbol of joined[0]) cut.symbols.push(symbol);
    for (const rank of joined[1]) cut.joins.push(rank);
  }
  return cut;
}

/**
 * @param {number[]} joins
 * @param {number} step
 */
export function countJoins(joins, step) {
  let count = 0;
  for (const rank of joins) if (rank && rank <= step) count++;
  return count;
}
