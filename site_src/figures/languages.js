// One sentence in every language, read from the cuts that the build worked out.

import { toBytes } from "../parts/alphabet.js";
import { drawBar } from "../parts/bar.js";
import { drawChips } from "../parts/chips.js";
import { choiceIn } from "../parts/choice.js";
import { countJoins, cutterNamed } from "../parts/cutter.js";
import { announce, formatNumber, formatPercent } from "../parts/messages.js";
import { find, findAll, pageData } from "../parts/page.js";
import { onNewWidth, reserveRoom } from "../parts/room.js";
import { followSlider, moveStop, noteStop, sliderOf } from "../parts/slider.js";

/** @typedef {import("../parts/cutter.js").Cut} Cut */

/**
 * A cut tells the rank of every unit in it, which is enough to show how each was built.
 * @param {Cut} cut
 * @param {Map<string, number>} ranks
 */
function learnRanks({ symbols, joins }, ranks) {
  joins.forEach((rank, middle) => {
    let [first, last] = [middle, middle + 1];
    while (joins[first - 1] && joins[first - 1] < rank) first--;
    while (joins[last] && joins[last] < rank) last++;
    if (rank) ranks.set([...symbols.slice(first, last + 1)].join(""), rank);
  });
}

for (const figure of findAll("[data-figure=languages]")) {
  /** @type {HTMLSelectElement | null} */
  const trainer = figure.querySelector("select");
  const rows = findAll("[data-language]", figure);
  const boxes = findAll(".chips", figure);
  let name = "";
  /** @type {Cut[]} */
  let cuts = [];

  /** @param {number} step */
  const draw = (step) => {
    const scale = Math.max(...cuts.map((cut) => cut.symbols.length));
    cuts.forEach((cut, index) => {
      const row = rows[index];
      const before = cut.symbols.length;
      const saved = countJoins(cut.joins, step);
      const count = before - saved;
      // The accent is the only thing that can change while the count stays the same.
      const look = `${name} ${count} ${step > 0 && cut.joins.includes(step)}`;
      if (row.dataset.look === look) return;
      Object.assign(row.dataset, { look, count });
      drawBar(row, count / scale, before / scale);
      find("strong", row).textContent = formatNumber(count);
      find("small", row).textContent = formatPercent(saved / before);
      drawChips(boxes[index], cut, cutterNamed(name), step);
    });
    noteStop(figure, step);
  };

  const load = () => {
    name = (trainer?.value ?? find(".comparison", figure).dataset.first) + choiceIn(figure);
    const { bytes, ranks } = cutterNamed(name);
    const { joins, stopsAt } = pageData.sentences[name];
    cuts = pageData.starts[bytes ? "bytes" : "characters"].map(({ text, spaces }, index) => ({
      symbols: bytes ? toBytes(text) : [...text],
      joins: joins[index],
      spaces: new Set(spaces),
    }));
    for (const cut of cuts) learnRanks(cut, ranks);
    for (const box of boxes) box.dataset.cutter = name;
    moveStop(figure, stopsAt);
    reserveRoom(boxes, () => draw(0));
    draw(sliderOf(figure).valueAsNumber);
  };

  load();
  followSlider(figure, draw);
  onNewWidth(load);
  figure.addEventListener("change", () => {
    load();
    announce(
      findAll(".measure", figure)
        .map((measure) => measure.textContent)
        .join(". "),
    );
  });
}
