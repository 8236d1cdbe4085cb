// Keeping room for chips, so that the page holds still while the slider moves.

/**
 * Hold each box at the height that it has at its fullest, which `drawFullest` brings about.
 * @param {HTMLElement[]} boxes
 * @param {() => void} drawFullest
 */
export function reserveRoom(boxes, drawFullest) {
  for (const box of boxes) box.style.minHeight = "";
  drawFullest();
  const heights = boxes.map((box) => box.offsetHeight);
  for (const box of boxes) box.style.minHeight = `${heights.shift()}px`;
}

/**
 * Call back whenever the window's width changes, but not when a phone's toolbar slides away.
 * @param {() => void} callback
 */
export function onNewWidth(callback) {
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== width) callback();
    width = innerWidth;
  });
}
