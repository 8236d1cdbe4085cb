// Real tokenizers' counts, for Article 1 or for the whole Declaration.

import { choiceIn } from "../parts/choice.js";
import { findAll } from "../parts/page.js";
import { showScene } from "../parts/scenes.js";

for (const figure of findAll("[data-figure=prices]")) {
  figure.addEventListener("change", () => showScene(figure, choiceIn(figure)));
}
