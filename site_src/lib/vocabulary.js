// A hash table of pieces that finds a stretch of a word where it lies.
// A Map would need each stretch sliced out first, which takes longer than the search.

const SCRAMBLE = 0x9e3779b1;

export class Vocabulary {
  /** @param {string[]} pieces In the order of their ranks, from 1. */
  constructor(pieces) {
    // The pieces lie end to end, and each slot holds a rank or 0. At least half of them stay empty.
    this.spelt = pieces.join("");
    this.ends = new Int32Array(pieces.length + 1);
    this.shift = Math.clz32(2 * pieces.length);
    this.slots = new Int32Array(2 ** (32 - this.shift));
    pieces.forEach((piece, before) => {
      this.ends[before + 1] = this.ends[before] + piece.length;
      this.slots[this.slotOf(piece, 0, piece.length)] = before + 1;
    });
  }

  /**
   * @param {string} word
   * @param {number} start
   * @param {number} end
   */
  rankOf(word, start, end) {
    return this.slots[this.slotOf(word, start, end)];
  }

  /**
   * The slot that holds this stretch, or else the empty one where it would go.
   * @param {string} word
   * @param {number} start
   * @param {number} end
   */
  slotOf(word, start, end) {
    const { slots, ends, spelt } = this;
    let hash = 1;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ word.charCodeAt(at), SCRAMBLE);
    for (let slot = hash >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const rank = slots[slot];
      if (!rank) return slot;
      if (ends[rank] - ends[rank - 1] !== end - start) continue;
      const apart = ends[rank] - end;
      let at = start;
      while (at < end && spelt.charCodeAt(at + apart) === word.charCodeAt(at)) at++;
      if (at === end) return slot;
    }
  }
}
