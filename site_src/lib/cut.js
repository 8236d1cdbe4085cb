// A text's units at every merge step, held as one number per boundary.

/**
 * @typedef {object} Token What every tokenizer gives, here as in the build.
 * @property {string} piece Its bytes.
 * @property {string | null} text Null if it holds part of a character.
 * @property {string} mark The end-of-word mark that it ends with.
 * @property {number} [id] An unknown character has none.
 * @property {string} [gap] The white space that was dropped before it.
 * @property {boolean} [newest] Whether the last merge made it.
 */

/**
 * @typedef {object} Stretch A word, or several, and how many `times` the cut has it.
 * @property {string | string[]} symbols Bytes need no splitting, so they stay a string.
 * @property {number[]} joins The rank that joins each symbol to the next, or 0 for never.
 * @property {number} times
 */

export class Cut {
  /**
   * @param {{token: (unit: string) => Token}} tokenizer
   * @param {Stretch[]} stretches In the text's order. A word that comes again is the same object.
   * @param {string[]} gaps The white space that was dropped before each.
   * @param {Stretch[]} distinct
   */
  constructor(tokenizer, stretches, gaps = [], distinct = stretches) {
    this.tokenizer = tokenizer;
    this.stretches = stretches;
    this.gaps = gaps;
    this.distinct = distinct;
  }

  /** @param {number} step */
  count(step) {
    let count = 0;
    for (const { symbols, joins, times } of this.distinct) {
      for (let at = 0; at < symbols.length; at++) {
        if (!joins[at] || joins[at] > step) count += times;
      }
    }
    return count;
  }

  /** @param {number} step */
  tokens(step, most = Infinity) {
    /** @type {Token[]} */
    const tokens = [];
    for (const { unit, gap, newest } of this.walk(step)) {
      const token = this.tokenizer.token(unit);
      if (tokens.push(gap || newest ? { ...token, gap, newest } : token) === most) break;
    }
    return tokens;
  }

  /** @param {number} step */
  units(step) {
    return Array.from(this.walk(step), ({ unit }) => unit);
  }

  /** @param {number} step */
  *walk(step) {
    for (const [index, { symbols, joins }] of this.stretches.entries()) {
      for (let at = 0; at < symbols.length; at++) {
        const gap = at ? "" : this.gaps[index];
        let [unit, newest] = [symbols[at], false];
        while (joins[at] && joins[at] <= step) {
          newest ||= joins[at] === step;
          unit += symbols[++at];
        }
        yield { unit, gap, newest };
      }
    }
  }
}
