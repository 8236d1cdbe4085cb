import { find } from "./page.js";

/**
 * The value of the figure's chosen radio button.
 * @param {Element} figure
 */
export function choiceIn(figure) {
  return /** @type {HTMLInputElement} */ (find(".choice :checked", figure)).value;
}
