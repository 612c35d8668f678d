import { all, closest, part } from "./dom.js";
import { saveFile, toBase64 } from "./files.js";
/** @import { Host } from "./host.js" */

const WIDE_BOARD = 2.05;
const LARGEST_FILE = 1_000_000;

/**
 * The controls that are the same for every widget, marked `data-host`.
 * @param {Host} host
 * @returns {() => void} Brings them up to date, for use after a patch.
 */
export function listenToTools(host) {
  const { root } = host;

  function refresh() {
    const { undo, redo, waiting } = host.store.read();
    const usable = { undo: undo.length || waiting.length || host.store.canGoBack, redo: redo.length };
    for (const [name, on] of Object.entries(usable)) {
      for (const button of all(root, `[data-host=${name}]`)) button.ariaDisabled = String(!on);
    }
    root.toggleAttribute("data-moved", host.position.state !== host.config.start);
    noteBoard();
    const inForce = host.frame.playsUnder;
    for (const picker of root.querySelectorAll("select[data-host=ruling]")) {
      if (picker instanceof HTMLSelectElement) picker.value = inForce[picker.name];
    }
  }

  /** Full screen gives a widget's one board all the room that its shape can use. */
  function noteBoard() {
    const boards = all(host.stage, ".rb-board, svg[data-board]");
    const drawing = boards.length === 1 ? (boards[0].closest("svg") ?? boards[0].querySelector("svg")) : null;
    const { width = 0, height = 0 } = drawing?.viewBox.baseVal ?? {};
    root.classList.toggle("has-board", height > 0);
    root.classList.toggle("has-wide-board", width > WIDE_BOARD * height);
    if (height) root.style.setProperty("--shape", String(width / height));
  }

  /** @param {boolean} on */
  function fill(on) {
    // The class alone does the job on an iPhone, which has no full screen for elements.
    root.classList.toggle("is-full", on);
    document.documentElement.classList.toggle("is-covered", on);
    root.querySelector("[data-host=fullscreen]")?.setAttribute("aria-pressed", String(on));
    // Safari does not focus a button that is clicked, and the keys must reach the widget.
    if (on && !root.contains(document.activeElement)) host.stage.focus({ preventScroll: true });
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === root) document.exitFullscreen();
  }

  /** @type {Record<string, () => void>} */
  const tools = {
    undo: () => host.move({ tool: "undo" }),
    redo: () => host.move({ tool: "redo" }),
    reset: () => host.move({ tool: "reset" }),
    fullscreen: () => fill(!root.classList.contains("is-full")),
    more: () => void (part(root, ".rb-more").ariaExpanded = String(root.classList.toggle("shows-more"))),
    async download() {
      const reply = await host.consult("host:export");
      if (reply?.file) saveFile(...reply.file);
      else if (reply) host.notices.answer(reply.notice);
    },
  };

  /** @param {string} name */
  const use = (name) => (host.backend.tools?.[name] ?? tools[name])?.();

  /** @param {HTMLInputElement} chooser */
  async function openFile(chooser) {
    const file = chooser.files?.[0];
    if (!file) return;
    if (!(await host.backend.restore?.(file))) {
      const base64 = toBase64(new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer()));
      host.move({ action: { name: "host:open", value: JSON.stringify({ name: file.name, base64 }) } });
    }
    chooser.value = "";
  }

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.host === "ruling") {
      host.backend.rule(target.name, target.value);
    }
    if (target instanceof HTMLInputElement && target.dataset.host === "open") openFile(target);
  });
  root.addEventListener("click", ({ target }) => use(closest(target, "[data-host]")?.dataset.host ?? ""));
  // A control outside the widget names a tool in this event.
  root.addEventListener("rb-use", (event) => event instanceof CustomEvent && use(event.detail));
  root.addEventListener("keydown", (event) => event.key === "Escape" && fill(false));
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || fill(false));
  return refresh;
}
