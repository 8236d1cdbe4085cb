// Every cutter against every language, from the cuts that the build worked out.

import { choiceIn } from "../parts/choice.js";
import { countJoins } from "../parts/cutter.js";
import { formatNumber } from "../parts/messages.js";
import { find, findAll, pageData } from "../parts/page.js";
import { followSlider } from "../parts/slider.js";

for (const figure of findAll("[data-figure=heat-map]")) {
  const levels = Number(find("table", figure).dataset.levels);

  const redraw = followSlider(figure, (step) => {
    const alphabet = choiceIn(figure);
    for (const row of findAll("[data-trainer]", figure)) {
      const { joins } = pageData.sentences[row.dataset.trainer + alphabet];
      findAll("td", row).forEach((cell, index) => {
        const before = joins[index].length + 1;
        const saved = countJoins(joins[index], step);
        const units = formatNumber(before - saved);
        const level = String(Math.ceil((saved / before) * levels));
        if (cell.textContent !== units) cell.textContent = units;
        if (cell.dataset.level !== level) cell.dataset.level = level;
      });
    }
  });
  figure.addEventListener("change", redraw);
}
