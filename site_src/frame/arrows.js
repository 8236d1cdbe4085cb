// The arrow keys, or a presenter's clicker, work a figure without anything having the focus.

import { find, findAll } from "../lib/page.js";

const TAKES_ARROWS = "input:not([type=checkbox]), textarea, select, [data-cutter], .scroller";

/**
 * The one after the current, going round.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} isCurrent
 * @param {number} way
 */
const neighbour = (items, isCurrent, way) =>
  items[(Math.max(items.findIndex(isCurrent) + way, -1) + items.length) % items.length];

/**
 * @param {Element} figure
 * @param {Element | null} slider
 * @param {number} way 1 for onwards, and -1 for back.
 */
function move(figure, slider, way) {
  const steppers = findAll(
    "[data-action=back], [data-action=forward], [data-step]",
    slider ?? figure,
  );
  const answers = findAll(".candidates button, .options button", figure);
  /** @type {HTMLInputElement[]} */
  const switches = findAll("[type=radio], [type=checkbox]", figure);
  /** @type {HTMLSelectElement} */
  const picker = find("select", figure);
  if (steppers.length) steppers[Number(way > 0)].click();
  else if (answers.length) {
    neighbour(answers, (answer) => answer.matches(":focus"), way).focus();
  } else if (switches.length) {
    const group = switches.filter(({ name }) => name === switches[0].name);
    neighbour(group, ({ checked }) => checked, way).click();
  } else if (picker) {
    neighbour([...picker.options], ({ selected }) => selected, way).selected = true;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  } else find("[data-cutter]", figure)?.focus();
}

/**
 * @param {Element} figure
 * @param {Element | null} slider
 */
export function driveByArrows(figure, slider) {
  addEventListener("keydown", (event) => {
    const rightwards = document.dir === "rtl" ? -1 : 1;
    const way = { ArrowRight: rightwards, ArrowLeft: -rightwards, PageDown: 1, PageUp: -1 }[
      event.key
    ];
    const isTaken = /** @type {Element} */ (event.target).matches(TAKES_ARROWS);
    if (!way || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    move(figure, slider, way);
  });
}
