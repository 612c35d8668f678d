import { closest, part } from "./dom.js";

/** The room, in pixels, that is left around what is brought into sight. */
const CLEARANCE = 8;

/**
 * Scroll the page when a new frame or a notice would leave the reader's place out of sight.
 * @param {HTMLElement} root
 */
export function keepInSight(root) {
  const [stage, notice] = [part(root, ".rb-stage"), part(root, ".rb-notice")];
  /** @type {HTMLElement | null} The control that the reader used last. */
  let used = null;

  /** Keep a story's current sentence in view as Next goes on, clear of a board that lies over it. */
  function followStory() {
    const sentence = /** @type {HTMLElement | null} */ (stage.querySelector(".rb-sentence[aria-current]"));
    const story = sentence?.parentElement?.getBoundingClientRect();
    const figure = stage.querySelector(".rb-figure")?.getBoundingClientRect();
    // A reader who has scrolled away from the story is not fetched back.
    if (!sentence || !story || !figure || story.bottom < 0 || story.top > innerHeight) return;
    // The page goes to where the board sticks all at once, so that Next moves only this one time.
    if (figure.top > CLEARANCE && sentence.getBoundingClientRect().bottom > innerHeight) {
      scrollBy({ top: figure.top, behavior: "instant" });
    }
    sentence.style.scrollMarginTop = `${CLEARANCE + (figure.right > story.left ? figure.height : 0)}px`;
    sentence.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  function frameChanged() {
    if (used?.closest(".is-story .rb-transport")) followStory();
    if (!used?.matches("button[data-action]") || used.isConnected) return;
    // The button has gone, with all that was around it, so the board is brought back.
    used = null;
    const board = stage.querySelector("[data-board]");
    if (board && board.getBoundingClientRect().top < 0) board.closest(".rb-figure")?.scrollIntoView({ behavior: "instant" });
  }

  /** A notice sticks to the foot of the screen, where it would take a tap that was meant for the board or the control. */
  function noticeChanged() {
    if (!notice.firstChild) return;
    for (const each of [used?.closest("[data-board]") ?? stage.querySelector("[data-board]"), used]) {
      const [cover, box] = [notice.getBoundingClientRect(), each?.getBoundingClientRect()];
      if (!box || box.bottom <= cover.top || box.top >= cover.bottom || box.right <= cover.left) continue;
      // A board that is too tall for the room keeps its top on the screen.
      const distance = Math.min(box.bottom - cover.top + CLEARANCE, Math.max(0, box.top));
      (root.matches(".is-full") ? root : window).scrollBy(0, distance);
    }
  }

  for (const type of ["click", "change"]) {
    stage.addEventListener(type, ({ target }) => (used = closest(target, "[data-action], [type=submit]")), { capture: true });
  }
  new MutationObserver(frameChanged).observe(stage, { subtree: true, childList: true, attributeFilter: ["aria-current"] });
  new MutationObserver(noticeChanged).observe(notice, { childList: true });
}
