// The BPE column beside the stemmers, which follows the slider.

import { drawChips } from "../parts/chips.js";
import { cutText, cutterNamed } from "../parts/cutter.js";
import { find, findAll } from "../parts/page.js";
import { followSlider, noteStop } from "../parts/slider.js";

for (const figure of findAll("[data-figure=stems]")) {
  const cutter = cutterNamed(find("[data-cutter]", figure).dataset.cutter);
  const rows = findAll("tbody tr", figure);
  const cuts = rows.map((row) => cutText(find("th", row).textContent, cutter));

  followSlider(figure, (step) => {
    rows.forEach((row, index) => {
      drawChips(row, cuts[index], cutter, step);
    });
    noteStop(figure, step);
  });
}
