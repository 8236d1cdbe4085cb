// A chip that has just been made swells for a moment, so that the eye catches the merge.

import { findAll } from "../lib/page.js";

// After a long jump, most chips are new, and marking them would say nothing.
const MOST_MARKED = 12;
// In a quick drag, chips are gone again before they could be seen to swell.
const SHORTEST_PAUSE = 40;
const SWELL = [{ transform: "scale(1.35, 1.15)", boxShadow: "0 0 0 2px var(--accent)", offset: 0 }];

/** @type {WeakMap<Element, number>} */
const lastDrawn = new WeakMap();

/**
 * @template Result
 * @param {Element} box
 * @param {() => Result} redraw
 */
export function showFusing(box, redraw) {
  const pause = performance.now() - (lastDrawn.get(box) ?? 0);
  lastDrawn.set(box, performance.now());
  if (pause < SHORTEST_PAUSE || matchMedia("(prefers-reduced-motion)").matches) return redraw();
  const before = findAll(".unit", box).map((chip) => chip.textContent);
  const result = redraw();
  const [after, known] = [findAll(".unit", box), new Set(before)];
  const made = after.filter((chip) => !known.has(chip.textContent));
  if (after.length < before.length && made.length <= MOST_MARKED) {
    for (const chip of made) chip.animate(SWELL, { duration: 350, easing: "ease-out" });
  }
  return result;
}
