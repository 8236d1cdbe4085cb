// Drawing a cut as chips: the twin of generator/render/chips.py.

import { textOf, toHex, visible } from "./alphabet.js";
import { clone, find, findAll, pageData } from "./page.js";

/**
 * @typedef {import("./alphabet.js").Alphabet} Alphabet
 * @typedef {object} Item A chip or a group of them. Two items with one key look the same.
 * @property {string} key
 * @property {string} text
 * @property {() => HTMLElement} make
 */

const STRONG = new RegExp(pageData.patterns.strong, "u");
const chipMarkup = find("#chip-markup");

// A merge or a keystroke replaces a few neighbours, so a chip to keep is never far off.
const LOOK_AHEAD = 12;

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/** @param {string} text */
function directionOf(text) {
  const strong = STRONG.exec(text);
  return strong ? (strong[1] ? "rtl" : "ltr") : "";
}

/**
 * Give an element the direction of a text. Setting it needlessly would restyle all inside.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function orient(element, text) {
  const direction = directionOf(text) || "ltr";
  if (element.dir !== direction) element.dir = direction;
  return direction;
}

/**
 * @param {string} unit
 * @param {Alphabet} alphabet
 * @param {string[]} classes
 * @param {number} [id]
 */
export function makeChip(unit, alphabet, classes = [], id = undefined) {
  const text = textOf(unit, alphabet);
  const label = text === null ? toHex(unit).join(" ") : visible(text);
  let mixed = 0;
  for (const sign of label) mixed = (mixed * 31 + (sign.codePointAt(0) ?? 0)) % 1009;
  const chip = clone(chipMarkup);
  chip.textContent = label;
  chip.classList.add(`tone-${mixed % pageData.tones}`, ...classes);
  if (text === null) chip.classList.add("hex");
  else if (/^\p{M}/u.test(label)) chip.classList.add("mark");
  if (alphabet.bytes) chip.dataset.unit = toHex(unit).join("");
  else if (label !== unit) chip.dataset.unit = unit;
  if (id !== undefined) chip.dataset.id = String(id);
  return chip;
}

/**
 * Put a merge's two halves into the markup of a pair.
 * @param {Element} root
 * @param {string[]} halves
 * @param {Alphabet} alphabet
 */
export function fillPair(root, halves, alphabet) {
  findAll(".unit", root).forEach((chip, side) => {
    chip.replaceWith(makeChip(halves[side], alphabet));
  });
}

/**
 * Draw the first chips of a cut after `step` merges, keeping those that have not changed.
 * @param {Element} box
 * @param {import("./cutter.js").Cut} cut
 * @param {Alphabet} alphabet
 * @param {number} step
 * @param {Map<string, number>} [ids]
 */
export function drawChips(box, cut, alphabet, step, ids) {
  const items = wholeCharacters(cut, alphabet, step, ids);
  const line = find(".run", box);
  const direction = orient(line, items.map((item) => item.text).join(""));
  patch(line, inReadingOrder(items, direction));
}

/**
 * Make `parent` hold these items, touching only the elements that differ.
 * @param {Element} parent
 * @param {Pick<Item, "key" | "make">[]} items
 */
export function patch(parent, items) {
  const old = [...parent.children];
  const oldKeys = old.map((element) => keys.get(element));
  let next = 0;
  for (const { key, make } of items) {
    const skipped = oldKeys.slice(next, next + LOOK_AHEAD).indexOf(key);
    if (skipped < 0) {
      keys.set(parent.insertBefore(make(), old[next] ?? null), key);
    } else {
      for (const element of old.slice(next, next + skipped)) element.remove();
      next += skipped + 1;
    }
  }
  for (const element of old.slice(next)) element.remove();
}

/**
 * One item per unit, except that units which split a character make one item together.
 * @param {import("./cutter.js").Cut} cut
 * @param {Alphabet} alphabet
 * @param {number} step
 * @param {Map<string, number>} [ids]
 */
function wholeCharacters({ symbols, joins, spaces }, alphabet, step, ids) {
  /** @type {Item[]} */
  const items = [];
  /** @type {Item[]} */
  let waiting = [];
  let [whole, unit, isNewest, count] = ["", "", false, 0];
  for (let at = 0; at < symbols.length && count < pageData.mostChips; at++) {
    unit += symbols[at];
    if (joins[at] && joins[at] <= step) {
      isNewest ||= joins[at] === step;
      continue;
    }
    const classes = [isNewest && "newest", spaces.has(at + 1) && "spaced"].filter(
      (name) => name !== false,
    );
    waiting.push(chipItem(unit, alphabet, classes, ids?.get(unit)));
    whole += unit;
    [unit, isNewest, count] = ["", false, count + 1];
    const continues = alphabet.bytes && symbols[at + 1]?.charCodeAt(0) >> 6 === 0b10;
    if (continues) continue;
    const text = textOf(whole, alphabet) ?? "";
    items.push({ ...(waiting.length > 1 ? group(waiting, visible(text), "") : waiting[0]), text });
    [waiting, whole] = [[], ""];
  }
  return [...items, ...waiting];
}

/**
 * @param {string} unit
 * @param {Alphabet} alphabet
 * @param {string[]} classes
 * @param {number} [id]
 * @returns {Item}
 */
function chipItem(unit, alphabet, classes, id) {
  const key = `${alphabet.bytes}${alphabet.endMark}${id}${classes} ${unit}`;
  return { key, text: "", make: () => makeChip(unit, alphabet, classes, id) };
}

/**
 * Items under the character that they share, or in a run with a direction of its own.
 * @param {Item[]} members
 * @param {string} whole
 * @param {string} direction
 * @returns {Item}
 */
function group(members, whole, direction) {
  function make() {
    const element = clone(chipMarkup, whole ? 1 : 2);
    element.setAttribute(whole ? "data-whole" : "dir", whole || direction);
    element.append(...members.map((member) => member.make()));
    return element;
  }
  return { key: `${direction}(${members.map((member) => member.key)})`, text: "", make };
}

/**
 * Gather each run that flows against the text, with the punctuation inside it.
 * @param {Item[]} items
 * @param {string} direction
 */
function inReadingOrder(items, direction) {
  /** @type {Item[]} */
  const ordered = [];
  let [runStart, runEnd] = [0, 0];
  function closeRun() {
    if (!runEnd) return;
    const run = group(ordered.slice(runStart, runEnd), "", direction === "rtl" ? "ltr" : "rtl");
    ordered.splice(runStart, runEnd - runStart, run);
    runEnd = 0;
  }
  for (const item of items) {
    const flow = directionOf(item.text);
    if (flow === direction) closeRun();
    else if (flow) [runStart, runEnd] = [runEnd ? runStart : ordered.length, ordered.length + 1];
    ordered.push(item);
  }
  closeRun();
  return ordered;
}
