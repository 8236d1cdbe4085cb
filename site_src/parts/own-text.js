// The reader's own corpus: pasted, opened or picked, and trained on when a pane asks.

import { cutters } from "../lib/cutter.js";
import { sayOnly } from "../lib/messages.js";
import { find, findAll } from "../lib/page.js";
import { trainOnText } from "../lib/train.js";
import { inTurns } from "../lib/work.js";
import { textNamed } from "./readings.js";

/** @typedef {import("../lib/cutter.js").Cutter} Cutter */

const MOST_BYTES = 2 ** 20;
// Laying out a longer text in a box would freeze the page, so only its opening is shown there.
const LONGEST_IN_BOX = 30_000;
const OPENING = 300;
// Putting one letter's accents in order takes quadratic time, so a pile of them is not text either.
const NOT_TEXT = /[\0\p{Cs}]|(?:^|\P{M})\p{M}{501}/u;

export class OwnText {
  text = "";
  /** @type {Map<string, Promise<Cutter | null>>} */
  trained = new Map();

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    this.onChange = onChange;
    /** @type {HTMLTextAreaElement} */
    this.box = find("textarea", element);
    this.status = find(".status", element);
    this.mostMerges = Number(element.dataset.mostMerges);
    const starters = findAll("[data-starter]", element);
    this.starters = starters.map(({ dataset }) => textNamed(dataset.starter));

    this.box.addEventListener("input", () => this.take(this.box.value));
    this.box.addEventListener("paste", (event) => {
      const { value, selectionStart, selectionEnd } = this.box;
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= LONGEST_IN_BOX) return;
      event.preventDefault();
      this.show(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    });
    starters.forEach((button, at) => {
      button.addEventListener("click", () => this.show(this.starters[at]));
    });
    /** @type {HTMLInputElement} */
    const opener = find("[type=file]", element);
    opener.addEventListener("change", async () => {
      if (opener.files?.length) await this.open(opener.files[0]);
      opener.value = "";
    });
  }

  /** @param {File} file */
  async open(file) {
    if (file.size > MOST_BYTES) return void sayOnly(this.status, "too_large");
    try {
      this.show(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
    } catch {
      sayOnly(this.status, "not_text");
    }
  }

  /** @param {string} text */
  show(text) {
    if (!this.take(text.replace(/\r\n?/g, "\n"))) return;
    const fits = text.length <= LONGEST_IN_BOX;
    this.box.value = fits ? text : "";
    this.box.placeholder = fits ? "" : `${text.slice(0, OPENING)}…`;
  }

  /**
   * Says whether the text was accepted. If not, what was learnt before stays.
   * @param {string} text
   */
  take(text) {
    const isLarge = text.length > MOST_BYTES || new Blob([text]).size > MOST_BYTES;
    if (isLarge || NOT_TEXT.test(text)) {
      sayOnly(this.status, isLarge ? "too_large" : "not_text");
      return false;
    }
    Object.assign(this, { text, trained: new Map() });
    this.box.placeholder = "";
    this.onChange();
    return true;
  }

  /**
   * Null if the text changed meanwhile.
   * @param {string} name
   * @param {boolean} bytes
   */
  cutter(name, bytes) {
    const training = this.trained.get(name) ?? this.train(name, bytes);
    this.trained.set(name, training);
    return training;
  }

  /**
   * @param {string} name
   * @param {boolean} bytes
   */
  async train(name, bytes) {
    const { text, trained } = this;
    sayOnly(this.status, "learning");
    const work = trainOnText(text, { bytes, endMark: "" }, this.mostMerges);
    const cutter = await inTurns(work, () => this.trained === trained);
    if (!cutter) return null;
    cutters.set(name, cutter);
    const characters = text.length - (text.match(/[\udc00-\udfff]/g)?.length ?? 0);
    sayOnly(this.status, text ? "learnt" : "waiting", { count: cutter.merges.length, characters });
    return cutter;
  }
}
