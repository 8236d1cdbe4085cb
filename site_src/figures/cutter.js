// The reader's own text, cut with as many merges as the slider allows.

import { cutterNamed } from "../lib/cutter.js";
import { announce, say } from "../lib/messages.js";
import { find, findAll } from "../lib/page.js";
import { onNewWidth, reserveRoom } from "../lib/room.js";
import { showFusing } from "../parts/fusing.js";
import { followText } from "../parts/reader.js";
import { drawResult } from "../parts/result.js";
import { followSlider, noteStop, stepOf } from "../parts/slider.js";

for (const figure of findAll("[data-figure=cutter], [data-figure=specimen]")) {
  const chips = find(".chips", figure);
  const cutter = cutterNamed(chips.dataset.cutter);
  let cut = cutter.cut("");
  /** @type {(() => void) | null} */
  let trimRoom = null;

  /** @param {number} step */
  const draw = (step) => drawResult(figure, cut, step);

  followText(figure, (text, edited) => {
    cut = cutter.cut(text);
    // Typing may change the height. It is held still again from the next move of the slider.
    trimRoom = null;
    chips.style.minHeight = "";
    say(figure, "before", { count: cut.count(0) });
    if (edited) announce(draw(stepOf(figure)));
  });
  const redraw = followSlider(figure, (step) => {
    if (!trimRoom) {
      trimRoom = reserveRoom(chips, () => draw(0));
      draw(step);
    }
    trimRoom();
    noteStop(figure, step);
    return showFusing(chips, () => draw(step));
  });
  onNewWidth(() => {
    trimRoom = null;
    redraw();
  });
}
