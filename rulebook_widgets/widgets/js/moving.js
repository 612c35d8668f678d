import { all, closest } from "./dom.js";
/** @import { Action } from "./types.js" */

const DRAG_STARTS = 8;

/**
 * Moving a token by drag or by tap-tap. Picking up is no action; both ways end in the same drop.
 * @param {HTMLElement} stage
 * @param {(action: Action) => void} send
 * @returns {() => void} Marks the held token again, for use after a patch.
 */
export function listenToMoves(stage, send) {
  /** @type {string | undefined} */
  let held;
  /** @type {{grab: string, x: number, y: number, token?: HTMLElement} | undefined} */
  let drag;
  let dropped = false;

  /** @param {string} [grab] */
  function hold(grab) {
    const handles = all(stage, "[data-grab]");
    held = handles.some((handle) => handle.dataset.grab === grab) ? grab : undefined;
    for (const handle of handles) {
      const isHeld = handle.classList.toggle("is-held", handle.dataset.grab === held);
      handle.ariaCurrent = isHeld ? "true" : null;
    }
  }

  /**
   * @param {HTMLElement} goal
   * @param {string} [grab]
   */
  function drop(goal, grab) {
    hold();
    send({ name: goal.dataset.action ?? "", value: `[${grab ?? null},${goal.dataset.drop}]` });
  }

  /** @param {MouseEvent} event */
  function tapped(event) {
    const grab = closest(event.target, "[data-grab]")?.dataset.grab;
    const goal = closest(event.target, "[data-drop]");
    if (grab) hold(grab === held ? undefined : grab);
    else if (goal) drop(goal, held);
    else if (closest(event.target, "[data-action]")) hold();
  }

  /** @param {PointerEvent} event */
  function pressed(event) {
    const grab = closest(event.target, "[data-grab]")?.dataset.grab;
    drag = grab && event.button === 0 ? { grab, x: event.clientX, y: event.clientY } : undefined;
    if (!drag) return;
    // The pointer may leave the widget, so the window is listened to until it is released.
    addEventListener("pointermove", dragged);
    addEventListener("pointerup", released);
    addEventListener("pointercancel", released);
  }

  /** @param {PointerEvent} event */
  function dragged(event) {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.token && Math.hypot(x, y) < DRAG_STARTS) return;
    drag.token ??= all(stage, "[data-token]").find((t) => t.dataset.token === drag?.grab);
    if (!drag.token) return;
    const parent = drag.token.parentElement;
    const scale = (parent instanceof SVGGraphicsElement && parent.getScreenCTM()?.a) || 1;
    drag.token.classList.add("is-dragged");
    drag.token.style.translate = `${x / scale}px ${y / scale}px`;
  }

  /** @param {PointerEvent} event */
  function released(event) {
    const { token, grab } = drag ?? {};
    drag = undefined;
    removeEventListener("pointermove", dragged);
    removeEventListener("pointerup", released);
    removeEventListener("pointercancel", released);
    if (!token) return;
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const goal = under.map((element) => closest(element, "[data-drop]")).find(Boolean);
    token.style.removeProperty("translate");
    token.classList.remove("is-dragged");
    // The click that follows a drag is not a tap.
    dropped = true;
    setTimeout(() => (dropped = false));
    if (event.type === "pointerup" && goal && stage.contains(goal) && goal.dataset.grab !== grab) {
      drop(goal, grab);
    }
  }

  stage.addEventListener("click", (event) => dropped && event.stopPropagation(), { capture: true });
  stage.addEventListener("click", tapped);
  stage.addEventListener("input", () => hold());
  stage.addEventListener("pointerdown", pressed);
  stage.addEventListener("keydown", (event) => event.key === "Escape" && hold());
  // Browsers ignore `touch-action` on shapes inside an SVG, and would scroll the page instead.
  stage.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
  return () => hold(held);
}
