// A tokenizer that cuts a reader's text and explains its tokens. Tests hold it equal to the build's.

import { Cut } from "./cut.js";
import { joinWord } from "./join.js";
import { pageData } from "./page.js";
import { fromPlanes } from "./planes.js";
import { fromBytes, toBytes, toHex, wholeText } from "./text.js";

/**
 * @typedef {import("./cut.js").Token} Token
 * @typedef {{bytes: boolean, endMark: string, keepsWords?: boolean}} Alphabet
 * @typedef {[left: string, right: string, count: number]} Merge
 * @typedef {{token: Token, rank: number, parts: Tree[]}} Tree A token, over what it was made of.
 */

export const BYTE_COUNT = 256;
export const ALL_BYTES = Array.from({ length: BYTE_COUNT }, (_, byte) => String.fromCharCode(byte));

/**
 * Matches one word.
 * @param {Alphabet} alphabet
 */
export function patternOf({ bytes, keepsWords }) {
  return RegExp(pageData.patterns[keepsWords ? "spaced" : bytes ? "bytes" : "characters"], "gu");
}

/**
 * A word as the symbols that merges start from.
 * @param {string} word
 * @param {Alphabet} alphabet
 */
export function symbolsOf(word, { bytes, endMark }) {
  return (bytes ? toBytes(word) : word) + (endMark && pageData.end);
}

/**
 * The white space that was dropped before each word: a line end, a space or none.
 * @param {string[]} words
 * @param {string} text
 */
function gapsBefore(words, text) {
  let end = 0;
  return words.map((word) => {
    const start = text.indexOf(word, end);
    const dropped = end ? text.slice(end, start) : "";
    end = start + word.length;
    return dropped.includes("\n") ? "\n" : dropped && " ";
  });
}

export class Cutter {
  /**
   * @param {Alphabet} alphabet
   * @param {string[]} symbols The starting symbols, in the order of their ids.
   * @param {Merge[]} merges
   */
  constructor(alphabet, symbols, merges) {
    const units = merges.map(([left, right]) => left + right);
    this.bytes = alphabet.bytes;
    this.endMark = alphabet.endMark;
    this.pattern = patternOf(alphabet);
    this.symbols = symbols;
    this.merges = merges;
    this.ids = new Map([...symbols, ...units].map((unit, id) => [unit, id]));
    this.ranks = new Map(units.map((unit, index) => [unit, index + 1]));
    /** @type {Map<string, Token>} */
    this.seen = new Map();
  }

  /**
   * @param {string} typed
   * @param {number} earliest The cut need not be right for any step before this.
   */
  cut(typed, earliest = 0) {
    /** @type {Map<string, import("./cut.js").Stretch>} */
    const known = new Map();
    const text = this.normalize(typed);
    const words = text.match(this.pattern) ?? [];
    const stretches = words.map((word) => {
      let stretch = known.get(word);
      if (!stretch) {
        const spelt = symbolsOf(word, this);
        const symbols = this.bytes ? spelt : [...spelt];
        stretch = { symbols, joins: this.join(spelt, earliest), times: 0 };
        known.set(word, stretch);
      }
      stretch.times++;
      return stretch;
    });
    return new Cut(this, stretches, this.bytes ? [] : gapsBefore(words, text), [...known.values()]);
  }

  /** @param {string} text */
  normalize(text) {
    return text.normalize();
  }

  /**
   * @param {string} word
   * @param {number} _earliest
   */
  join(word, _earliest) {
    return joinWord(word, this);
  }

  /** @param {string} word */
  rankOf(word, start = 0, end = word.length) {
    return this.ranks.get(word.slice(start, end)) ?? 0;
  }

  /** @param {string} unit */
  idOf(unit) {
    return this.ids.get(unit);
  }

  /** @param {string} unit */
  token(unit) {
    let token = this.seen.get(unit);
    if (!token) {
      const body = this.endMark ? unit.replace(pageData.end, "") : unit;
      const [piece, text] = this.bytes ? [body, wholeText(body)] : [toBytes(body), body];
      const mark = body === unit ? "" : this.endMark;
      token = { piece, text, mark, id: this.idOf(unit) };
      this.seen.set(unit, token);
    }
    return token;
  }

  /**
   * @param {string} piece
   * @param {boolean} endsWord
   */
  explain(piece, endsWord) {
    const unit = (this.bytes ? piece : fromBytes(piece)) + (endsWord ? pageData.end : "");
    const tree = this.tree(unit);
    return { ...this.describe(tree), tree };
  }

  /**
   * The name of the message that says what a token is, and its values.
   * @param {Tree} tree
   * @returns {{message: string, values: Record<string, number | string>}}
   */
  describe({ token, rank }) {
    const message = rank ? "built" : token.id === undefined ? "unknown" : "starting";
    return { message, values: { number: rank } };
  }

  /**
   * A unit's parts are what it is cut into just before its own merge.
   * @param {string} unit
   * @returns {Tree}
   */
  tree(unit) {
    const rank = ([...unit].length > 1 && this.rankOf(unit)) || 0;
    const cut = new Cut(this, [{ symbols: [...unit], joins: joinWord(unit, this), times: 1 }]);
    const below = rank ? cut.units(rank - 1).map((part) => this.tree(part)) : [];
    return { token: this.token(unit), rank, parts: below };
  }

  /**
   * A token as the site's data files give it: its text, or its bytes in hex.
   * @param {Token} token
   */
  spell({ piece, text, mark }) {
    return (this.bytes ? toHex(piece).join("") : text) + mark;
  }

  /**
   * @param {number} step
   * @returns {(string | number)[][] | null}
   */
  speltMerges(step) {
    /** @param {string} unit */
    const spell = (unit) => this.spell(this.token(unit));
    return this.merges.slice(0, step).map(([left, right, n]) => [spell(left), spell(right), n]);
  }
}

/** @type {Map<string, Cutter>} */
export const cutters = new Map();

/** @param {string | undefined} name */
export function cutterNamed(name = "") {
  const cutter = cutters.get(name) ?? unpack(pageData.cutters[name]);
  cutters.set(name, cutter);
  return cutter;
}

/** @param {import("./page.js").CutterData} data */
function unpack(data) {
  const symbols = data.bytes ? ALL_BYTES : [...data.symbols];
  const [units, lefts, rights] = [[...symbols], fromPlanes(data.lefts), fromPlanes(data.rights)];
  /** @type {Merge[]} */
  const merges = data.counts.map((count, index) => {
    const [left, right] = [units[lefts[index]], units[rights[index]]];
    units.push(left + right);
    return [left, right, count];
  });
  return new Cutter(data, symbols, merges);
}
