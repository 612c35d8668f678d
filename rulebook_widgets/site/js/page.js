import { all, message, part } from "../../widgets/js/dom.js";
import { press } from "../../widgets/js/keys.js";
import { startCards } from "./cards.js";
import { startChoices } from "./rulings/choices.js";
import { linkedWidget, readLink } from "./links.js";
import { startOffline } from "./offline/offline.js";
import { showProgress } from "./progress.js";
import { PYTHON } from "./python/python.js";
import { reveal, startReading } from "./reading.js";
import { SavedList } from "./saving/saved_list.js";
import { SHELF } from "./saving/shelf.js";
import { SITE } from "./site.js";
import { TABLE } from "./rulings/table.js";
import { upgradeSlots } from "./saving/upgrade.js";
import { RULE_PAGES, SiteWidget } from "./widget.js";

/** A bookmark may name a rule on a page that no longer states it. */
function followRule() {
  const id = location.hash.slice(1);
  if (RULE_PAGES.has(id) && !document.getElementById(id)) location.replace(`${RULE_PAGES.get(id)}#${id}`);
}

/** Open what the page's address is a link to, if it is one. */
async function followLink() {
  const id = linkedWidget();
  const widget = widgets.find(({ config }) => config.id === id);
  const lost = id !== undefined && !widget;
  const said = lost ? "This link is damaged, or is for a widget that this page does not have." : TABLE.problem;
  part(document, "#page-notice").replaceChildren(said ? message(said) : "");
  if (!widget) return;
  if (!widget.place) widget.root.classList.add("is-stale");
  const { position, entry, problem } = await readLink();
  if (position) widget.openLink(position);
  else if (entry && SHELF.entry(entry)?.deleted === false) widget.openOwn({ id: entry, pinned: widget.config.own }), widget.leaveLink();
  else widget.refuseLink(problem ?? "That is not among the work saved in this browser. To send work, use Copy link.");
  reveal(widget.root);
  widget.root.scrollIntoView();
}

/**
 * Fetch what a widget's first tap will need. Python waits for the tap if the reader may well never make it.
 * @param {SiteWidget} widget
 */
function prepare({ frames }) {
  frames.load();
  const isForReading = ["opener", "chapter", "examples"].includes(SITE.kind) || /(^|\/)index$/.test(SITE.page);
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  if (!frames.complete && !isForReading && !savesData && PYTHON.status === "none") PYTHON.start();
}

/** Prepare each widget as it nears the screen. Tools and lessons are prepared whole, since a table may have no signal. */
function afterFirstPaint() {
  const html = document.documentElement;
  // Laying out the rest of the page would hold up the worker's start.
  setTimeout(() => html.classList.remove("is-arriving"), 200);
  for (const widget of widgets) {
    if (["tools", "lesson"].includes(SITE.kind)) prepare(widget);
    else new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && prepare(widget), { rootMargin: "50% 0px" }).observe(widget.root);
  }
  html.dataset.python = PYTHON.status;
}

/** Have Python draw each widget once, so that no tap waits on an import. Taps go in between. */
async function warmUp() {
  if (PYTHON.status !== "ready") return;
  for (const { config, host, frames } of widgets) {
    if (!frames.complete) await PYTHON.ask(config, host.position).catch(() => {});
  }
}

followRule();
upgradeSlots();
const widgets = all(document, "[data-widget]").map((root) => new SiteWidget(root));
const unlinked = widgets.filter(({ config }) => config.id !== linkedWidget());
for (const widget of unlinked) widget.openOwn();
// The page template notes each tap that comes before the widgets are live.
for (const tap of Reflect.get(window, "rulebookEarlyTaps")) if (unlinked.some(({ root }) => root.contains(tap))) press(tap);
PYTHON.addEventListener("change", warmUp);
startReading();
startChoices();
startCards();
startOffline();
for (const box of all(document, "[data-all-saved]")) new SavedList(box).draw();
showProgress();
followLink();
addEventListener("hashchange", followLink);
// Two frames on, the text has been painted.
requestAnimationFrame(() => requestAnimationFrame(afterFirstPaint));
