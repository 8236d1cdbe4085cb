// Keeping room for what changes, so that the page holds still while the slider moves.

/**
 * Hold each box at its greatest height, until the next call.
 * @param {HTMLElement[]} boxes
 * @param {() => void} drawFullest Puts into the boxes the most that they will have to hold.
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
