import { findAll } from "./page.js";

/**
 * @param {Element} root
 * @param {number} share
 */
export function drawBar(root, share, shareBefore = 0) {
  const [faint, solid] = findAll(".bar rect", root);
  faint.setAttribute("width", `${100 * shareBefore}%`);
  solid.setAttribute("width", `${100 * share}%`);
}
