import { find } from "../parts/page.js";

find("[data-action=print]").addEventListener("click", () => print());
