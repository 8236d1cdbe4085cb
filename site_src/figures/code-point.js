// From a number back to its character.

import { drawGlyphs } from "../parts/glyphs.js";
import { announce } from "../parts/messages.js";
import { find, findAll } from "../parts/page.js";

for (const figure of findAll("[data-figure=code-point]")) {
  /** @type {HTMLInputElement} */
  const input = find("input", figure);
  const note = find("[data-invalid]", figure);

  input.addEventListener("input", () => {
    const inRange = input.value && input.validity.valid;
    const character = inRange ? String.fromCodePoint(input.valueAsNumber) : "";
    // The surrogates have numbers, but are halves of characters and have no bytes.
    const exists = character !== "" && character.isWellFormed();
    drawGlyphs(figure, exists ? [character] : []);
    note.classList.toggle("dormant", exists);
    announce(exists ? character : note.textContent);
  });
}
