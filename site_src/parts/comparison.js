// A bar for each language, and the cut of one at a time.

import { formatNumber, formatPercent } from "../lib/messages.js";
import { find, findAll, pageData } from "../lib/page.js";
import { onNewWidth, reserveRoom } from "../lib/room.js";
import { fromBytes } from "../lib/text.js";
import { drawBar } from "./bar.js";
import { drawChips } from "./chips.js";
import { showFusing } from "./fusing.js";
import { followSlider, stepOf } from "./slider.js";

/**
 * @param {Element} figure
 * @param {() => import("../lib/cut.js").Cut[]} load Is called whenever a control has changed.
 * @param {(step: number, shown: number) => void} drawMore
 */
export function compare(figure, load, drawMore) {
  const rows = findAll("[data-language]", figure);
  const [label, sentence, box] = findAll(".sentence > *", figure);
  /** @type {import("../lib/cut.js").Cut[]} */
  let cuts = [];
  /** @type {number[]} */
  let unmerged = [];
  let shown = 0;
  let trimRoom = () => {};

  /** @param {number} step */
  const drawCut = (step) => drawChips(box, cuts[shown].tokens(step, pageData.mostChips));

  const prepare = () => {
    cuts = load();
    unmerged = cuts.map((cut) => cut.count(0));
    shown = rows.findIndex((row) => find(":checked", row));
    const { language = "" } = rows[shown].dataset;
    const pieces = cuts[shown].tokens(0).map(({ gap, piece }) => (gap ?? "") + piece);
    label.textContent = find(".language-bar > span", rows[shown]).textContent;
    Object.assign(sentence, { textContent: fromBytes(pieces.join("")), lang: language });
    box.lang = language;
    trimRoom = reserveRoom(box, () => drawCut(0));
    drawCut(stepOf(figure));
  };

  const redraw = followSlider(figure, (step) => {
    if (!cuts.length) prepare();
    const scale = Math.max(...unmerged);
    cuts.forEach((cut, at) => {
      const [row, before, count] = [rows[at], unmerged[at], cut.count(step)];
      const look = `${count} ${before} ${scale}`;
      if (row.dataset.look === look) return;
      Object.assign(row.dataset, { look, count });
      drawBar(row, count, scale, before);
      find("strong", row).textContent = formatNumber(count);
      find("small", row).textContent = formatPercent((before - count) / before);
    });
    showFusing(box, () => drawCut(step));
    drawMore(step, shown);
    trimRoom();
  });

  const reload = () => {
    prepare();
    redraw();
  };
  /** @type {HTMLFieldSetElement} */ (find(".comparison", figure)).disabled = false;
  onNewWidth(reload);
  figure.addEventListener("change", reload);
}
