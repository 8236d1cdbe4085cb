// The reader's own text, cut with as many merges as the slider allows.

import { cutText, cutterNamed } from "../parts/cutter.js";
import { announce, say } from "../parts/messages.js";
import { find, findAll } from "../parts/page.js";
import { followText } from "../parts/reader.js";
import { drawResult } from "../parts/result.js";
import { onNewWidth, reserveRoom } from "../parts/room.js";
import { followSlider, noteStop, sliderOf } from "../parts/slider.js";

for (const figure of findAll("[data-figure=cutter]")) {
  const chips = find(".chips", figure);
  const cutter = cutterNamed(chips.dataset.cutter);
  let cut = cutText("", cutter);
  let hasRoom = false;

  /** @param {number} step */
  const draw = (step) => drawResult(figure, cut, cutter, step);

  followText(figure, (text, edited) => {
    cut = cutText(text, cutter);
    // Typing may change the height. It is held still again from the next move of the slider.
    hasRoom = false;
    chips.style.minHeight = "";
    say(figure, "before", { count: cut.symbols.length });
    if (edited) announce(draw(sliderOf(figure).valueAsNumber));
  });
  const redraw = followSlider(figure, (step) => {
    if (!hasRoom) reserveRoom([chips], () => draw(0));
    hasRoom = true;
    noteStop(figure, step);
    return draw(step);
  });
  onNewWidth(() => {
    hasRoom = false;
    redraw();
  });
}
