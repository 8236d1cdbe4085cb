// One half of the playground: a choice of cutter, and what it makes of the text.

import { toHex } from "./alphabet.js";
import { cutText, cutterNamed } from "./cutter.js";
import { find } from "./page.js";
import { loadCutter } from "./real.js";
import { drawResult } from "./result.js";
import { moveStop, noteStop } from "./slider.js";

/** @param {import("./cutter.js").Cutter} cutter */
function idsOf(cutter) {
  return cutter.real ? cutter.ranks : new Map(cutter.vocabulary.map((unit, id) => [unit, id]));
}

export class Pane {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {HTMLSelectElement} */
    this.picker = find("select", element);
    this.name = find(".chips", element).dataset.cutter ?? "";
    this.cutter = cutterNamed(this.name);
    this.ids = idsOf(this.cutter);
    this.text = "";
    this.cut = cutText("", this.cutter);
    this.step = 0;
  }

  /** Switch to the picker's cutter, which may first have to be unpacked. */
  async load() {
    const name = this.picker.value;
    this.element.ariaBusy = "true";
    const cutter = await loadCutter(name);
    if (name !== this.picker.value) return;
    Object.assign(this, { name, cutter, ids: idsOf(cutter) });
    find(".chips", this.element).dataset.cutter = name;
    moveStop(this.element, JSON.parse(this.picker.selectedOptions[0].dataset.last ?? "null"));
    find("[data-real]", this.element).classList.toggle("dormant", !cutter.real);
    this.setText(this.text);
    this.element.ariaBusy = "false";
  }

  /** @param {string} text */
  setText(text) {
    this.text = text;
    this.cut = cutText(text, this.cutter);
  }

  /**
   * Returns the count in words. A real tokenizer always uses all of its merges.
   * @param {number} step
   */
  draw(step) {
    this.step = this.cutter.real ? Infinity : step;
    noteStop(this.element, step);
    return drawResult(this.element, this.cut, this.cutter, this.step, this.ids);
  }

  /** The merges in use and the whole cut, spelt as in the site's data files. */
  toJSON() {
    const { cutter, cut, step } = this;
    /** @param {string} unit */
    const spell = (unit) => (cutter.bytes ? toHex(unit).join("") : unit);
    /** @type {string[]} */
    const units = [];
    [...cut.symbols].forEach((symbol, at) => {
      const rank = cut.joins[at - 1];
      units.push(rank && rank <= step ? units.pop() + symbol : symbol);
    });
    return {
      tokenizer: this.name,
      text: this.text,
      units: units.map(spell),
      ids: units.map((unit) => this.ids.get(unit) ?? null),
      merges: cutter.real
        ? null
        : cutter.merges
            .slice(0, step)
            .map(([left, right, count]) => [spell(left), spell(right), count]),
    };
  }
}
