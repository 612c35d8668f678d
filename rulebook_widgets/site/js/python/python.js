import { SITE, address } from "../site.js";
/** @import { Config, Question, Reply } from "../../../widgets/js/types.js" */

// How many seconds the worker may go without a word, while it downloads or while it thinks.
const SILENCE = 25;
const OUTDATED = "the book has a new edition, which Retry will open";

/** @returns {Promise<boolean>} Whether the host now has an edition of this page with another Python. */
async function isOutdated() {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => undefined);
  const page = response?.ok ? await response.text().catch(() => "") : "";
  const { runtime, files } = SITE.python;
  const own = [SITE.scripts.worker, runtime, ...Object.values(files)];
  return page.includes('id="rb-site"') && !own.every((path) => page.includes(path));
}

/** The page's one Python, in a worker. It holds no state, so a dead one is simply replaced. */
class Python extends EventTarget {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Map<number, {message: object, resolve: (r: Reply) => void, reject: () => void}>} */
  waiting = new Map();
  /** @type {Set<string>} What the page's widgets need loaded. */
  needs = new Set();
  status = "none";
  problem = "";
  tickets = 0;
  watchdog = 0;
  replaced = false;
  /** Whether this start is from a snapshot, or the page was hidden during it. Either may spoil it. */
  doubtful = false;
  /** Whether a worker has been lost, so that the next must trust nothing that is stored. */
  afresh = false;
  /** Whether it failed with the page hidden or with no signal, and so is worth trying again. */
  interrupted = false;

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => {
      this.doubtful ||= this.status === "loading";
      this.resume();
    });
    addEventListener("online", () => this.resume());
  }

  resume() {
    if (this.interrupted && !document.hidden && this.problem !== OUTDATED) this.start();
  }

  /** @param {string} status */
  report(status) {
    this.status = document.documentElement.dataset.python = status;
    this.dispatchEvent(new Event("change"));
  }

  start() {
    if (this.worker) return;
    if (location.protocol === "file:") {
      return this.fail("a page opened from a file cannot start it. Run “rulebook serve” instead");
    }
    if (this.problem === OUTDATED) return location.reload();
    this.doubtful = this.interrupted = false;
    document.documentElement.classList.remove("is-restoring");
    this.report("loading");
    const worker = new Worker(address(SITE.scripts.worker), { type: "module" });
    this.worker = worker;
    worker.onmessage = ({ data }) => this.heard(worker, data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.lost(worker, "its worker could not run");
    };
    worker.postMessage({ ...SITE.python, site: address(""), needs: [...this.needs], afresh: this.afresh });
    for (const { message } of this.waiting.values()) worker.postMessage(message);
    this.watch();
  }

  /**
   * @param {Config} config
   * @param {Question} question
   * @returns {Promise<Reply>}
   */
  ask({ spec, needs }, question) {
    return new Promise((resolve, reject) => {
      if (this.status === "failed") return reject();
      for (const need of needs) this.needs.add(need);
      const message = { ticket: ++this.tickets, spec, needs, question: JSON.stringify(question) };
      this.waiting.set(message.ticket, { message, resolve, reject });
      if (!this.worker) return this.start();
      this.worker.postMessage(message);
      if (this.waiting.size === 1) this.watch();
    });
  }

  /**
   * @param {Worker} worker
   * @param {{restoring?: boolean, ready?: string, failed?: string, ticket?: number, reply?: string}} data
   */
  heard(worker, { restoring, ready, failed, ticket = 0, reply }) {
    if (restoring) {
      this.doubtful = true;
      document.documentElement.classList.add("is-restoring");
    }
    if (failed) return this.lost(worker, failed);
    if (ready) {
      this.report("ready");
      // The worker holds this lock for life, so getting it means that the worker is gone.
      navigator.locks?.request(ready, () => this.lost(worker, "it stopped"));
    }
    if (reply) {
      this.replaced = false;
      this.waiting.get(ticket)?.resolve(JSON.parse(reply));
      this.waiting.delete(ticket);
    }
    this.watch();
  }

  /** It counts the seconds in which the page is on show, since a locked phone stops the worker. */
  watch() {
    clearInterval(this.watchdog);
    const { worker } = this;
    if (!worker || (this.status !== "loading" && !this.waiting.size)) return;
    let silent = 0;
    this.watchdog = window.setInterval(() => {
      if (!document.hidden && ++silent >= SILENCE) this.lost(worker, "it stopped answering");
    }, 1000);
  }

  /**
   * A worker that had been running, or whose start was in doubt, is replaced once without troubling the reader.
   * @param {Worker} worker
   * @param {string} problem
   */
  lost(worker, problem) {
    if (worker !== this.worker) return;
    clearInterval(this.watchdog);
    worker.terminate();
    this.worker = undefined;
    this.afresh = true;
    if ((this.status === "ready" || this.doubtful) && !this.replaced) {
      this.replaced = true;
      return this.start();
    }
    this.interrupted = document.hidden || !navigator.onLine;
    this.fail(problem);
    isOutdated().then((outdated) => outdated && !this.worker && this.fail(OUTDATED));
  }

  /** @param {string} problem */
  fail(problem) {
    this.problem = problem;
    for (const { reject } of this.waiting.values()) reject();
    this.waiting.clear();
    this.report("failed");
  }
}

export const PYTHON = new Python();
