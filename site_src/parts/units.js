// Pointing at, tapping or stepping onto a unit marks it everywhere and shows what built it.

import { textOf, toBytes, toHex } from "./alphabet.js";
import { makeChip, orient } from "./chips.js";
import { cutterNamed, joinWord } from "./cutter.js";
import { announce, say, sayOnly } from "./messages.js";
import { clone, find, findAll } from "./page.js";

const MARGIN = 8;
const DEEPEST_TREE = 16;
const card = find(".unit-card");

/** @type {HTMLElement | null} */
let chosen = null;

/**
 * A unit above the two that were merged to make it, and so on down.
 * @param {string} unit
 * @param {import("./cutter.js").Cutter} cutter
 * @returns {HTMLElement}
 */
function branch(unit, cutter, depth = 0) {
  const element = clone(find("#branch-markup"));
  const rank = cutter.ranks.get(unit);
  const symbols = [...unit];
  element.prepend(makeChip(unit, cutter));
  if (rank && symbols.length > 1 && depth < DEEPEST_TREE) {
    const middle = joinWord(unit, cutter.ranks).indexOf(rank) + 1;
    const halves = [symbols.slice(0, middle), symbols.slice(middle)];
    const twigs = find(".twigs", element);
    twigs.dataset.rank = String(rank);
    twigs.append(...halves.map((half) => branch(half.join(""), cutter, depth + 1)));
  }
  return element;
}

/**
 * @param {HTMLElement} chip
 * @param {import("./cutter.js").Cutter} cutter
 */
function explain(chip, cutter) {
  const spelt = chip.dataset.unit ?? chip.textContent;
  const unit = cutter.bytes
    ? spelt.replace(/../g, (hex) => String.fromCharCode(+`0x${hex}`))
    : spelt;
  const number = cutter.ranks.get(unit) ?? 0;
  const kind = cutter.real ? "token" : number ? "built" : "starting";
  const heading = sayOnly(find(".label", card), kind, { number, id: String(number) });
  const tree = find(".tree", card);
  orient(tree, textOf(unit, cutter) ?? "");
  tree.replaceChildren(branch(unit, cutter));
  say(card, "bytes", {
    bytes: `\u2066${toHex(cutter.bytes ? unit : toBytes(unit)).join(" ")}\u2069`,
  });
  find("[data-bytes]", card).hidden = !(cutter.bytes || chip.closest("[data-shows-bytes]"));

  card.hidden = false;
  // A large tree shrinks to fit a small screen.
  tree.style.zoom = "";
  tree.style.zoom = `${Math.min(1, tree.clientWidth / tree.scrollWidth, innerHeight / 2 / tree.offsetHeight)}`;
  const { left, top, bottom, width } = chip.getBoundingClientRect();
  const room = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
  const above = top - MARGIN - card.offsetHeight;
  const goesAbove = bottom + MARGIN + card.offsetHeight > innerHeight && above > 0;
  card.style.left = `${Math.max(MARGIN, Math.min(left + (width - card.offsetWidth) / 2, room))}px`;
  card.style.top = `${scrollY + (goesAbove ? above : bottom + MARGIN)}px`;
  const halves = findAll(".tree > * > .twigs > * > .unit", card).map((half) => half.textContent);
  return `${heading.textContent} ${halves.join(" + ")}`;
}

/**
 * Returns what the card now says.
 * @param {HTMLElement | null} chip
 */
function choose(chip) {
  if (!chip && !chosen) return "";
  chosen = chip;
  card.hidden = true;
  for (const other of findAll("main .unit")) {
    other.classList.toggle("same", other.textContent === chip?.textContent);
    other.classList.toggle("chosen", other === chip);
  }
  const name = chip?.closest("[data-cutter]")?.getAttribute("data-cutter");
  return chip && name ? explain(chip, cutterNamed(name)) : "";
}

/** @param {Event} event */
function onPoint({ target }) {
  /** @type {HTMLElement | null} */
  const chip = target instanceof Element ? target.closest("main .unit") : null;
  if (chip !== chosen) choose(chip);
}

/**
 * @param {Element} box
 * @param {(index: number, last: number) => number} move
 */
function stepThrough(box, move) {
  const chips = findAll(".unit", box);
  const chip = chips[move(chosen ? chips.indexOf(chosen) : -1, chips.length - 1)];
  if (!chip) return;
  chip.scrollIntoView({ block: "nearest" });
  announce(`${chip.textContent} ${chip.dataset.id ?? ""}. ${choose(chip)}`);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const box = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Escape") choose(null);
  if (!box.matches("[data-cutter]") || event.altKey || event.metaKey) return;
  const rightwards = (find(".run", box) ?? box).matches(":dir(rtl)") ? -1 : 1;
  /** @type {Record<string, (index: number, last: number) => number>} */
  const moves = {
    ArrowRight: (index) => Math.max(0, index + rightwards),
    ArrowLeft: (index) => Math.max(0, index - rightwards),
    Home: () => 0,
    End: (_, last) => last,
  };
  if (!moves[event.key]) return;
  event.preventDefault();
  stepThrough(box, moves[event.key]);
}

addEventListener("pointermove", onPoint);
addEventListener("click", onPoint);
addEventListener("keydown", onKey);
addEventListener("input", () => choose(null), true);
addEventListener("focusin", ({ target }) => {
  const box = /** @type {HTMLElement} */ (target);
  if (!box.matches(":focus-visible")) return;
  choose(box.matches("[data-cutter]:not(.scroller)") ? find(".unit", box) : null);
});
