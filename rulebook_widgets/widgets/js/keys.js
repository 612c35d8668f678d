import { all, closest } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Arrow keys walk a board or press a view's shortcuts; Enter and Space press shapes in an SVG.
 * @param {HTMLElement} root
 */
export function listenToKeys(root) {
  root.onkeydown = takingKeys(({ key, target }) => {
    if (closest(target, "input, select, textarea")) return false;
    const [board, here] = [closest(target, "[data-roving]"), closest(target, "[tabindex]")];
    if (board && here && key in ARROWS) {
      const stops = all(board, "[tabindex]");
      const next = neighbour(here, stops, ARROWS[key]) ?? here;
      for (const stop of stops) stop.tabIndex = stop === next ? 0 : -1;
      next.focus();
      return true;
    }
    const shape = ["Enter", " "].includes(key) && closest(target, "svg [role=button]");
    const control = shape || all(root, "[data-shortcut]").find(({ dataset }) => dataset.shortcut === key);
    if (control) press(control);
    return Boolean(control);
  });
}

/**
 * @param {(event: KeyboardEvent) => boolean} take Acts on a key, and says whether it did.
 * @returns {(event: KeyboardEvent) => void} A listener. A key that is taken does nothing else.
 */
export function takingKeys(take) {
  return (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !take(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** @param {Element} control */
export function press(control) {
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/**
 * The nearest stop in a direction, by where things are on screen: it suits squares, hexes and maps.
 * @param {HTMLElement} here
 * @param {HTMLElement[]} stops
 * @param {[number, number]} direction
 */
function neighbour(here, stops, [right, down]) {
  /** @param {Element} element */
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const from = centre(here);
  const ahead = stops.flatMap((stop) => {
    const to = centre(stop);
    const along = (to.x - from.x) * right + (to.y - from.y) * down;
    const across = Math.abs((to.x - from.x) * down - (to.y - from.y) * right);
    return along > 2 ? [{ stop, cost: along + 2 * across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.stop;
}
