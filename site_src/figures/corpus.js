// Marks the slider's merge wherever it applies in the corpus.

import { fillPair } from "../parts/chips.js";
import { cutterNamed, joinWord } from "../parts/cutter.js";
import { say } from "../parts/messages.js";
import { clone, find, findAll } from "../parts/page.js";
import { followSlider, noteStop } from "../parts/slider.js";

/**
 * For each rank, the places in a text where that merge closes a boundary.
 * @param {string} text
 * @param {import("../parts/cutter.js").Cutter} cutter
 */
function placesByRank(text, cutter) {
  /** @type {number[][]} */
  const places = [];
  for (const { 0: word, index } of text.matchAll(cutter.pattern)) {
    const symbols = [...word];
    let place = index;
    joinWord(word, cutter.ranks).forEach((rank, at) => {
      place += symbols[at].length;
      if (!rank) return;
      places[rank] ??= [];
      places[rank].push(place);
    });
  }
  return places;
}

for (const figure of findAll("[data-figure=corpus]")) {
  const current = find(".current", figure);
  const cutter = cutterNamed(current.dataset.cutter);
  const [marked, unmarked] = findAll(":scope > span", current);
  const markup = find(":scope > template", figure);
  const scroller = find(".scroller", figure);
  const paragraphs = findAll("p", scroller).map((element) => {
    const text = element.textContent;
    return { element, text, places: placesByRank(text, cutter) };
  });

  followSlider(figure, (step) => {
    const number = Math.min(step, cutter.merges.length);
    const [left, right, count] = cutter.merges[number - 1] ?? ["", "", 0];
    const pair = clone(markup);
    fillPair(pair, [left, right], cutter);
    say(current, "marked", { number, pair, count });
    marked.hidden = !number;
    unmarked.hidden = !!number;
    noteStop(figure, step);

    for (const { element, text, places } of paragraphs) {
      if (!places[number] && !element.children.length) continue;
      let done = 0;
      element.replaceChildren();
      for (const place of places[number] ?? []) {
        const mark = clone(markup, 1);
        mark.textContent = left + right;
        element.append(text.slice(done, place - left.length), mark);
        done = place + right.length;
      }
      element.append(text.slice(done));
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
