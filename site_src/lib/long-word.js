// Merging a very long word a window at a time, so that the work stays in the processor's cache.

import { joinWord } from "./join.js";

const WINDOW = 4096;
// A window's last tokens lack what follows them, so the next window starts about here.
const TRUSTED = WINDOW - 256;

/**
 * The same as `joinWord`. A row of tokens is a word's true cut if each two neighbours are the true
 * cut of their own bytes. That holds across a seam if both windows find the same token after it.
 * @param {string} bytes
 * @param {import("./join.js").Ranks} ranks
 */
export function joinLongWord(bytes, ranks) {
  let found = joinWord(bytes.slice(0, WINDOW), ranks);
  /** @type {number[]} */
  const joins = [];
  while (joins.length + found.length < bytes.length) {
    const seam = found.lastIndexOf(0, TRUSTED) + 1;
    joins.push(...found.slice(0, seam));
    const next = joinWord(bytes.slice(joins.length, joins.length + WINDOW), ranks);
    if (!seam || seam + next.indexOf(0) !== found.indexOf(0, seam)) return joinWord(bytes, ranks);
    found = next;
  }
  return joins.length ? joins.concat(found) : found;
}
