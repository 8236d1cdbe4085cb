// A real tokenizer with only its first merges, read from the cuts that were measured.

import { Cut } from "../lib/cut.js";
import { BYTE_COUNT, Cutter } from "../lib/cutter.js";
import { say } from "../lib/messages.js";
import { find, findAll, readJson } from "../lib/page.js";
import { toBytes } from "../lib/text.js";
import { choiceIn } from "../parts/choice.js";
import { compare } from "../parts/comparison.js";
import { moveStop, noteStop, sliderOf } from "../parts/slider.js";

// The page holds no vocabulary. This only has to say what text some bytes are.
const speller = new Cutter({ bytes: true, endMark: "" }, [], []);

for (const figure of findAll("[data-figure=growth]")) {
  /** @type {{grown: Record<string, {last: number, joins: number[][]}>, texts: string[]}} */
  const { grown, texts } = readJson(find("script", figure));
  const sentences = texts.map(toBytes);

  const load = () => {
    const name = choiceIn(figure);
    for (const curves of findAll("g[data-tokenizer]", figure)) {
      curves.setAttribute("display", curves.dataset.tokenizer === name ? "inline" : "none");
    }
    moveStop(figure, grown[name].last, "all_used");
    return grown[name].joins.map(
      (joins, at) => new Cut(speller, [{ symbols: sentences[at], joins, times: 1 }]),
    );
  };

  compare(figure, load, (step, shown) => {
    const merges = Math.min(step, grown[choiceIn(figure)].last);
    const now = find(".now", figure);
    figure.dataset.merges = String(merges);
    say(figure, "vocabulary", { count: BYTE_COUNT + merges });
    now.setAttribute("d", now.getAttribute("d")?.replace(/\d+/, sliderOf(figure).value) ?? "");
    findAll("g path", figure).forEach((curve, at) => {
      curve.classList.toggle("shown", at % sentences.length === shown);
    });
    noteStop(figure, step);
  });
}
