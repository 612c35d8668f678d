import { all, make } from "../../../widgets/js/dom.js";

// `rulebook serve` adds this to the end of each page that it sends, before the page's own scripts
// have run. It reloads the page after a build, as the reader had it, and shows a build's error.

/** @typedef {{edition: string, building: boolean, error: string}} News */
/** @typedef {{top: number, folds: [string, boolean][], specs: Record<string, string>}} Left */

const EDITION = document.currentScript?.dataset.edition;
const SOON = 250;
const LATER = 2000;
/** How the author has set up each widget, by its id. */
const SPECS = Object.fromEntries(all(document, "[data-config]").map(({ id, dataset }) => [id, JSON.parse(dataset.config ?? "").spec]));

/** @returns {[string, HTMLDetailsElement][]} Each fold, by its words and its place among its like. */
function folds() {
  const counts = new Map();
  return [...document.querySelectorAll("details")].map((fold) => {
    const name = `${fold.closest("[data-widget]")?.id} ${fold.querySelector("summary")?.textContent}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [`${name} ${counts.get(name)}`, fold];
  });
}

function reload() {
  /** @type {Left} */
  const left = { top: scrollY, folds: folds().map(([name, { open }]) => [name, open]), specs: SPECS };
  history.replaceState({ left }, "");
  location.reload();
}

/** @param {Left} left */
function comeBack(left) {
  history.replaceState(null, "");
  // An author who has changed how a widget starts wants to see that, and not the old position.
  Reflect.set(window, "rulebookUnchanged", Object.keys(SPECS).filter((id) => SPECS[id] === left.specs[id]));
  const open = new Map(left.folds);
  const settle = () => {
    for (const [name, fold] of folds()) fold.open = open.get(name) ?? fold.open;
    scrollTo({ top: left.top, behavior: "instant" });
  };
  settle();
  // The page's scripts draw its widgets, and follow the address to its fragment.
  addEventListener("load", settle);
}

const heading = EDITION ? "The book did not build. This is the last one that did." : "The book did not build.";
const cause = make("pre", { role: "alert", tabIndex: 0 });
const failure = make("details", { id: "rb-live-error", open: true, hidden: true }, make("summary", {}, heading), cause);
const state = make("p", { id: "rb-live-state", ariaLive: "polite" });
const panel = make("aside", { id: "rb-live", ariaLabel: "The build", popover: "manual" }, state, failure);

/**
 * @param {string} doing
 * @param {string} error
 */
function show(doing, error) {
  if (state.textContent === doing && cause.textContent === error) return;
  if (cause.textContent !== error) [cause.textContent, failure.hidden, failure.open] = [error, !error, true];
  state.textContent = doing;
  // Showing it anew puts it above a widget that has since filled the screen.
  panel.togglePopover(false);
  panel.togglePopover(Boolean(doing || error));
}

async function listen() {
  /** @type {News | undefined} */
  const news = await fetch("/.live/news", { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => undefined);
  if (news && news.edition !== EDITION) return reload();
  if (news) show(news.building ? "Building…" : "", news.error);
  else show("rulebook serve has stopped.", "");
  setTimeout(listen, news && !document.hidden ? SOON : LATER);
}

if (history.state?.left) comeBack(history.state.left);
// The lock tells `sw.js` that this page is listening, so it needs no word of a new edition.
navigator.locks?.request("rulebook-live", { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
navigator.serviceWorker?.addEventListener("controllerchange", (event) => event.stopImmediatePropagation());
document.head.append(make("link", { rel: "stylesheet", href: "/.live/live.css" }));
document.body.append(panel);
listen();
