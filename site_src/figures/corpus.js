// Marks the slider's merge wherever it applies in the corpus.

import { cutterNamed } from "../lib/cutter.js";
import { say } from "../lib/messages.js";
import { clone, find, findAll } from "../lib/page.js";
import { fillPair } from "../parts/chips.js";
import { followSlider, noteStop } from "../parts/slider.js";

for (const figure of findAll("[data-figure=corpus]")) {
  const current = find(".current", figure);
  const cutter = cutterNamed(current.dataset.cutter);
  const [marked, unmarked] = findAll(":scope > span", current);
  const markup = find(":scope > template", figure);
  const scroller = find(".scroller", figure);
  /** @type {{element: HTMLElement, cut: import("../lib/cut.js").Cut}[] | undefined} */
  let paragraphs;

  followSlider(figure, (step) => {
    paragraphs ??= findAll("p", scroller).map((element) => ({
      element,
      cut: cutter.cut(element.textContent),
    }));
    const number = Math.min(step, cutter.merges.length);
    const [left, right, count] = cutter.merges[number - 1] ?? ["", "", 0];
    const pair = clone(markup);
    fillPair(pair, [cutter.token(left), cutter.token(right)]);
    say(current, "marked", { number, pair, count });
    marked.hidden = !number;
    unmarked.hidden = !!number;
    noteStop(figure, step);

    for (const { element, cut } of paragraphs) {
      const isMarked = number && cut.distinct.some(({ joins }) => joins.includes(number));
      if (!isMarked && !element.children.length) continue;
      let plain = "";
      element.replaceChildren();
      for (const { text, gap, newest } of cut.tokens(number)) {
        plain += (gap ?? "") + (newest ? "" : text);
        if (!newest) continue;
        element.append(plain, Object.assign(clone(markup, 1), { textContent: text }));
        plain = "";
      }
      element.append(plain);
    }
    // A rare merge may occur only further down, so its first place is brought into view.
    requestAnimationFrame(() => {
      const mark = find("mark", scroller);
      const top = mark ? mark.offsetTop + (mark.parentElement?.offsetTop ?? 0) : 0;
      const below = top - scroller.clientHeight;
      scroller.scrollTop = below > -40 ? below + scroller.clientHeight / 2 : 0;
    });
  });
}
