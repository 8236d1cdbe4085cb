// The reader writes a sentence by choosing each next unit from those that followed in the corpus.

import { drawBar } from "../parts/bar.js";
import { drawChips, makeChip } from "../parts/chips.js";
import { cutterNamed } from "../parts/cutter.js";
import { announce, formatNumber, formatPercent, sayOnly } from "../parts/messages.js";
import { clone, find, findAll, readJson } from "../parts/page.js";

/** @typedef {[unit: string, afterSpace: number, times: number]} Follower */

/**
 * The chosen units as a cut. Cutting their text again might divide it differently.
 * @param {Follower[]} sentence
 */
function asCut(sentence) {
  /** @type {{symbols: string[], joins: number[], spaces: Set<number>}} */
  const cut = { symbols: [], joins: [], spaces: new Set() };
  for (const [unit, afterSpace] of sentence) {
    if (afterSpace) cut.spaces.add(cut.symbols.length);
    cut.symbols.push(...unit);
    cut.joins.push(...Array([...unit].length - 1).fill(1), 0);
  }
  return cut;
}

/**
 * One of the followers, with chances in proportion to their counts.
 * @param {Follower[]} followers
 */
function rollDice(followers) {
  let roll = Math.random() * followers.reduce((sum, [, , times]) => sum + times, 0);
  return followers.find(([, , times]) => {
    roll -= times;
    return roll < 0;
  });
}

for (const figure of findAll("[data-figure=next-unit]")) {
  /** @type {[string, number, Follower[]][]} */
  const table = readJson(find("script", figure));
  const statistics = new Map(table.map(([unit, total, followers]) => [unit, { total, followers }]));
  const [written, chips, options] = [".written", ".chips", ".options"].map((part) =>
    find(part, figure),
  );
  const cutter = cutterNamed(chips.dataset.cutter);
  /** @type {Follower[]} */
  const sentence = [[written.textContent, 0, 0]];

  const lastUnit = () => sentence[sentence.length - 1][0];
  const outlook = () => statistics.get(lastUnit()) ?? { total: 0, followers: [] };

  /** @param {Follower} follower */
  const makeOption = (follower) => {
    const [unit, afterSpace, times] = follower;
    const share = times / outlook().total;
    const button = clone(find("[data-option]", figure));
    find(".space", button).hidden = !afterSpace;
    find(".unit", button).replaceWith(makeChip(unit, cutter));
    find("strong", button).textContent = formatNumber(times);
    find("small", button).textContent = formatPercent(share);
    drawBar(button, times / outlook().followers[0][2]);
    button.addEventListener("click", () => {
      change(() => sentence.push(follower));
      (find("button", options) ?? find("[data-action=undo]", figure)).focus({
        preventScroll: true,
      });
    });
    return button;
  };

  const draw = () => {
    const { total, followers } = outlook();
    written.textContent = sentence.map(([unit, space]) => (space ? ` ${unit}` : unit)).join("");
    drawChips(chips, asCut(sentence), cutter, Infinity);
    const values = { unit: makeChip(lastUnit(), cutter), count: total };
    sayOnly(find(".lead", figure), total ? "followers" : "dead_end", values);
    options.replaceChildren(...followers.map(makeOption));
  };

  /** @param {() => void} edit */
  const change = (edit) => {
    edit();
    draw();
    announce(written.textContent);
  };

  const actions = {
    dice: () => {
      const follower = rollDice(outlook().followers);
      if (follower) sentence.push(follower);
    },
    undo: () => sentence.length > 1 && sentence.pop(),
    restart: () => sentence.splice(1),
  };
  for (const [name, edit] of Object.entries(actions)) {
    find(`[data-action=${name}]`, figure).addEventListener("click", () => change(edit));
  }
  draw();
}
