// A reader's text as chips, with their count.

import { drawChips } from "./chips.js";
import { countJoins } from "./cutter.js";
import { say } from "./messages.js";
import { find, pageData } from "./page.js";

/**
 * @param {Element} root
 * @param {import("./cutter.js").Cut} cut
 * @param {import("./cutter.js").Cutter} cutter
 * @param {number} step
 * @param {Map<string, number>} [ids]
 */
export function drawResult(root, cut, cutter, step, ids) {
  const count = cut.symbols.length - countJoins(cut.joins, step);
  find("output", root).dataset.count = String(count);
  find("[data-overflow]", root).hidden = count <= pageData.mostChips;
  drawChips(find(".chips", root), cut, cutter, step, ids);
  return say(root, "units", { count }).textContent;
}
