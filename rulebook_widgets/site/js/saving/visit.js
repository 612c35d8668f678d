import { SITE } from "../site.js";
import { STORAGE_PREFIX, browserStorage, unwrap } from "./storage.js";

// What each widget on this page shows in this tab, for a reload and for the back button.

const [ARRIVAL] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
// A lesson opens as its author set it up, unless it is reloaded while it is being presented.
const STARTS_AFRESH = SITE.kind === "lesson" && !new URLSearchParams(location.search).has("present");
const RETURNING = ARRIVAL?.type === "back_forward" || (ARRIVAL?.type === "reload" && !STARTS_AFRESH);
/** @type {string[] | undefined} After a build, `rulebook serve` names the widgets that stay as they were. */
const UNCHANGED = Reflect.get(window, "rulebookUnchanged");
const VISIT_FORMAT = 2;

const visitKey = (/** @type {string} */ id) => `${STORAGE_PREFIX}${SITE.page}#${id}`;

/**
 * @param {string} id
 * @returns {any} What was kept, if the reader has come back to this page and not opened it anew.
 */
export function recallVisit(id) {
  const returning = UNCHANGED?.includes(id) ?? RETURNING;
  return returning ? unwrap(browserStorage("sessionStorage")?.getItem(visitKey(id)), VISIT_FORMAT).value : undefined;
}

/**
 * @param {string} id
 * @param {unknown} value
 */
export function keepVisit(id, value) {
  try {
    sessionStorage.setItem(visitKey(id), JSON.stringify({ format: VISIT_FORMAT, value }));
  } catch {
    // Nothing that the reader has made depends on this.
  }
}
