// Article 1 in each language, as the build has cut it.

import { Cut } from "./cut.js";
import { cutterNamed } from "./cutter.js";
import { pageData } from "./page.js";
import { toBytes } from "./text.js";

/** @type {Map<string, Cut[]>} */
const unpacked = new Map();

/** @param {string} name A cutter's. */
export function sentencesOf(name) {
  const cuts = unpacked.get(name) ?? unpack(name);
  unpacked.set(name, cuts);
  return cuts;
}

/** @param {string} name */
function unpack(name) {
  const cutter = cutterNamed(name);
  return pageData.starts[cutter.bytes ? "bytes" : "characters"].map(({ text, gaps }, index) => {
    const symbols = cutter.bytes ? toBytes(text) : [...text];
    const joins = pageData.sentences[name].joins[index];
    learnRanks(symbols, joins, cutter.ranks);
    const stretches = [0, ...gaps].map((start, at) => ({
      symbols: symbols.slice(start, gaps[at]),
      joins: joins.slice(start, gaps[at]),
      times: 1,
    }));
    return new Cut(cutter, stretches, ["", ...gaps.map(() => " ")]);
  });
}

/**
 * A cut tells the rank of every unit in it, so a cutter can explain those without its merges.
 * @param {string | string[]} symbols
 * @param {number[]} joins
 * @param {Map<string, number>} ranks
 */
function learnRanks(symbols, joins, ranks) {
  joins.forEach((rank, middle) => {
    let [first, last] = [middle, middle + 1];
    while (joins[first - 1] && joins[first - 1] < rank) first--;
    while (joins[last] && joins[last] < rank) last++;
    if (rank) ranks.set([...symbols.slice(first, last + 1)].join(""), rank);
  });
}
