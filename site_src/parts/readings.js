// The texts that the course's cutters read, from which they can be trained again.

import { cutters } from "../lib/cutter.js";
import { find, readJson } from "../lib/page.js";
import { trainOnText } from "../lib/train.js";
import { atOnce } from "../lib/work.js";

/**
 * @typedef {{reads: string[], bytes: boolean, merges: number}} Recipe
 * @type {{texts: Record<string, string>, recipes: Record<string, Recipe>}}
 */
const { texts, recipes } = readJson(find("#readings"));

/** @param {string | undefined} name Of a long corpus, the page has only the opening. */
export function textNamed(name = "") {
  return texts[name];
}

/**
 * Make this cutter known to `cutterNamed`, unless its merges came with the page.
 * @param {string} name
 */
export function retrain(name) {
  if (cutters.has(name) || !Object.hasOwn(recipes, name)) return;
  const { reads, bytes, merges } = recipes[name];
  const text = reads.map(textNamed).join("\n\n");
  cutters.set(name, atOnce(trainOnText(text, { bytes, endMark: "" }, merges)));
}
