// One half of the playground: a choice of tokenizer, and what it makes of a text.

import { loadCutter } from "../lib/encoding.js";
import { find, findAll } from "../lib/page.js";
import { drawMerges } from "./merge-table.js";
import { retrain } from "./readings.js";
import { drawResult } from "./result.js";
import { moveStop, noteStop } from "./slider.js";

const ROWS_IN_A_FRAME = 50;

export class Pane {
  name = "";
  text = "";
  step = 0;
  earliest = 0;
  frame = 0;
  /** @type {import("../lib/cutter.js").Cutter | undefined} */
  cutter;
  /** @type {import("../lib/cut.js").Cut | undefined} */
  cut;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {HTMLSelectElement} */
    this.picker = find("select", element);
    /** @type {HTMLDetailsElement} */
    this.table = find("details", element);
    this.table.addEventListener("toggle", () => this.drawTable());
    this.picker.disabled = false;
  }

  /** What the chosen option says of itself. */
  get option() {
    return this.picker.selectedOptions[0].dataset;
  }

  /** The reader's own tokenizer never is, since its text may have changed. */
  get isUpToDate() {
    const isLoading = this.element.getAttribute("aria-busy") === "true";
    return !isLoading && !this.option.own && this.name === this.picker.value;
  }

  /**
   * Switch to the picker's tokenizer, which may first have to be unpacked or trained.
   * @param {import("./own-text.js").OwnText} ownText
   */
  async load(ownText) {
    const [name, { own, realLast }] = [this.picker.value, this.option];
    this.element.setAttribute("aria-busy", "true");
    retrain(name);
    const cutter = await (own ? ownText.cutter(name, own !== "own") : loadCutter(name));
    if (!cutter || name !== this.picker.value) return;
    if (own && name !== this.name) this.table.open = true;
    Object.assign(this, { name, cutter, cut: undefined });
    for (const box of findAll("[data-cutter]", this.element)) box.dataset.cutter = name;
    const { length } = cutter.merges;
    if (realLast) moveStop(this.element, Number(realLast), "all_used");
    else moveStop(this.element, length, length < ownText.mostMerges ? "stopped" : "all_used");
    this.table.hidden = Boolean(realLast);
    this.element.setAttribute("aria-busy", "false");
  }

  /** @param {string} text */
  setText(text) {
    if (text !== this.text) Object.assign(this, { text, cut: undefined });
  }

  /**
   * Returns the count. Until a tokenizer has loaded, the pane stays as the build drew it.
   * @param {number} step
   */
  draw(step) {
    if (!this.cut || step < this.earliest) {
      // A new text is cut for this step and later ones, which is quicker, until the slider goes back.
      this.earliest = this.cut ? 0 : step;
      this.cut = this.cutter?.cut(this.text, this.earliest);
    }
    this.step = step;
    noteStop(this.element, step);
    this.drawTable();
    if (this.cut) drawResult(this.element, this.cut, step, true);
    return Number(find("output", this.element).dataset.count);
  }

  /** Training gives a thousand rows at once, which are added over several frames. */
  drawTable() {
    cancelAnimationFrame(this.frame);
    if (!this.cutter || !this.table.open) return;
    if (!drawMerges(this.table, this.cutter, this.step, ROWS_IN_A_FRAME)) {
      this.frame = requestAnimationFrame(() => this.drawTable());
    }
  }

  /** The merges in use and the whole cut, spelt as in the site's data files. */
  toJSON() {
    const tokens = this.cut?.tokens(this.step) ?? [];
    return {
      tokenizer: this.name,
      text: this.text,
      units: tokens.map((token) => this.cutter?.spell(token)),
      ids: tokens.map((token) => token.id ?? null),
      merges: this.cutter?.speltMerges(this.step),
    };
  }
}
