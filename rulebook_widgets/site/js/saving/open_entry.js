import { apartFrom } from "../../../widgets/js/typing.js";
import { newId, newWork } from "../../../widgets/js/work.js";
import { SHELF, STEPS_STORED } from "./shelf.js";
import { SITE } from "../site.js";
import { forget, remember } from "./storage.js";
import { keepVisit } from "./visit.js";
/** @import { Config, Rulings, Work } from "../../../widgets/js/types.js" */
/** @import { Entry } from "./shelf.js" */

/**
 * @typedef {object} Spot What a widget has open.
 * @property {string} id The entry, which is not on the shelf until there is something to keep.
 * @property {Work} [draft] The work, while it is no entry.
 * @property {Rulings} pinned Rulings that outrank the table's in a draft: the author's, or a link's.
 * @property {string} [link] A digest of the link that it came from.
 * @property {Spot} [before] What it took the place of, for Undo.
 */

/** @returns {string} The name under which a widget's open entry is stored. */
export const openKey = (/** @type {string} */ id, page = SITE.page) => `open:${page}#${id}`;

/** A widget's work on the site: a draft in this tab, or an entry on the shelf. It is a `Store`. */
export class Place {
  /** @type {Work | undefined} Written, and not yet flushed. */
  written;
  /** The view's name for the work, once the reader has changed it. */
  label = "";
  /** @type {string | undefined} The entry that was last recorded as open. */
  noted;

  /**
   * @param {Config} config
   * @param {Spot} spot
   * @param {(stored: boolean) => void} flushed
   */
  constructor(config, spot, flushed) {
    this.config = config;
    this.spot = spot;
    this.flushed = flushed;
    /** @type {Work} What to go on with if another tab deletes the entry. */
    this.last = this.entry ?? spot.draft ?? newWork({ state: config.start, rulings: spot.pinned });
    this.wasSaved = this.saved;
    this.note();
  }

  /** @returns {Entry | undefined} */
  get entry() {
    const entry = this.config.list ? SHELF.entry(this.spot.id) : undefined;
    return entry?.deleted ? undefined : entry;
  }

  /** Whether it is an entry in the reader's list, and not just a draft with moves that are waiting. */
  get saved() {
    const { entry } = this;
    return Boolean(entry?.name || entry?.label);
  }

  get canGoBack() {
    return Boolean(this.spot.before);
  }

  read() {
    return this.written ?? (this.last = this.entry ?? this.last);
  }

  /**
   * @param {Work} work
   * @param {{label: string, begins: boolean}} [moved]
   */
  write(work, moved) {
    if (moved?.begins && this.config.list) {
      const old = this.read();
      const typed = apartFrom(old.waiting[0]?.form, old.typed).filter(({ kept }) => kept);
      const before = this.leave({ ...old, waiting: [], typed });
      this.spot = { id: newId(), pinned: this.config.own, before };
      [work, this.wasSaved] = [{ ...work, undo: [], redo: [] }, false];
    }
    this.written = work;
    this.label = moved?.label || this.label;
  }

  /**
   * Put the work down.
   * @param {Work} [work]
   * @returns {Spot | undefined} What Undo should return to from the next work.
   */
  leave(work = this.read()) {
    this.written = work;
    this.flush();
    const untouched = !this.entry && !work.undo.length && work.state === this.config.start;
    return untouched ? this.spot.before : { ...this.spot, before: undefined };
  }

  flush() {
    const { written, label, config } = this;
    if (!written) return;
    [this.written, this.label, this.last] = [undefined, "", written];
    let stored = true;
    if (config.list) stored = this.shelve(written, label);
    else if (config.remembered && !this.spot.link) stored = remember(`widget:${config.id}`, written.state);
    this.note();
    this.flushed(stored);
  }

  /**
   * @param {Work} work
   * @param {string} label
   */
  shelve({ state, rulings, undo, redo, waiting, typed }, label) {
    const { entry, config } = this;
    // What another tab has deleted stays deleted, and play here goes on as a new entry.
    if (!entry && this.wasSaved) this.spot = { ...this.spot, id: newId() };
    const { id } = this.spot;
    const filing = { id, list: config.list, form: config.form, name: entry?.name ?? "", link: entry ? entry.link : this.spot.link, deleted: false };
    label ||= entry?.label ?? "";
    this.wasSaved = Boolean(label || filing.name);
    if (!this.wasSaved && !waiting.length && !typed.length) {
      if (entry) SHELF.remove(id);
      return true;
    }
    // Every switch is spelled out, so the entry plays the same whatever the book's defaults become.
    const work = { state, rulings: { ...config.defaults, ...rulings }, undo, redo, waiting, typed };
    return SHELF.put({ ...filing, ...work, label, changed: Date.now() });
  }

  /** Record what is open: for this tab, and for the reader's next visit to the page. */
  note() {
    const { entry, last, config } = this;
    const draft = { ...last, undo: last.undo.slice(-STEPS_STORED), redo: last.redo.slice(-STEPS_STORED) };
    this.spot.draft = entry ? undefined : draft;
    keepVisit(config.id, this.spot);
    if (!config.list || this.noted === entry?.id) return;
    this.noted = entry?.id;
    if (entry) remember(openKey(config.id), entry.id);
    else if (!this.spot.link) forget(openKey(config.id));
  }
}
