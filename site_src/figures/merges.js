// The merge table, which fills as the slider moves.

import { fillPair, makeChip } from "../parts/chips.js";
import { cutterNamed } from "../parts/cutter.js";
import { formatNumber } from "../parts/messages.js";
import { clone, find, findAll } from "../parts/page.js";
import { followSlider, noteStop } from "../parts/slider.js";

for (const figure of findAll("[data-figure=merges]")) {
  const scroller = find(".scroller", figure);
  const cutter = cutterNamed(scroller.dataset.cutter);
  const body = find("tbody", figure);
  const rows = [...body.children];

  /** @param {number} index */
  const makeRow = (index) => {
    const [left, right, count] = cutter.merges[index];
    const row = clone(find(":scope > template", figure));
    const [rankCell, , unitCell, countCell] = row.children;
    fillPair(row, [left, right], cutter);
    rankCell.append(formatNumber(index + 1));
    unitCell.append(makeChip(left + right, cutter));
    countCell.append(formatNumber(count));
    return row;
  };

  followSlider(figure, (step) => {
    const wanted = Math.min(step, cutter.merges.length);
    let shown = body.children.length;
    while (shown > wanted) rows[--shown].remove();
    while (rows.length < wanted) rows.push(makeRow(rows.length));
    body.append(...rows.slice(shown, wanted));
    noteStop(figure, step);
    requestAnimationFrame(() => (scroller.scrollTop = 0));
  });
}
