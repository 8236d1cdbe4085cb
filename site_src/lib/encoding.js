// Real tokenizers that the build packed into the page, unpacked on first use.

import { BYTE_COUNT, Cutter, cutterNamed, cutters } from "./cutter.js";
import { joinLongWord } from "./long-word.js";
import { readJson } from "./page.js";
import { fromPlanes } from "./planes.js";
import { Vocabulary } from "./vocabulary.js";

/**
 * @typedef {object} Packed
 * @property {string} pattern
 * @property {Record<string, number[]>} classes What each of the pattern's classes holds.
 * @property {number[]} bytes In the order of their ids.
 * @property {string[]} lefts With `rights`, the two pieces that each later one is made of.
 * @property {string[]} rights
 * @property {number} merges
 * @property {number} firstId
 * @property {boolean} composes
 */

class Encoding extends Cutter {
  /** @param {Packed} packed */
  constructor(packed) {
    const { pattern, classes, bytes, firstId, composes } = packed;
    super({ bytes: true, endMark: "" }, [...String.fromCharCode(...bytes)], []);
    this.firstId = firstId;
    this.composes = composes;
    this.vocabulary = new Vocabulary(spellOut(packed));
    this.pattern = RegExp(
      pattern.replace(/\\p\{\w+\}|\\s/g, (name) => asRanges(classes[name])),
      "gu",
    );
    // The pattern is long. Running it compiles it now, for each of the engine's two kinds of string.
    for (const sample of ["a b c", "a б 词"]) sample.match(this.pattern);
  }

  /** @param {string} text */
  normalize(text) {
    return this.composes ? text.normalize() : text;
  }

  /** @param {string} word */
  rankOf(word, start = 0, end = word.length) {
    return this.vocabulary.rankOf(word, start, end);
  }

  /** @param {string} unit */
  idOf(unit) {
    return this.firstId + (this.ids.get(unit) ?? this.rankOf(unit) + BYTE_COUNT - 1);
  }

  /**
   * As in tiktoken, a word that is a token is whole, whether or not merging leads to it.
   * @param {string} word
   * @param {number} earliest
   */
  join(word, earliest) {
    const whole = this.rankOf(word);
    if (whole && whole <= earliest) return Array(word.length).fill(whole).fill(0, -1);
    const joins = joinLongWord(word, this);
    return whole ? joins.map((rank) => Math.min(rank || whole, whole)).fill(0, -1) : joins;
  }

  /** @param {import("./cutter.js").Tree} tree */
  describe({ token }) {
    return { message: "token", values: { id: String(token.id) } };
  }

  speltMerges() {
    return null;
  }
}

/**
 * [65, 26] → "\u{41}-\u{5a}"
 * @param {number[]} runs How many code points are out and in, by turns.
 */
function asRanges(runs) {
  let point = 0;
  const edges = runs.map((length, at) => {
    point += length;
    return at % 2 ? `-\\u{${(point - 1).toString(16)}}` : `\\u{${point.toString(16)}}`;
  });
  return edges.join("");
}

/**
 * What each merge makes.
 * @param {Packed} packed
 */
function spellOut(packed) {
  const [lefts, rights] = [fromPlanes(packed.lefts), fromPlanes(packed.rights)];
  /** @type {string[]} */
  const pieces = Array(BYTE_COUNT + lefts.length).fill("");
  packed.bytes.forEach((byte, id) => {
    pieces[id] = String.fromCharCode(byte);
  });
  /** @type {(id: number) => string} */
  const spell = (id) => {
    pieces[id] ||= spell(lefts[id - BYTE_COUNT]) + spell(rights[id - BYTE_COUNT]);
    return pieces[id];
  };
  const size = BYTE_COUNT + packed.merges;
  for (let id = BYTE_COUNT; id < size; id++) spell(id);
  return pieces.slice(BYTE_COUNT, size);
}

/**
 * A cutter of the course, or a real tokenizer.
 * @param {string} name
 */
export async function loadCutter(name) {
  const block = document.querySelector(`[data-encoding="${CSS.escape(name)}"]`);
  if (block && !cutters.has(name)) {
    // The page is painted first, since unpacking takes a moment.
    await new Promise((resolve) => setTimeout(resolve));
    if (!cutters.has(name)) cutters.set(name, new Encoding(readJson(block)));
  }
  return cutterNamed(name);
}
