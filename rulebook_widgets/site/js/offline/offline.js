import { make, message, part } from "../../../widgets/js/dom.js";
import { saveEdition } from "./edition.js";
import { SITE, address } from "../site.js";
import { DELETION_WARNING, ON_HOME_SCREEN } from "../saving/storage.js";

const SAFARI_DELETES =
  " Safari deletes it after seven days without a visit. To keep it longer, add the book to the Home Screen or the Dock, " +
  "and save it again there: that app has storage of its own.";
const SAVED = `The whole book is saved in this ${ON_HOME_SCREEN ? "app" : "browser"}, and works with no signal.${DELETION_WARNING && SAFARI_DELETES}`;
const FAILED = "The book could not be saved whole. Check the connection and the free space, then try again. If it still fails, tell the author: the site's host may be changing its files.";
const CLEARED = "The saved book has been cleared from this device. Save it again to read with no signal.";
const NOT_IN_APP = "This app needs a signal until you save the book here, even if you saved it in the browser.";

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} Whether every file of its edition is there.
 */
function isWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ script: address(SITE.scripts.page) }, [port2]);
  return new Promise((said) => (port1.onmessage = ({ data }) => said(data)));
}

/**
 * The page saves the files, since a browser may give a service worker only a minute.
 * @param {ServiceWorkerContainer} workers
 * @param {(share: number) => void} progress
 */
async function saveBook(workers, progress) {
  const script = await (await fetch(address("sw.js"), { cache: "no-cache" })).text();
  await saveEdition(address(""), JSON.parse(script.match(/^const EDITION = (.*);$/m)?.[1] ?? ""), progress);
  const registration = await workers.register(address("sw.js"));
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!registration.active || !(await isWhole(registration.active))) throw new Error(FAILED);
}

/** The "Save for offline" control, and the word that a new edition has arrived. */
export async function startOffline() {
  const control = part(document, "[data-offline]");
  const note = part(document, "#offline-note");

  /**
   * @param {"unsaved" | "saving" | "saved" | "failed" | "off"} status
   * @param {...(string | Node)} said
   */
  function report(status, ...said) {
    control.dataset.offline = status;
    control.textContent = status === "saved" ? "✓ Saved for offline" : "Save for offline";
    control.ariaDisabled = String(status !== "unsaved" && status !== "failed");
    note.replaceChildren(...said);
  }

  const workers = location.protocol === "file:" ? undefined : navigator.serviceWorker;
  if (!SITE.python.local) return report("off", "This copy was built without its own Python, so it cannot be saved.");
  if (!workers) return report("off", "Saving needs the book to be served over HTTPS, or from this computer.");

  control.onclick = () => {
    if (control.ariaDisabled === "true") return;
    const bar = make("progress", { max: 1, value: 0, ariaLabel: "Saved so far" });
    report("saving", "Saving the book. Keep this page open… ", bar);
    navigator.storage?.persist?.().catch(() => {});
    saveBook(workers, (share) => (bar.value = share)).then(
      () => report("saved", SAVED),
      () => report("failed", FAILED),
    );
  };

  const check = async () => {
    const found = await workers.getRegistration(address("")).catch(() => undefined);
    const registration = found?.scope === address("") ? found : undefined;
    const whole = registration?.active && (await isWhole(registration.active));
    if (["saving", "failed"].includes(control.dataset.offline ?? "")) return registration;
    if (whole) report("saved", SAVED);
    else report("unsaved", registration?.active ? CLEARED : ON_HOME_SCREEN ? NOT_IN_APP : "");
    return registration;
  };
  // A phone keeps a page open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  if (workers.controller) {
    workers.oncontrollerchange = () => {
      const said = message("A new edition is ready.", { "Open it": () => location.reload() });
      part(document, "#page-notice").replaceChildren(said);
      check();
    };
  }
  // With no signal this fails, and the saved edition goes on.
  (await check())?.update().catch(() => {});
}
