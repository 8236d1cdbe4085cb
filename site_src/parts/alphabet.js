// Symbols and how they are shown. As in the build, a byte is a character from U+0000 to U+00FF.

import { pageData } from "./page.js";

/** @typedef {{bytes: boolean, endMark: string}} Alphabet */

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const INVISIBLE = new RegExp(pageData.patterns.invisible, "gu");
const NOT_ASCII = /[^\0-\x7f]/;

/** @param {string} text "é" → "Ã©" */
export function toBytes(text) {
  // Escaping writes each UTF-8 byte as %XX, and this old function reads each as one character.
  return NOT_ASCII.test(text) ? unescape(encodeURIComponent(text)) : text;
}

/** @param {string} bytes "Ã©" → ["c3", "a9"] */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0"));
}

/**
 * The text that a unit stands for, or null if it holds part of a character.
 * @param {string} unit
 * @param {Alphabet} alphabet
 */
export function textOf(unit, alphabet) {
  if (!alphabet.bytes) return unit.replace(pageData.end, alphabet.endMark);
  if (!NOT_ASCII.test(unit)) return unit;
  const text = decoder.decode(Uint8Array.from(unit, (byte) => byte.charCodeAt(0)));
  return toBytes(text) === unit ? text : null;
}

/** @param {string} character "é" → "U+00E9" */
export function codePointName(character) {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** @param {string} text " the" → "␣the" */
export function visible(text) {
  return text.replace(INVISIBLE, (blank) => pageData.signs[blank] ?? `‹${codePointName(blank)}›`);
}
